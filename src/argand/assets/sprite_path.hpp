#pragma once

#include <vector>

#include "argand/math/cmplx.hpp"

namespace argand::art {

/// Outlines, as lists of corners. A closed one ends on its first corner.
struct Path {
    std::vector<std::vector<cmplx>> lines;

    Path() = default;
    /// From SVG path data with the absolute commands M, L, H, V, Q and Z. Anything else is an Error.
    Path(const char* data);
};

[[nodiscard]] Path ellipse(double half_length, double half_width, cmplx centre = 0);
[[nodiscard]] Path circle(double radius, cmplx centre = 0);
/// One tip points along +x.
[[nodiscard]] Path star(int tips, double outer, double inner);
[[nodiscard]] Path polygon(int corners, double radius);
[[nodiscard]] Path rounded_box(double half_length, double half_width, double radius);

/// Scales by `factor` and turns clockwise by `degrees`, about the origin; then moves by `offset`.
[[nodiscard]] Path placed(Path path, cmplx offset, double factor = 1, double degrees = 0);
/// The path with its reflection in the x axis: both flanks of something that flies along +x.
[[nodiscard]] Path flanks(const Path& path);
/// The path with its reflection in the y axis: both sides of something that stands upright.
[[nodiscard]] Path sides(const Path& path);
/// `count` copies, evenly turned about the origin.
[[nodiscard]] Path around(int count, const Path& path);

}  // namespace argand::art
