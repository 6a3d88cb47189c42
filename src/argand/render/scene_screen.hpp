#pragma once

#include <vector>

#include "argand/render/effects.hpp"
#include "argand/render/scene_light.hpp"
#include "argand/render/view.hpp"
#include "argand/world/screen_state.hpp"

namespace argand::render {

/// What a pattern's Screen does to one frame. `lead` is as for Renderer::draw.
struct SceneScreen {
    EffectLevel level = EffectLevel::full;  ///< It may be changed after `fill`.
    int frame = 0;
    Point field = field_size;
    ScreenState::Values values;
    double time_stop = 0;            ///< As `Effects::time_stop`.
    std::vector<SceneLight> lights;  ///< Empty unless it is dark. The last two are the player's.

    /// The ship is lit to `ship_radius`, whatever the pattern has asked.
    void fill(const World& world, const Effects& effects, double ship_radius);
    /// Gives the ship's next step.
    void steer_ship(Point step);

    /// `view` as the pattern shakes, turns and flips it. The field never leaves its own rectangle.
    [[nodiscard]] View warped(View view, double lead) const;
    /// From 0 to 1: how far what is not lit is hidden, and how far the backdrop has lost its colour.
    [[nodiscard]] double darkness(double lead) const;
    [[nodiscard]] double drain() const;
    /// As `playing_speed`.
    [[nodiscard]] double speed() const;
};

/// The share of 60 steps a second at which to show the world's next step. It is 1 but in slow motion.
[[nodiscard]] double playing_speed(const World& world, EffectLevel level = EffectLevel::full);

}  // namespace argand::render
