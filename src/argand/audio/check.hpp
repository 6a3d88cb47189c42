#pragma once

#include "argand/assets/sound.hpp"

namespace argand::audio {

/// Throws an Error that names `field` unless `value` is from `min` to `max`.
void check_range(const char* field, double value, double min, double max);

/// Throws an Error that names any field that a Voice cannot play. One sample that is not finite would stay in the
/// reverberation for good.
void check(const synth::Note& note);

}  // namespace argand::audio
