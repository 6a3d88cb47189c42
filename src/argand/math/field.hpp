#pragma once

#include "argand/math/cmplx.hpp"

namespace argand {

/// A field runs from 0 at its top left corner to its size at its bottom right. Each side is within these limits.
inline constexpr double min_field_side = 64;
inline constexpr double max_field_side = 16'384;

/// Whether `point` lies on a field of this size, or within `margin` of it.
[[nodiscard]] constexpr bool within_field(cmplx field, cmplx point, double margin = 0) {
    return point.real() >= -margin && point.real() <= field.real() + margin && point.imag() >= -margin &&
           point.imag() <= field.imag() + margin;
}

/// The default field. A pattern that is to fit any field asks its context instead.
inline constexpr double field_width = 480;
inline constexpr double field_height = 560;
inline constexpr cmplx field_size{field_width, field_height};
inline constexpr cmplx field_centre = field_size / 2;

/// Whether `point` lies on the default field or within `margin` of it.
[[nodiscard]] constexpr bool on_field(cmplx point, double margin = 0) {
    return within_field(field_size, point, margin);
}

}  // namespace argand
