#pragma once

#include <array>
#include <string_view>

#include "argand/render/instance.hpp"
#include "argand/render/rgba.hpp"

namespace argand::render {

/// The sprites with which every scene's `decor_sprites` begin. They are painted before the first frame is drawn, so
/// that the first explosion does not hold up play.
inline constexpr std::array common_decor{"glow", "streak", "glint",      "shock", "smoke", "sigil",
                                         "ship", "hitbox", "focus_ring", "beam",  "mote"};

/// Where one of those is. Any other name does not compile.
consteval std::uint16_t decor_index(std::string_view name) {
    std::uint16_t index = 0;
    while (common_decor.at(index) != name) ++index;
    return index;
}

/// An instance of a scene's `decor_sprites[sprite]`, at rest.
[[nodiscard]] inline Instance decor_instance(std::uint16_t sprite, Point pos, Point heading, Rgba color, double scale) {
    Instance instance{to_vec(pos),
                      {0, 0},
                      {.color = {color.r, color.g, color.b},
                       .flags = Instance::decor | Instance::faded,
                       .birth = color.a,
                       .scale = static_cast<float>(scale),
                       .type = sprite}};
    instance.face(heading);
    return instance;
}

}  // namespace argand::render
