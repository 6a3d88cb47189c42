#pragma once

#include <filesystem>
#include <memory>

#include "player/hud/session_view.hpp"
#include "player/shell/playback.hpp"
#include "player/shell/screen.hpp"

namespace argand::app {

class Shell;

/// Plays a replay back. Left and right seek, up and down change the speed, accept pauses and back leaves.
class ReplayScreen : public Screen {
public:
    static constexpr int seek_frames = 300;

    /// `file` names the replay in messages.
    ReplayScreen(Shell& shell, std::string file, std::unique_ptr<ReplayPlayback> playback);

    [[nodiscard]] std::string name() const override { return session().at_end() ? "End of replay" : "Replay"; }
    void press(const Press& press) override;
    [[nodiscard]] double speed() const override { return view_.speed(session()); }
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;
    void interrupt() override { paused_ = true; }

    [[nodiscard]] const Session& session() const { return playback_->session(); }

private:
    [[nodiscard]] bool moving() const { return !paused_ && !session().at_end(); }
    void seek(int frame);
    void draw_progress(Picture& picture) const;

    Shell& shell_;
    std::string file_;
    std::unique_ptr<ReplayPlayback> playback_;
    Readout readout_;
    int last_frame_;
    SessionView view_;
    double speed_ = 1;
    double frames_due_ = 0;  ///< Its fraction carries over, at speeds below 1.
    bool paused_ = false;
    bool told_of_divergence_ = false;
};

/// Opens a ReplayScreen on a file. One that cannot be played gives a notice instead.
void watch_replay(Shell& shell, const std::filesystem::path& file);

}  // namespace argand::app
