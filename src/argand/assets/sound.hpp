#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/assets/registry.hpp"

// Sounds as notes for a synthesiser: docs/sound.rst.
namespace argand::synth {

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

    bool operator==(const Patch&) const = default;
};

/// One note of one instrument.
struct Note {
    Patch patch{};
    double pitch = 69;  ///< In MIDI's semitones: 69 is 440 Hz.
    double start = 0;   ///< Seconds.
    double length = 1;  ///< Seconds until its release.
    double loudness = 1;
    double pan = 0;  ///< From -1 (left) to 1.
};

}  // namespace argand::synth

namespace argand {

namespace detail {
/// What `sound(file)` stands for.
struct SoundFile {
    std::string path;
    double volume = 1;

    bool operator==(const SoundFile&) const = default;
};
}  // namespace detail

/// A sound effect. Name it with `add_asset`, and play it with `ctx.sound`.
struct SoundAsset {
    static constexpr std::string_view kind = "sound";

    std::vector<synth::Note> notes{};  ///< With none, and no file, it is silent.
    std::optional<detail::SoundFile> file{};
};

}  // namespace argand
