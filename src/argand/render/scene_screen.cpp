#include "argand/render/scene_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "argand/math/functions.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

/// What a level of effects leaves of a pattern's Screen.
struct ScreenAllowance {
    double min_speed;
    bool moves;
    double darkness;
    double drain;
};

const ScreenAllowance& allowance_at(EffectLevel level) {
    static constexpr std::array<ScreenAllowance, 3> allowances{
        {{1, false, 0, 0}, {0.5, false, 0.5, 0.5}, {0, true, 1, 1}}};
    return allowances.at(static_cast<std::size_t>(level));
}

double speed_on(const ScreenState::Values& values, int frame, EffectLevel level) {
    return std::max(values.speed.at(frame), allowance_at(level).min_speed);
}

// A field that is exactly edge on would have no way back from a pixel to a place.
double flipped_side(double share) {
    const double side = cdir(math::pi * share).real();
    return std::copysign(std::max(std::abs(side), 1e-3), side);
}

// Two circles that never fall into step, so that it is smooth between frames and needs no random numbers.
Point shake_direction(double time) { return 0.6 * cdir(1.3 * time) + 0.4 * cdir(-2.1 * time); }

// The field shrinks just enough to stay within its own rectangle.
Warp warp_of(const ScreenState::Values& values, Point field, double time) {
    const double shake = std::min(
        {std::max(values.strongest_shake.at(time), values.longest_shake.at(time)), field.real() / 8, field.imag() / 8});
    const Point turn = cdir(values.turn.at(time));
    Warp warp{0, turn * flipped_side(values.flip_x.at(time)), I * turn * flipped_side(values.flip_y.at(time))};
    const Rect needed = warp.bounds({0, 0, field.real(), field.imag()});
    const double fit =
        std::min({1.0, (field.real() - 2 * shake) / needed.width, (field.imag() - 2 * shake) / needed.height});
    warp.across *= fit, warp.down *= fit;
    warp.origin = field / 2 - warp(field / 2) + shake * shake_direction(time);
    return warp;
}

}  // namespace

void SceneScreen::fill(const World& world, const Effects& effects, double ship_radius) {
    level = effects.level;
    frame = world.frame();
    field = world.setup().field;
    values = world.screen().values;
    time_stop = effects.time_stop();
    lights.clear();
    if (values.darkness.at(frame) == 0 && values.darkness.to == 0) return;
    for (const ScreenState::Light& light : world.screen().lights)
        if (const std::optional<SceneLight> shown = light_in(world, light)) lights.push_back(*shown);
    effects.add_dying_lights(lights, world);
    lights.push_back({world.player().pos, 0, values.player_light});
    lights.push_back({world.player().pos, 0, {ship_radius, ship_radius}});
}

void SceneScreen::steer_ship(Point step) {
    if (!lights.empty()) lights.end()[-2].vel = lights.back().vel = step;
}

View SceneScreen::warped(View view, double lead) const {
    view.warp = allowance_at(level).moves ? warp_of(values, field, frame + lead) : Warp();
    return view;
}

double SceneScreen::darkness(double lead) const {
    return allowance_at(level).darkness * values.darkness.at(frame + lead);
}

double SceneScreen::drain() const { return allowance_at(level).drain * time_stop; }

double SceneScreen::speed() const { return speed_on(values, frame, level); }

double playing_speed(const World& world, EffectLevel level) {
    return speed_on(world.screen().values, world.frame(), level);
}

}  // namespace argand::render
