#pragma once

#include "argand/bullets/block.hpp"

namespace argand {

/// Whatever stays off the field for this many frames is culled, unless it is kept.
inline constexpr int max_frames_off_field = 600;
/// While a body is off the field, whether it can still come back is asked again this often.
inline constexpr int return_check_period = 8;

/// `frames` after `frame`, or never if that is too far to count.
[[nodiscard]] constexpr int later(int frame, int frames) { return frames >= never - frame ? never : frame + frames; }

}  // namespace argand
