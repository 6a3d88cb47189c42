#include "argand/render/scene.hpp"

#include "argand/game/state.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

constexpr Color hull = rgb(0x3c8cff);
constexpr double ring_radius = 40;  // Of the shock and the sigil.

void describe_types(Scene& scene, const World& world) {
    scene.types.resize(world.type_count());
    scene.sheets.resize(world.type_count());
    for (std::size_t i = 0; i < world.type_count(); ++i) {
        const BulletType& type = world.type(i).type;
        const Sprite& sprite = type->sprite;
        scene.types[i] = {sprite.name, type->upright, sprite.cell, sprite.size, sprite.pivot, type->spin};
        scene.sheets[i] = world.type(i).sheet;
    }
}

void add_aura(Batch& batch, const BossState& boss, double spell) {
    batch.add(instance_of({.pos = boss.pos, .color = {boss.color, 0.3}, .scale = 4.5}));
    batch.add(instance_of({Figure::sigil, boss.pos, 0, 1, {boss.color, 0.3 + 0.15 * spell}, 1.25 + 0.5 * spell}));
}

void add_bomb(Batch& batch, const BombState& bomb, EffectLevel level) {
    const double left = clamp(3 * (1 - static_cast<double>(bomb.age) / BombState::duration), 0, 1);
    const double scale = bomb.radius / ring_radius;
    batch.add(instance_of({Figure::shock, bomb.centre, 0, 1, {colors::cyan, 0.6 * left}, scale}));
    if (level == EffectLevel::full)
        batch.add(instance_of({Figure::sigil, bomb.centre, 0, 1, {colors::sky, 0.35 * left}, 0.9 * scale}));
}

void add_ship(Scene& scene, const World& world, const Effects& effects, const Ship& ship) {
    const Point pos = world.player().pos;
    const Point up = -I * cdir(8_deg * effects.lean());
    const double pulse = std::sin(world.frame() * 0.3), focus = effects.focus();
    const auto add = [&](Batch& batch, Figure figure, Point offset, Rgba color, double scale) {
        batch.add(instance_of({figure, pos + offset * up, 0, up, color, scale}));
    };
    effects.add_ship_particles(scene.harmless, world);
    const std::size_t beneath = scene.harmless.all().size();
    for (const double side : {-3.6, 3.6})
        add(scene.harmless, Figure::streak, {-21, side}, colors::cyan, 1.2 + 0.12 * pulse);
    add(scene.harmless, Figure::ship, 0, {hull, ship.shielded ? 0.7 : 1}, 1);
    if (ship.shielded) add(scene.harmless, Figure::shock, 0, {colors::sky, 0.8}, 0.68 + 0.02 * pulse);
    if (focus > 0) add(scene.harmless, Figure::focus_ring, 0, {colors::sky, 0.7 * focus}, 1.5 - 0.5 * focus);
    if (ship.hitbox || focus > 0) add(scene.hitbox, Figure::hitbox, 0, colors::red, 0.75 + 0.25 * focus);
    if (ship.steerable) scene.steered = {pos, scene.harmless.all().size() - beneath};
}

}  // namespace

void Scene::fill(const World& world, const Effects& effects, const Ship& ship) {
    frame = world.frame();
    describe_types(*this, world);
    harmless.clear();
    hitbox.clear();
    steered = {};
    const GameState* game = game_state(world);
    if (game && game->boss && effects.level != EffectLevel::none) add_aura(harmless, *game->boss, effects.spell());
    if (game && game->bomb) add_bomb(harmless, *game->bomb, effects.level);
    effects.add_particles(harmless, world);
    for (const PoolKind pool_kind : {PoolKind::items, PoolKind::shots, PoolKind::actors}) {
        if (world.pool(pool_kind).size() == 0) continue;
        threats.fill(world.pool(pool_kind));  // Borrowed, to sort them.
        for (const Layers::Run run : threats.runs()) harmless.add(run);
    }
    if (ship.visible) add_ship(*this, world, effects, ship);
    steer_ship(world.player().input);
    threats.fill(world.bullets(), world.lasers().all());
}

void Scene::steer_ship(Input next) {
    if (steered.count == 0) return;
    const glm::vec2 step = to_vec(player_step(steered.pos, next) - within_player_bounds(steered.pos));
    for (const std::span<Instance> parts : {harmless.all().last(steered.count), hitbox.all()})
        for (Instance& part : parts) part.vel = step;
}

}  // namespace argand::render
