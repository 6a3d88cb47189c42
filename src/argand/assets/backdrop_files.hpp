#pragma once

#include <initializer_list>
#include <string>

#include "argand/assets/names.hpp"
#include "argand/bullets/type.hpp"

// Backdrops from files: docs/backdrops.rst. A file's name is relative to the source file that gives it. Bad input is a
// Fault.
namespace argand {

/// A picture that repeats across the field. On frame 0, its top left corner is at the field's.
struct ScrollingLayer {
    std::string file;
    cmplx velocity{};  ///< In units a frame.
    double scale = 1;  ///< Units to a pixel.
    double opacity = 1;
    Blend blend = Blend::normal;
    bool crisp = false;  ///< Draws its pixels as sharp squares.

    bool operator==(const ScrollingLayer&) const = default;
};

[[nodiscard]] BackdropName scrolling(const std::string& file, cmplx velocity = 0, Site site = {});
/// The first layer is the farthest.
[[nodiscard]] BackdropName scrolling(std::initializer_list<ScrollingLayer> layers, Site site = {});

/// From a GLSL file that defines `vec3 scenery(vec2 z)`. A mistake in it is found when it is first drawn.
[[nodiscard]] BackdropName shader(const std::string& file, Site site = {});

}  // namespace argand
