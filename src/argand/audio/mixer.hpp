#pragma once

#include <map>

#include "argand/audio/arranger.hpp"
#include "argand/audio/clip.hpp"
#include "argand/audio/reverb.hpp"
#include "argand/audio/track.hpp"

namespace argand::audio {

/// Each from 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
};

/// Mixes music and effects, synthesised or decoded, into samples. It needs no device. Each note must have passed
/// `check`.
class Mixer {
public:
    /// Rendering goes in blocks of this many samples.
    static constexpr std::size_t block = 32;

    Mixer();

    /// Lets the old music ring or fade out, and loops this, as if it had been playing for `from` seconds.
    void play(Arrangement music, double from = 0);
    /// An old track fades out in its own time, and synthesised music while this fades in.
    void play(Track track);
    void cut_music();
    /// A sound whose `key` has only just been started is not started again, so a thousand shots sound like one.
    void play(AssetKey key, const SoundAsset& sound, double pan, SharedClip clip = nullptr);
    void set(Volumes volumes) { volumes_ = volumes; }

    /// Overwrites `out`, which must hold whole blocks, with samples between -1 and 1. It never allocates or frees.
    void render(std::span<Sample> out);

private:
    using Block = std::array<Sample, block>;
    struct Bus {
        std::vector<Voice> voices;
        float gain = 0;
        Block dry{};
        Block wet{};

        void start(const synth::Note& note);
        void synthesise();
        void add_to(Block& all_dry, Block& all_wet, float volume);
    };

    void start_due_notes();
    void stop_tracks();
    void render_music();
    void render_effects();

    Arrangement music_;
    std::size_t next_note_ = 0;
    double music_time_ = 0;
    Fade synth_fade_{0};
    std::vector<Track> tracks_;
    std::vector<ClipVoice> clips_;
    double time_ = 0;
    std::map<AssetKey, double> ready_at_;  ///< The time from which each sound may start again.
    Volumes volumes_;
    Bus music_bus_;
    Bus effects_bus_;
    Reverb reverb_;
};

}  // namespace argand::audio
