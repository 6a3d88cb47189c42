#pragma once

#include <string>
#include <vector>

#include "app/workbench/transport.hpp"
#include "argand/audio/speaker.hpp"
#include "player/store/settings.hpp"

namespace argand::app::workbench {

/// Plays the workbench's run: its sounds as their frames pass, and its music from where it would be on the frame.
/// It opens the device only when there is something to hear.
class SoundPreview {
public:
    explicit SoundPreview(const Settings& settings);

    /// Call it often, whether or not the picture is new.
    void follow(const Picture& picture, const Transport& transport);
    [[nodiscard]] std::vector<std::string> take_notices() { return speaker_.take_notices(); }

private:
    void play_music(const Picture& picture);
    void stop_music();
    template <class Kind>
    AssetName<Kind> receive(const SentAsset<Kind>& sent);

    audio::Speaker speaker_;
    bool has_opened_ = false;
    SentAsset<MusicAsset> music_;
    int heard_frame_ = -1;
};

}  // namespace argand::app::workbench
