#pragma once

#include <optional>

#include "argand/render/scene.hpp"
#include "player/hud/hud.hpp"
#include "player/hud/popups.hpp"
#include "player/store/settings.hpp"

namespace argand::audio {
class Speaker;
}

namespace argand::app {

/// How a session looks and sounds. It only reads the session.
class SessionView {
public:
    SessionView(const Settings& settings, Readout readout) : settings_(&settings), readout_(std::move(readout)) {}

    /// Call after each frame that the session runs. Without a speaker the frame passes in silence.
    void observe(const Session& session, audio::Speaker* speaker = nullptr);

    [[nodiscard]] Readout& readout() { return readout_; }

    /// The share of 60 steps a second at which the session's next step is to be shown.
    [[nodiscard]] double speed(const Session& session) const;

    /// The world alone, between its frames, on the way to the one that `next` leads to. With none it stands still.
    void draw_field(Picture& picture, const Session& session, std::optional<Input> next);
    /// The world and the HUD. It lays the picture out for the session's field, so call it first.
    void draw(Picture& picture, const Session& session, std::optional<Input> next);

private:
    [[nodiscard]] render::EffectLevel level() const;
    void draw_stage(Picture& picture, const Session& session, const GameState& game);
    void follow_tally(const Session& session, audio::Speaker* speaker);

    const Settings* settings_;
    Readout readout_;
    render::Effects effects_;
    Popups popups_;
    render::Scene scene_;
    std::uint64_t grazes_ = 0;
    std::optional<int> bomb_age_;
    bool stale_ = true;
};

}  // namespace argand::app
