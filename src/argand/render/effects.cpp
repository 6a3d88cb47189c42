#include "argand/render/effects.hpp"

#include "argand/render/particle.hpp"
#include "argand/render/pose_tracker.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

// The most removed bullets, and sounds or removed shots, that show on one frame. Of more, an even sample shows.
constexpr double max_remains = 2048;
constexpr double max_events = 64;
constexpr int dying_light_frames = 20;

template <class Thing, class Visit>
void sample(std::span<const Thing> things, double max_count, Visit visit) {
    const auto every = static_cast<std::size_t>(static_cast<double>(things.size()) / max_count) + 1;
    for (std::size_t i = 0; i < things.size(); i += every) visit(things[i]);
}

double towards(double value, double goal, double pace) { return clamp(goal, value - pace, value + pace); }

void show_remains(ParticleEmitter& emitter, const World& world, double density) {
    sample(world.bullets().vanished(), max_remains * density, [&](const Vanished& bullet) {
        const Point heading = world.type(bullet.look.type).type->upright ? 1 : direction(0, Point(bullet.vel));
        if ((bullet.look.flags & Look::warning) || bullet.alpha == 0) return;
        emitter.dissolve(Point(bullet.pos), Point(bullet.vel), heading, bullet.look, bullet.alpha);
    });
    sample(world.pool(PoolKind::shots).vanished(), max_events * density,
           [&](const Vanished& shot) { emitter.flash(Point(shot.pos), {shot.look.color, 0.45 * shot.alpha}, 13, 9); });
}

void show_cue(ParticleEmitter& emitter, const Cue& cue) {
    if (const auto particles = find_asset<ParticleAsset>(cue.sound))
        for (const Burst& burst : particles->bursts) emitter.emit(burst, cue.pos);
}

void add_living(Batch& batch, const std::vector<Particle>& particles, const World& world) {
    for (const Particle& particle : particles)
        if (particle.shows_on(world.frame()) && (!particle.of_type || particle.sprite < world.type_count()))
            batch.add(particle.on(world.frame()));
}

}  // namespace

Effects::Effects() : poses_(std::make_unique<PoseTracker>()) {}
Effects::Effects(Effects&&) noexcept = default;
Effects& Effects::operator=(Effects&&) noexcept = default;
Effects::~Effects() = default;

void Effects::observe(const World& world, const FrameEvents& events) {
    const int frame = world.frame();
    if (frame == last_.frame && frame > 0) return;
    if (frame <= last_.frame) last_ = {}, particles_.clear(), ship_particles_.clear(), lights_.clear(), *poses_ = {};
    for (auto* particles : {&particles_, &ship_particles_})
        std::erase_if(*particles, [&](const Particle& particle) { return frame >= particle.birth + particle.life; });
    if (level != EffectLevel::none) {
        const double density = level == EffectLevel::full ? 1 : 0.25;
        ParticleEmitter emitter(particles_, frame, density);
        show_remains(emitter, world, density);
        sample(world.cues(), max_events * density, [&](const Cue& cue) { show_cue(emitter, cue); });
        for (const Burst& burst : events.bursts) emitter.emit(burst);
        observe_ship(world, density, events.marks_hits);
    }
    observe_lights(world);
    poses_->observe(world);
    ease(world, events);
}

void Effects::observe_lights(const World& world) {
    std::erase_if(lights_, [&](const SeenLight& seen) {
        return world.frame() - seen.frame >= dying_light_frames || world.pool(seen.body.pool_kind).find(seen.body);
    });
    for (const ScreenState::Light& light : world.screen().lights) {
        if (light.at.kind != Anchor::Kind::body) continue;
        if (const auto shown = light_in(world, light)) lights_.push_back({light.at.body, world.frame(), *shown});
    }
}

void Effects::add_dying_lights(std::vector<SceneLight>& lights, const World& world) const {
    for (const auto& [body, frame, light] : lights_) {
        const double left = 1 - static_cast<double>(world.frame() - frame) / dying_light_frames;
        if (left > 0 && !world.pool(body.pool_kind).find(body))
            lights.push_back({light.pos, 0, light.radius, light.strength * left});
    }
}

void Effects::observe_ship(const World& world, double density, bool marks_hits) {
    ParticleEmitter emitter(ship_particles_, world.frame(), density);
    const Point at = world.player().pos;
    if (world.frame() == last_.frame + 1 && world.counts().grazes > last_.grazes)
        emitter.sparks(at, {colors::white, 0.7}, 2, 30);
    if (world.hits_now() > 0 && !last_.hit && marks_hits) {
        emitter.ripple(at, colors::red, 8, 46, 20);
        emitter.flash(at, colors::red, 36, 16);
    }
}

void Effects::ease(const World& world, const FrameEvents& events) {
    const PlayerState& player = world.player();
    const double speed = world.setup().player_spec.speed;
    const double sideways = speed > 0 ? clamp(player.moved.real() / speed, -1, 1) : 0;
    const BackdropName overlay = last_.overlay > 0 ? last_.overlay_name : events.overlay_name;
    last_ = {.frame = world.frame(),
             .grazes = world.counts().grazes,
             .focus = towards(last_.focus, player.input.focus ? 1 : 0, 1.0 / 8),
             .overlay = towards(last_.overlay, events.overlay && overlay == events.overlay_name ? 1 : 0, 1.0 / 32),
             .overlay_name = overlay,
             .lean = towards(last_.lean, sideways, 1.0 / 6),
             .time_stop = towards(last_.time_stop, world.time_is_stopped() ? 1 : 0, 1.0 / 16),
             .hit = world.hits_now() > 0};
}

void Effects::add_particles(Batch& batch, const World& world) const { add_living(batch, particles_, world); }

void Effects::add_ship_particles(Batch& batch, const World& world) const { add_living(batch, ship_particles_, world); }

}  // namespace argand::render
