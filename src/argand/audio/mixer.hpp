#pragma once

#include <map>

#include "argand/audio/arranger.hpp"
#include "argand/audio/reverb.hpp"

namespace argand::audio {

/// Each from 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
};

/// Synthesises music and effects into samples. It needs no device. Each note must have passed `check`.
class Mixer {
public:
    /// Rendering goes in blocks of this many samples.
    static constexpr std::size_t block = 32;

    Mixer();

    /// Lets the old music ring out, and loops this from its beginning.
    void play(Arrangement music);
    /// A sound whose `key` has only just been started is not started again, so a thousand shots sound like one.
    void play(AssetKey key, const SoundAsset& sound, double pan);
    void set(Volumes volumes) { volumes_ = volumes; }

    /// Overwrites `out`, which must hold whole blocks, with samples between -1 and 1. It never allocates.
    void render(std::span<Sample> out);

private:
    using Block = std::array<Sample, block>;
    struct Bus {
        std::vector<Voice> voices;
        float gain = 0;

        void start(const synth::Note& note);
        void add_to(Block& dry, Block& wet, float volume);
    };

    void start_due_notes();

    Arrangement music_;
    std::size_t next_note_ = 0;
    double music_time_ = 0;
    double time_ = 0;
    std::map<AssetKey, double> ready_at_;  ///< The time from which each sound may start again.
    Volumes volumes_;
    Bus music_bus_;
    Bus effects_bus_;
    Reverb reverb_;
};

}  // namespace argand::audio
