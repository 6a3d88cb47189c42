#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "argand/base/error.hpp"

// Ogg Vorbis, WAV and MP3. Each Error here is for the caller to put the file's name before: "is cut short".
namespace argand::audio {

inline constexpr std::size_t max_audio_bytes = std::size_t{128} << 20;
inline constexpr double max_effect_seconds = 30;

/// One instant of stereo sound.
struct Sample {
    float left = 0;
    float right = 0;

    void operator+=(Sample other) { left += other.left, right += other.right; }
    friend Sample operator*(float gain, Sample sample) { return {gain * sample.left, gain * sample.right}; }
};

/// What a file says of itself. Lengths and places count samples, at its own rate.
struct AudioInfo {
    std::int64_t rate = 0;
    std::int64_t channels = 0;
    std::int64_t length = 0;
    /// From its tags, unchecked. One that is not a whole number is negative.
    std::optional<std::int64_t> loop_start{}, loop_length{}, loop_end{};

    [[nodiscard]] double seconds() const { return static_cast<double>(length) / static_cast<double>(rate); }
    /// Takes note of a tag, if it tells of a loop.
    void add_tag(std::string_view name, std::string_view value);
};

/// Decodes a file piece by piece.
class Decoder {
public:
    Decoder() = default;
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    [[nodiscard]] const AudioInfo& info() const { return info_; }
    /// Fills the beginning of `out`, and says how much: 0 only at the end. Damage is an Error.
    [[nodiscard]] virtual std::size_t read(std::span<Sample> out) = 0;
    /// Goes to exactly that sample, which must be within the length.
    virtual void seek(std::int64_t sample) = 0;

protected:
    AudioInfo info_;
};

/// Tells the format by the bytes, which must outlive the decoder, and checks all that it can without decoding them.
[[nodiscard]] std::unique_ptr<Decoder> open_audio(std::string_view file);

/// The bytes of the file at an asset's path.
[[nodiscard]] std::string read_audio(const std::string& path);
/// What that throws, for an Error of `read_asset`.
[[nodiscard]] Error unreadable(const Error& cause);

/// Throws if the file is too long for a sound effect, which is kept whole in memory.
void check_effect(const AudioInfo& info);

}  // namespace argand::audio
