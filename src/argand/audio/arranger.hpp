#pragma once

#include <vector>

#include "argand/assets/music.hpp"

namespace argand::audio {

/// Notes in order of their start, to be played in a loop.
struct Arrangement {
    std::vector<synth::Note> notes;
    double seconds = 0;
};

/// Writes out every instrument's notes. A mistake is an Error that names the section and the cause.
[[nodiscard]] Arrangement arrange(const MusicAsset& music);

}  // namespace argand::audio
