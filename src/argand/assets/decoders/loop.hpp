#pragma once

#include <cstdint>
#include <optional>

#include "argand/assets/decoders/decoder.hpp"
#include "argand/assets/music.hpp"

namespace argand::audio {

/// After the sample before `end` comes the one at `start`.
struct Loop {
    std::int64_t start = 0;
    std::int64_t end = 0;
};

/// A shorter loop would cost more in seeking than in decoding.
inline constexpr double min_loop_seconds = 0.05;

/// From the author's times, or else from the file's tags, or else the whole file; none if it is to play once. Throws an
/// Error for the caller to put the file's name before.
[[nodiscard]] std::optional<Loop> loop_of(const detail::MusicFile& music, const AudioInfo& info);

}  // namespace argand::audio
