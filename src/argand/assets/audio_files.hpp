#pragma once

#include <optional>
#include <string>

#include "argand/assets/names.hpp"
#include "argand/base/error.hpp"

// Music and sounds from Ogg, WAV and MP3 files. A file's name is relative to the source file that gives it. Bad input
// is a Fault.
namespace argand {

/// Times are in seconds. With neither `loop_start` nor `loop_end`, the file's own loop points apply, if it has any.
struct MusicOptions {
    std::optional<double> loop_start{};  ///< Where it goes on from after `loop_end`: the beginning, unless given.
    std::optional<double> loop_end{};    ///< The end of the file, unless given.
    double volume = 1;
    double fade_in = 0;
    double fade_out = 1;  ///< When it is stopped, or other music starts.
    bool loop = true;     ///< False plays the whole file once.
};

struct SoundOptions {
    double volume = 1;
};

[[nodiscard]] MusicName music(const std::string& file, const MusicOptions& options = {}, Site site = {});
[[nodiscard]] SoundName sound(const std::string& file, const SoundOptions& options = {}, Site site = {});

/// Puts a sound in the place of another, such as one that the game plays by itself. `name` must be a literal.
///
///     const SoundName graze = add_asset("game/graze", sound("graze.wav"));
SoundName add_asset(const char* name, SoundName sound, Site site = {});
MusicName add_asset(const char* name, MusicName music, Site site = {});

}  // namespace argand
