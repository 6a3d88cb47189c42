#include "argand/render/particle.hpp"

#include "argand/render/effects.hpp"

namespace argand::render {
namespace {

constexpr double glow_radius = 16;
constexpr double shock_radius = 40;
constexpr Color ember = rgb(0xffa850);

// From 0 to 1, quickly at first.
double progress(double left) { return 1 - left * left * left; }

}  // namespace

Instance Particle::on(int frame) const {
    const double left = 1 - static_cast<double>(frame - birth) / life;
    const double now = progress(left), next = progress(left - 1.0 / life);
    Instance instance = decor_instance(sprite, pos + travel * now, heading, color, lerp(first_scale, last_scale, now));
    instance.vel = to_vec(travel * (next - now));
    instance.look.birth = static_cast<int>(color.a * left);
    instance.set_birth(body_birth);
    if (of_type) instance.look.flags = Instance::faded | Instance::posed | Look::additive;
    return instance;
}

ParticleEmitter::ParticleEmitter(std::vector<Particle>& particles, int frame, double density)
    : particles_(particles), frame_(frame), density_(density), rng_(Rng(static_cast<std::uint64_t>(frame)).bits()) {}

void ParticleEmitter::emit(const Burst& burst, Point origin) {
    const Point at = origin + burst.pos;
    const Rgba color(burst.color, burst.opacity);
    switch (burst.shape) {
        case Burst::Shape::explosion: return explosion(at, burst.color, burst.scale);
        case Burst::Shape::chain: return chain(at, burst.color);
        case Burst::Shape::sparks: return sparks(at, color, burst.count, std::abs(burst.radius));
        case Burst::Shape::petals: return petals(at, burst.color, burst.count, burst.radius);
        case Burst::Shape::ripple: return ripple(at, color, burst.first_radius, burst.radius, burst.frames);
        case Burst::Shape::flash: return flash(at, color, burst.radius, burst.frames);
    }
}

void ParticleEmitter::add(Particle particle, int delay) {
    particle.birth = frame_ + delay;
    particle.life = std::min(particle.life, Effects::memory - delay);
    particles_.push_back(particle);
}

void ParticleEmitter::explosion(Point at, Color color, double size, int delay) {
    for (int i = some_of(4); i > 0; --i)
        add({.sprite = decor_index("smoke"),
             .pos = at,
             .travel = rng_.in_disc(22 * size),
             .heading = rng_.dir(),
             .color = {mix(color, rgb(0x303040), 0.55), 0.7},
             .first_scale = 0.5 * size,
             .last_scale = 1.5 * size,
             .life = 36},
            delay);
    for (int i = some_of(3); i > 0; --i) flash(at + rng_.in_disc(9 * size), {ember, 0.8}, 24 * size, 18, delay + 2 * i);
    flash(at, color, 40 * size, 20, delay);
    ripple(at, color, 6 * size, 38 * size, 22, delay);
    sparks(at, color, static_cast<int>(14 * size), 64 * size, delay);
}

void ParticleEmitter::chain(Point at, Color color) {
    constexpr int climax = 36;
    for (int delay = 0; delay < climax; delay += 6) explosion(at + rng_.in_disc(36), color, 1.3, delay);
    explosion(at, color, 3.2, climax);
    ripple(at, {color, 0.8}, 20, 330, 60, climax);
    petals(at, color, 48, 280);
}

void ParticleEmitter::sparks(Point at, Rgba color, int count, double reach, int delay) {
    for (int i = some_of(count); i > 0; --i) {
        const Point travel = rng_.velocity(0.35 * reach, reach);
        const double scale = std::sqrt(reach / 50) * rng_.range(0.7, 1.2);
        add({.sprite = decor_index("streak"),
             .pos = at,
             .travel = travel,
             .heading = travel,
             .color = color,
             .first_scale = scale,
             .last_scale = scale / 2,
             .life = 12 + static_cast<int>(length(travel) / 4)},
            delay);
    }
}

void ParticleEmitter::ripple(Point at, Rgba color, double first_radius, double last_radius, int life, int delay) {
    add({.sprite = decor_index("shock"),
         .pos = at,
         .color = color,
         .first_scale = first_radius / shock_radius,
         .last_scale = last_radius / shock_radius,
         .life = life},
        delay);
}

void ParticleEmitter::flash(Point at, Rgba color, double radius, int life, int delay) {
    const double scale = radius / glow_radius;
    add({.pos = at, .color = color, .first_scale = 0.6 * scale, .last_scale = scale, .life = life}, delay);
}

void ParticleEmitter::dissolve(Point at, Point vel, Point heading, const Look& look, double alpha) {
    add({.sprite = look.type,
         .of_type = true,
         .pos = at,
         .travel = vel * (3 / std::max(1.0, length(vel) / 3)),
         .heading = heading,
         .color = {look.color, 0.55 * alpha},
         .first_scale = look.scale,
         .last_scale = 1.6 * look.scale,
         .life = 16,
         .body_birth = look.birth},
        0);
}

void ParticleEmitter::petals(Point at, Color color, int count, double reach) {
    for (int i = some_of(count); i > 0; --i) {
        const Point travel = rng_.velocity(0.3, 1) * reach;
        const Particle petal{.sprite = decor_index("mote"),
                             .pos = reach < 0 ? at - travel : at,
                             .travel = travel,
                             .heading = travel * rng_.scatter(0.6),
                             .color = {color, 0.8},
                             .first_scale = 1.3,
                             .last_scale = 0.7,
                             .life = rng_.integer(40, 64)};
        add(petal, rng_.integer(0, 12));
    }
}

}  // namespace argand::render
