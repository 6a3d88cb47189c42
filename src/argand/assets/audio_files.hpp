#pragma once

#include <optional>
#include <string>

#include "argand/assets/names.hpp"
#include "argand/base/error.hpp"

// Music and sounds from Ogg, WAV and MP3 files. A file's name is relative to the source file that gives it. Bad input
// is a Fault.
namespace argand {

/// Times are in seconds.
struct MusicOptions {
    std::optional<double> loop_start{};  ///< Where it goes on from after `loop_end`: the beginning, unless given.
    std::optional<double> loop_end{};    ///< The end of the file, unless given.
    double volume = 1;
    double fade_in = 0;
    double fade_out = 1;  ///< When it is stopped, or other music starts.
};

struct SoundOptions {
    double volume = 1;
};

[[nodiscard]] MusicName music(const std::string& file, const MusicOptions& options = {}, Site site = {});
[[nodiscard]] SoundName sound(const std::string& file, const SoundOptions& options = {}, Site site = {});

}  // namespace argand
