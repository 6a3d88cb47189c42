#include "argand/assets/decoders/loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

std::int64_t loop_point(const char* field, double seconds, const AudioInfo& info) {
    constexpr double rounding = 0.005;  // An editor shows a file's length to two or three places.
    if (seconds > info.seconds() + rounding)
        throw Error(fmt::format("lasts {:.3f} seconds, so {} cannot be {:g}", info.seconds(), field, seconds));
    return std::min<std::int64_t>(std::llround(seconds * static_cast<double>(info.rate)), info.length);
}

// A tag's end that is past the file's is common, and players take it for the file's.
Loop tagged_loop(const AudioInfo& info) {
    if (std::min({info.loop_start.value_or(0), info.loop_length.value_or(0), info.loop_end.value_or(0)}) < 0)
        throw Error("has a loop tag that is not a whole number of samples; mend it, or give loop_start");
    const std::int64_t start = info.loop_start.value_or(0);
    if (start >= info.length)
        throw Error(fmt::format("has {} samples, but a tag starts its loop at {}; mend it, or give loop_start",
                                info.length, start));
    const std::int64_t end = info.loop_length > 0 ? start + *info.loop_length : info.loop_end.value_or(0);
    return {start, end > 0 ? std::min(end, info.length) : info.length};
}

Loop given_loop(const detail::MusicFile& music, const AudioInfo& info) {
    return {loop_point("loop_start", music.loop_start.value_or(0), info),
            loop_point("loop_end", music.loop_end.value_or(info.seconds()), info)};
}

}  // namespace

std::optional<Loop> loop_of(const detail::MusicFile& music, const AudioInfo& info) {
    if (!music.loop) return std::nullopt;
    const Loop loop = music.loop_start || music.loop_end ? given_loop(music, info) : tagged_loop(info);
    const auto seconds = [&](std::int64_t at) { return static_cast<double>(at) / static_cast<double>(info.rate); };
    if (seconds(loop.end - loop.start) < min_loop_seconds)
        throw Error(fmt::format("cannot loop from {:.3f} to {:.3f} seconds: a loop must last at least {}",
                                seconds(loop.start), seconds(loop.end), min_loop_seconds));
    return loop;
}

}  // namespace argand::audio
