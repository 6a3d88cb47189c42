#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace argand::app {

inline constexpr int sample_rate = 48000;

enum class Wave { sine, saw, square, noise };

/// An instrument: a pair of oscillators, a filter and an envelope. Times are in seconds, and a decay is the time in
/// which its quantity falls to 1/e.
struct Patch {
    Wave wave = Wave::sine;
    float gain = 0.2F;
    float attack = 0.003F;
    float decay = 0.3F;
    float sustain = 0;  ///< The level to which it decays while the note is held.
    float release = 0.08F;
    float detune = 0;    ///< Semitones between the left oscillator and the right.
    float fm_ratio = 1;  ///< A sine wave's phase is bent by another at this multiple of its frequency...
    float fm_depth = 0;  ///< ...by this many turns at first.
    float fm_decay = 0.3F;
    float cutoff = 16000;  ///< Of the low-pass filter, in hertz...
    float flare = 0;       ///< ...with this many more at first.
    float flare_decay = 0.1F;
    bool high_pass = false;  ///< Keeps what the filter would remove.
    float sweep = 0;         ///< Semitones above the note at first.
    float sweep_decay = 0.05F;
    float vibrato = 0;  ///< Semitones, on notes that last.
    float room = 0.2F;  ///< The share that goes to the reverberation.
};

struct Note {
    const Patch* patch = nullptr;
    double pitch = 69;  ///< In MIDI's semitones: 69 is 440 Hz.
    double start = 0;   ///< Seconds.
    double length = 1;  ///< Seconds until its release.
    double loudness = 1;
    double pan = 0;  ///< From -1 (left) to 1.
};

/// One instant of stereo sound.
struct Sample {
    float left = 0;
    float right = 0;
};

/// A note that is sounding, or waiting for its start.
class Voice {
public:
    explicit Voice(const Note& note);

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

    Note note_;
    double time_;
    std::array<Oscillator, 2> oscillators_{};
    bool done_ = false;
};

}  // namespace argand::app
