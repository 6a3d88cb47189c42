#pragma once

#include <optional>

#include "argand/render/view.hpp"
#include "argand/world/screen_state.hpp"

namespace argand {
class World;
}

namespace argand::render {

/// A light in the dark. All is clear within its radius, and it has no effect beyond `reach` times that.
struct SceneLight {
    static constexpr double reach = 1.5;

    Point pos;
    Point vel;
    ScreenState::Eased radius;
    double strength = 1;  ///< From 0 to 1.
};

/// Where a light at a place or a body is now; nothing once its body has gone.
[[nodiscard]] std::optional<SceneLight> light_in(const World& world, const ScreenState::Light& light);

}  // namespace argand::render
