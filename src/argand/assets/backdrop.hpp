#pragma once

#include <array>
#include <string>
#include <vector>

#include "argand/assets/backdrop_files.hpp"
#include "argand/assets/registry.hpp"

namespace argand {

/// What a backdrop hands to another that is laid over it, so that the two match. Shaders read it as `motif`.
struct Motif {
    std::array<float, 3> inner{0.34F, 0.05F, 0.14F};  ///< Two colours, as red, green and blue from 0 to 1.
    std::array<float, 3> outer{0.14F, 0.06F, 0.34F};
    float symmetry = 12;     ///< How many times a figure repeats in a turn.
    float roundness = 0.7F;  ///< From 0 for straight edges to 1 for curves.

    bool operator==(const Motif&) const = default;
};

/// What lies behind the field. It should stay dark enough for bullets to stand out.
struct BackdropAsset {
    static constexpr std::string_view kind = "backdrop";

    /// Defines `vec3 scenery(vec2 z)`, the colour at a place. docs/backdrops.rst lists what it may use.
    std::string glsl{};
    bool still = false;  ///< It does not change with time, so it is painted only once.
    Motif motif{};

    // `shader` and `scrolling` fill these in. The files are paths for `read_asset`, and are read again as they change.
    std::string glsl_file{};               ///< In place of `glsl` and `still`.
    std::string asked_at{};                ///< The line that named that file, for errors.
    std::vector<ScrollingLayer> layers{};  ///< Painted over the function, if there is one.

    bool operator==(const BackdropAsset&) const = default;
};

}  // namespace argand
