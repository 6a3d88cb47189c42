#include "argand/render/effects.hpp"

#include "argand/game/state.hpp"
#include "argand/render/layers.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

// Of each kind of thing on one frame. A mass cancel shows an even sample.
constexpr double max_remains = 2048;
constexpr double max_events = 64;

template <class Thing, class Visit>
void sample(std::span<const Thing> things, double max, Visit visit) {
    const auto every = static_cast<std::size_t>(static_cast<double>(things.size()) / max) + 1;
    for (std::size_t i = 0; i < things.size(); i += every) visit(things[i]);
}

double towards(double value, double goal, double pace) { return clamp(goal, value - pace, value + pace); }

void show_remains(Fireworks& fireworks, const World& world, double plenty) {
    sample(world.bullets().vanished(), max_remains * plenty, [&](const Vanished& bullet) {
        const Point heading = world.type(bullet.look.type).type->upright ? 1 : direction(0, Point(bullet.vel));
        if (bullet.look.flags & Look::warning) return;
        fireworks.dissolve(Point(bullet.pos), Point(bullet.vel), heading, bullet.look);
    });
    sample(world.pool(PoolKind::shots).vanished(), max_events * plenty, [&](const Vanished& shot) {
        fireworks.flash(Point(shot.pos), {shot.look.color, 0.45}, 13, 9);
    });
}

void show(Fireworks& fireworks, const Cue& cue) {
    if (cue.sound == Sound::explosion) fireworks.explosion(cue.pos, colors::orange, 1);
    if (cue.sound == Sound::thud) fireworks.sparks(cue.pos, colors::gold, 10, 36);
    if (cue.sound == Sound::charge) fireworks.petals(cue.pos, colors::sky, 24, -130);
}

void show(Fireworks& fireworks, const GameEvent& event) {
    using enum GameEvent::Kind;
    const Point at = event.pos;
    switch (event.kind) {
        case enemy_destroyed: return fireworks.explosion(at, event.color, 1);
        case power_up:
        case extra_life:
        case extra_bomb: return fireworks.ripple(at, colors::gold, 10, 60, 30);
        case bomb: return fireworks.petals(at, colors::cyan, 64, 340);
        case ship_struck: return fireworks.ripple(at, colors::red, 90, 6, 14);
        case ship_destroyed:
            fireworks.ripple(at, {colors::red, 0.7}, 10, 190, 40);
            return fireworks.explosion(at, colors::red, 2.2);
        case boss_arrives:
        case spell_declared:
            fireworks.ripple(at, {event.color, 0.7}, 260, 30, 40);
            return fireworks.petals(at, event.color, 36, -220);
        case phase_ended:
            fireworks.ripple(at, {event.color, 0.7}, 30, 300, 45);
            return fireworks.sparks(at, event.color, 40, 170);
        case spell_captured: return fireworks.petals(at, colors::gold, 40, 240);
        case boss_destroyed: return fireworks.demise(at, event.color);
        default: return;
    }
}

void add_living(Batch& batch, const std::vector<Particle>& particles, const World& world) {
    for (const Particle& particle : particles)
        if (particle.shows_on(world.frame()) && particle.type < static_cast<int>(world.type_count()))
            batch.add(particle.on(world.frame()));
}

}  // namespace

void Effects::observe(const World& world) {
    const int frame = world.frame();
    if (frame == seen_.frame && frame > 0) return;
    if (frame <= seen_.frame) seen_ = {}, particles_.clear(), ship_particles_.clear();
    for (auto* particles : {&particles_, &ship_particles_})
        std::erase_if(*particles, [&](const Particle& particle) { return frame >= particle.birth + particle.life; });
    if (level != EffectLevel::none) {
        const double plenty = level == EffectLevel::full ? 1 : 0.25;
        Fireworks fireworks(particles_, frame, plenty);
        show_remains(fireworks, world, plenty);
        sample(world.cues(), max_events * plenty, [&](const Cue& cue) { show(fireworks, cue); });
        if (const GameState* game = game_state(world))
            for (const GameEvent& event : game->events) show(fireworks, event);
        observe_ship(world, plenty);
    }
    ease(world);
}

void Effects::observe_ship(const World& world, double plenty) {
    Fireworks fireworks(ship_particles_, world.frame(), plenty);
    const Point at = world.player().pos;
    if (world.frame() == seen_.frame + 1 && world.counts().grazes > seen_.grazes)
        fireworks.sparks(at, {colors::white, 0.7}, 2, 30);
    if (world.hits_now() > 0 && !seen_.hit && !game_state(world)) {
        fireworks.ripple(at, colors::red, 8, 46, 20);
        fireworks.flash(at, colors::red, 36, 16);
    }
}

void Effects::ease(const World& world) {
    const GameState* game = game_state(world);
    const PlayerState& player = world.player();
    seen_ = {.frame = world.frame(),
             .grazes = world.counts().grazes,
             .focus = towards(seen_.focus, player.input.focus ? 1 : 0, 1.0 / 8),
             .spell = towards(seen_.spell, game && game->spell ? 1 : 0, 1.0 / 32),
             .lean = towards(seen_.lean, clamp(player.moved.real() / player_speed, -1, 1), 1.0 / 6),
             .hit = world.hits_now() > 0};
}

void Effects::add_particles(Batch& batch, const World& world) const { add_living(batch, particles_, world); }

void Effects::add_ship_particles(Batch& batch, const World& world) const { add_living(batch, ship_particles_, world); }

}  // namespace argand::render
