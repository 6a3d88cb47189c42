#pragma once

#include "argand/audio/notation.hpp"
#include "argand/audio/reverb.hpp"
#include "argand/audio/sounds.hpp"

namespace argand::app {

/// Each from 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
};

/// Synthesises music and effects into samples. It needs no device.
class Mixer {
public:
    /// Rendering goes in blocks of this many samples.
    static constexpr std::size_t block = 32;

    Mixer();

    /// Lets the old music ring out, and loops this from its beginning.
    void play(Music music);
    /// An effect that has only just been started is not started again, so a thousand shots sound like one.
    void play(Effect effect, double pan);
    void set(Volumes volumes) { volumes_ = volumes; }

    /// Overwrites `out`, which must hold whole blocks, with samples between -1 and 1. It never allocates.
    void render(std::span<Sample> out);

private:
    using Block = std::array<Sample, block>;
    struct Bus {
        std::vector<Voice> voices;
        float gain = 0;

        void start(const Note& note);
        void add_to(Block& dry, Block& wet, float volume);
    };

    void start_due_notes();

    Music music_;
    std::size_t next_note_ = 0;
    double music_time_ = 0;
    double time_ = 0;
    std::array<double, effect_count> ready_at_{};
    Volumes volumes_;
    Bus band_;
    Bus effects_;
    Reverb reverb_;
};

}  // namespace argand::app
