#include "player/hud/staging.hpp"

#include "argand/game/state.hpp"
#include "argand/world/world.hpp"

namespace argand::app {
namespace {

constexpr Sprite glow_sprite{SpriteName("glow")}, shock_sprite{SpriteName("shock")}, sigil_sprite{SpriteName("sigil")};
constexpr double shock_sprite_radius = 40;

std::vector<Burst> bursts_of(const GameEvent& event) {
    using enum GameEvent::Kind;
    using Shape = Burst::Shape;
    const auto explosion = [&](Color color, double scale) {
        return Burst{.shape = Shape::explosion, .pos = event.pos, .color = color, .scale = scale};
    };
    const auto scatter = [&](Shape shape, Color color, int count, double radius) {
        return Burst{.shape = shape, .pos = event.pos, .color = color, .count = count, .radius = radius};
    };
    const auto ripple = [&](Color color, double opacity, double from, double to, int frames) {
        return Burst{Shape::ripple, event.pos, color, opacity, 1, 1, from, to, frames};
    };
    switch (event.kind) {
        case enemy_destroyed: return {explosion(event.color, 1)};
        case power_up:
        case extra_life:
        case extra_bomb: return {ripple(colors::gold, 1, 10, 60, 30)};
        case bomb: return {scatter(Shape::petals, colors::cyan, 64, 340)};
        case ship_struck: return {ripple(colors::red, 1, 90, 6, 14)};
        case ship_destroyed: return {ripple(colors::red, 0.7, 10, 190, 40), explosion(colors::red, 2.2)};
        case boss_arrives:
        case spell_declared:
            return {ripple(event.color, 0.7, 260, 30, 40), scatter(Shape::petals, event.color, 36, -220)};
        case phase_ended: return {ripple(event.color, 0.7, 30, 300, 45), scatter(Shape::sparks, event.color, 40, 170)};
        case spell_captured: return {scatter(Shape::petals, colors::gold, 40, 240)};
        case boss_destroyed: return {{Shape::chain, event.pos, event.color}};
        default: return {};
    }
}

// `spell` is how far a spell card's overlay has faded in.
void add_aura(std::vector<render::Decor>& decor, const BossState& boss, double spell) {
    decor.push_back({glow_sprite, boss.pos, {boss.color, 0.3 * boss.alpha}, 4.5});
    decor.push_back({sigil_sprite, boss.pos, {boss.color, (0.3 + 0.15 * spell) * boss.alpha}, 1.25 + 0.5 * spell});
}

void add_bomb_ring(std::vector<render::Decor>& decor, const BombState& bomb, render::EffectLevel level) {
    const double left = clamp(3 * (1 - static_cast<double>(bomb.age) / bomb.duration), 0, 1);
    const double scale = bomb.radius / shock_sprite_radius;
    decor.push_back({shock_sprite, bomb.centre, {colors::cyan, 0.6 * left}, scale});
    if (level == render::EffectLevel::full)
        decor.push_back({sigil_sprite, bomb.centre, {colors::sky, 0.35 * left}, 0.9 * scale});
}

render::Ship ship_of(const GameState& game, int frame, bool wanted) {
    return {.visible = wanted && game.ship.on_field(),
            .hitbox = !game.dialogue,
            .shielded = game.ship.shield > 0,
            .steerable = game.ship.life == ShipState::Life::flying,
            .sprite = game.ship_sprite,
            .color = game.ship_color,
            .casting_since = game.bomb ? std::optional(frame - game.bomb->age) : std::nullopt};
}

std::vector<render::Cast> casts_of(const GameState& game, int frame) {
    std::vector<render::Cast> casts;
    for (const auto& [actor, since, until] : game.casts)
        if (frame < until) casts.push_back({actor, since});
    return casts;
}

}  // namespace

void observe_frame(render::Effects& effects, const World& world) {
    const GameState* game = game_state(world);
    if (!game) return effects.observe(world);
    std::vector<Burst> bursts;
    for (const GameEvent& event : game->events)
        for (const Burst& burst : bursts_of(event)) bursts.push_back(burst);
    render::FrameEvents events{.bursts = bursts, .overlay = game->spell.has_value(), .marks_hits = false};
    const bool own_overlay = game->spell && !game->spell->background.empty();
    events.overlay_name = own_overlay ? game->spell->background : BackdropName("spell");
    effects.observe(world, events);
}

void fill_scene(render::Scene& scene, const World& world, const render::Effects& effects, bool with_ship) {
    const GameState* game = game_state(world);
    if (!game) return scene.fill(world, effects, {.visible = with_ship});
    std::vector<render::Decor> decor;
    if (game->boss && effects.level != render::EffectLevel::none) add_aura(decor, *game->boss, effects.overlay());
    if (game->bomb && game->bomb->duration > 0) add_bomb_ring(decor, *game->bomb, effects.level);
    const std::vector<render::Cast> casts = casts_of(*game, world.frame());
    const std::optional boss = game->boss && game->boss->fighting ? std::optional(game->boss->actor) : std::nullopt;
    scene.fill(world, effects, ship_of(*game, world.frame(), with_ship), decor, {casts, boss});
}

render::Backdrop backdrop_of(const World& world, const render::Effects& effects, double lead) {
    const GameState* game = game_state(world);
    return {.scenery = game ? game->background : Background::plane,
            .seconds = (world.frame() + lead) / 60,
            .overlay = effects.overlay_name(),
            .overlay_opacity = effects.overlay(),
            .glow = effects.level == render::EffectLevel::full};
}

}  // namespace argand::app
