#pragma once

#include <optional>
#include <string>
#include <vector>

#include "argand/assets/music.hpp"

namespace argand {
class World;
}

namespace argand::app::workbench {

/// The window has none of a pattern's assets, so each comes with its name; an unknown name comes alone.
template <class Kind>
struct SentAsset {
    std::string name;
    std::optional<Kind> asset;

    bool operator==(const SentAsset&) const = default;
};

struct SoundCue {
    SentAsset<SoundAsset> sound;
    int frame = 0;
    double pan = 0;
};

/// What there is to hear of one picture.
struct Soundtrack {
    SentAsset<MusicAsset> music;  ///< A pattern that is no stage has none.
    int music_since = 0;          ///< The frame on which it began.
    std::vector<SoundCue> cues;   ///< Of the last few frames that were run for the picture: one for each name.
};

/// Notes what a run plays, in the worker.
class SoundLog {
public:
    /// Call it for every frame of the run.
    void observe(const World& world, int frames_to_go);
    /// No cue is given twice.
    [[nodiscard]] Soundtrack take();

private:
    void note(SoundName sound, int frame, double pan);

    MusicName music_;
    int music_since_ = 0;
    std::vector<SoundCue> cues_;
};

}  // namespace argand::app::workbench
