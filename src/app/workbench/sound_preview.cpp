#include "app/workbench/sound_preview.hpp"

#include <SDL_error.h>
#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "argand/base/interned.hpp"
#include "player/hud/soundtrack.hpp"

namespace argand::app::workbench {
namespace {

constexpr int longest_step = 30;  // In frames. More is a jump.

}  // namespace

SoundPreview::SoundPreview(const Settings& settings) { speaker_.set(volumes_of(settings)); }

void SoundPreview::follow(const Picture& picture, const Transport& transport) {
    const bool audible = transport.playing && !transport.muted && transport.speed <= 2;
    if (picture.frame < heard_frame_ || picture.frame > heard_frame_ + longest_step) {
        heard_frame_ = picture.frame - 1;
        stop_music();
    }
    // At any other speed the music would part from the frame.
    if (audible && std::abs(transport.speed - 1) < 0.05F)
        play_music(picture);
    else
        stop_music();
    for (const SoundCue& cue : picture.soundtrack.cues)
        if (audible && cue.frame > heard_frame_) speaker_.play(receive(cue.sound), cue.pan);
    if (!picture.scene.empty()) heard_frame_ = picture.frame;
}

void SoundPreview::play_music(const Picture& picture) {
    if (music_ == picture.soundtrack.music) return;
    music_ = picture.soundtrack.music;
    const Frames played(picture.frame - picture.soundtrack.music_since);
    speaker_.play(receive(music_), played.count() > longest_step ? std::chrono::duration<double>(played).count() : 0);
}

void SoundPreview::stop_music() {
    music_ = {};
    speaker_.cut_music();
}

template <class Kind>
AssetName<Kind> SoundPreview::receive(const SentAsset<Kind>& sent) {
    if (!std::exchange(has_opened_, true) && !speaker_.open())
        fmt::print(stderr, "Playing without sound: {}\n", SDL_GetError());
    const char* const name = interned(sent.name);
    return sent.asset ? add_asset(name, *sent.asset) : AssetName<Kind>(name);
}

}  // namespace argand::app::workbench
