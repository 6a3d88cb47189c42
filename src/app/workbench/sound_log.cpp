#include "app/workbench/sound_log.hpp"

#include <algorithm>
#include <utility>

#include "argand/world/world.hpp"
#include "player/hud/soundtrack.hpp"

namespace argand::app::workbench {
namespace {

constexpr int audible_frames = 12;  // A slow window takes several frames for each picture.

template <class Kind>
SentAsset<Kind> to_send(AssetName<Kind> name) {
    const std::shared_ptr<const Kind> asset = find_asset<Kind>(name);
    return {name.name(), asset ? std::optional(*asset) : std::nullopt};
}

}  // namespace

void SoundLog::observe(const World& world, int frames_to_go) {
    const GameState* game = game_state(world);
    if (game && std::exchange(music_, game->music) != game->music) music_since_ = world.frame();
    if (frames_to_go < audible_frames)
        for_each_sound(world, game, [&](SoundName sound, double pan) { note(sound, world.frame(), pan); });
}

void SoundLog::note(SoundName sound, int frame, double pan) {
    const auto known = std::ranges::find_if(cues_, [&](const SoundCue& cue) { return cue.sound.name == sound.name(); });
    if (known == cues_.end())
        cues_.push_back({to_send(sound), frame, pan});
    else
        known->frame = frame;
}

Soundtrack SoundLog::take() { return {to_send(music_), music_since_, std::exchange(cues_, {})}; }

}  // namespace argand::app::workbench
