#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "argand/assets/decoders/decoder.hpp"
#include "argand/assets/sound.hpp"

namespace argand::audio {

inline constexpr int sample_rate = 48000;
/// What a file's full scale comes out at, which leaves room for effects over loud music.
inline constexpr float file_level = 0.7F;

/// A note that is sounding, or waiting for its start.
class Voice {
public:
    explicit Voice(const synth::Note& note);

    /// Adds its next samples to `dry` and `wet`. The envelopes move in straight lines across one call, so keep it
    /// short.
    void render(std::span<Sample> dry, std::span<Sample> wet);
    void release();
    [[nodiscard]] bool done() const { return done_; }

private:
    struct Oscillator {
        float phase = 0;
        float modulator = 0;
        float low = 0;  ///< The filter's state.
        float band = 0;
        std::uint32_t noise = 1;
    };
    struct Tone;

    [[nodiscard]] float level_at(float time) const;
    [[nodiscard]] Tone tone_at(float time, float detune) const;
    float next(Oscillator& oscillator, const Tone& tone) const;

    synth::Note note_;
    double time_;
    std::array<Oscillator, 2> oscillators_{};
    bool done_ = false;
};

}  // namespace argand::audio
