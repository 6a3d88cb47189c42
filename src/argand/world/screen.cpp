#include "argand/world/screen.hpp"

#include <algorithm>
#include <cmath>

#include "argand/base/limits.hpp"
#include "argand/math/functions.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

ScreenState::Values& screen_values(World* world) { return world->state().screen.values; }

void require_screen_frames(Duration frames, Site site) {
    if (frames.count < 0) refuse(site, "the frames that a change of the screen takes", "0 or more", frames.count);
}

void ease_screen_value(ScreenState::Eased& value, double goal, const World& world, Duration frames, Site site) {
    require_screen_frames(frames, site);
    value.head_for(goal, world.frame(), frames.count);
}

bool is_same_anchor(const Anchor& a, const Anchor& b) {
    return a.kind == b.kind && a.point == b.point && a.body == b.body;
}

bool is_spent(const ScreenState::Light& light, const World& world) {
    if (light.radius.to == 0 && light.radius.at(world.frame()) == 0) return true;
    return light.at.kind == Anchor::Kind::body && !world.pool(light.at.body.pool_kind).find(light.at.body);
}

// Spent lights are dropped only when the list is full, so that a light costs little to add.
ScreenState::Eased& light_radius_at(World& world, const Anchor& at, Site site) {
    ScreenState& screen = world.state().screen;
    if (at.kind == Anchor::Kind::player) return screen.values.player_light;
    std::vector<ScreenState::Light>& lights = screen.lights;
    for (ScreenState::Light& light : lights)
        if (is_same_anchor(light.at, at)) return light.radius;
    if (lights.size() >= std::min(lights.capacity(), ScreenState::max_lights))
        std::erase_if(lights, [&](const ScreenState::Light& light) { return is_spent(light, world); });
    if (lights.size() == ScreenState::max_lights) refuse_runaway(site, ScreenState::max_lights, "lights");
    lights.push_back({at, {}});
    return lights.back().radius;
}

}  // namespace

// A change over one frame is even, so that a value which is set on every frame moves smoothly between them.
double ScreenState::Eased::at(double time) const {
    if (time >= end()) return to;
    const double share = std::max(time - start, 0.0) / std::max(frames, 1);
    return from + (to - from) * (frames > 1 ? ease_in_out(share) : share);
}

void ScreenState::Eased::head_for(double goal, int now, int duration) {
    const Eased next{at(now), goal, now, duration};
    if (goal != to || next.end() < end()) *this = next;
}

void Screen::slow_motion(double speed, Duration frames, Site site) const {
    if (!(speed >= 0.05 && speed <= 1)) refuse(site, "the speed of slow motion", "from 0.05 to 1", speed);
    ease_screen_value(screen_values(world_).speed, speed, *world_, frames, site);
}

// Two are kept, so that neither a jolt nor a long rumble cuts the other short.
void Screen::shake(double reach, Duration frames, Site site) const {
    if (!(reach >= 0 && reach <= 64)) refuse(site, "the reach of a shake", "from 0 to 64", reach);
    require_screen_frames(frames, site);
    ScreenState::Values& values = screen_values(world_);
    const ScreenState::Eased shake{reach, 0, world_->frame(), frames.count};
    if (shake.at(shake.start) == 0) return;
    if (reach >= values.strongest_shake.at(shake.start)) values.strongest_shake = shake;
    if (shake.end() >= values.longest_shake.end()) values.longest_shake = shake;
}

void Screen::turn(double angle, Duration frames, Site site) const {
    if (!(std::abs(angle) <= 1e6)) refuse(site, "the angle of the view", "within a million radians of 0", angle);
    ease_screen_value(screen_values(world_).turn, detail::checked_radians(angle, detail::least_turn, site), *world_,
                      frames, site);
}

void Screen::flip_x(Duration frames, Site site) const {
    ScreenState::Eased& flip = screen_values(world_).flip_x;
    ease_screen_value(flip, 1 - flip.to, *world_, frames, site);
}

void Screen::flip_y(Duration frames, Site site) const {
    ScreenState::Eased& flip = screen_values(world_).flip_y;
    ease_screen_value(flip, 1 - flip.to, *world_, frames, site);
}

void Screen::darken(double amount, Duration frames, Site site) const {
    if (!(amount >= 0 && amount <= 1)) refuse(site, "the amount of darkness", "from 0 to 1", amount);
    ease_screen_value(screen_values(world_).darkness, amount, *world_, frames, site);
}

void Screen::light(Anchor at, double radius, Duration frames, Site site) const {
    if (!(radius >= 0 && radius <= 32768)) refuse(site, "the radius of a light", "from 0 to 32768", radius);
    for (const double part : {at.point.real(), at.point.imag()})
        if (!(std::abs(part) <= 1e6)) refuse(site, "the place of a light", "within a million units of 0", part);
    ease_screen_value(light_radius_at(*world_, at, site), radius, *world_, frames, site);
}

void Screen::reset(Duration frames, Site site) const {
    require_screen_frames(frames, site);
    const int now = world_->frame();
    ScreenState::Values& values = screen_values(world_);
    // Whole turns are not unwound.
    values.turn = {std::remainder(values.turn.at(now), math::tau), 0, now, frames.count};
    values.speed.head_for(1, now, frames.count);
    values.player_light.head_for(ScreenState::default_player_light, now, frames.count);
    for (ScreenState::Eased* value :
         {&values.strongest_shake, &values.longest_shake, &values.flip_x, &values.flip_y, &values.darkness})
        value->head_for(0, now, frames.count);
    for (ScreenState::Light& light : world_->state().screen.lights) light.radius.head_for(0, now, frames.count);
}

const ScreenState& World::screen() const { return state_->screen; }

}  // namespace argand
