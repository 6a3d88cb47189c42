#pragma once

#include <filesystem>

#include "app/replay/player.hpp"
#include "player/hud/session_view.hpp"
#include "player/shell/screen.hpp"

namespace argand::app {

class Shell;

/// Plays a replay back. Left and right seek, up and down change the speed, accept pauses and back leaves.
class Watch : public Screen {
public:
    static constexpr int seek_frames = 300;

    /// `file` names the replay in messages.
    Watch(Shell& shell, std::string file, ReplayPlayer player);

    [[nodiscard]] std::string name() const override { return session().at_end() ? "End of replay" : "Replay"; }
    void press(const Press& press) override;
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;
    void interrupt() override { paused_ = true; }

    [[nodiscard]] const Session& session() const { return player_.session(); }

private:
    [[nodiscard]] bool moving() const { return !paused_ && !session().at_end(); }
    void seek(int frame);
    void draw_progress(Picture& picture) const;

    Shell& shell_;
    std::string file_;
    ReplayPlayer player_;
    Readout readout_;
    int last_frame_;
    bool changed_;  ///< Whether a pattern is not the one that was recorded.
    SessionView view_;
    double speed_ = 1;
    double owed_ = 0;  ///< Frames, at speeds below 1.
    bool paused_ = false;
    bool told_of_divergence_ = false;
};

/// Opens a Watch on a file. One that cannot be played gives a notice instead.
void watch(Shell& shell, const std::filesystem::path& file);

}  // namespace argand::app
