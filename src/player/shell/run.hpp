#pragma once

#include <filesystem>

#include "player/hud/session_view.hpp"
#include "player/shell/menu.hpp"
#include "player/store/scores.hpp"

namespace argand::app {

/// What to play.
struct Plan {
    enum class Kind {
        game,      ///< The whole shmup: its score is ranked.
        practice,  ///< Some of a stage.
        pattern,   ///< One named on the command line.
    };

    Kind kind;
    std::string title;  ///< It goes into the name of the replay.
    std::vector<NamedPattern> patterns;
    Start start;
    std::optional<int> last_frame{};  ///< The run closes after it.
    /// Steers in place of the player. Such a run is not saved.
    Input (*pilot)(const World&) = nullptr;
    std::function<void(const Session&)> ended{};  ///< Told of each run as it ends.
};

/// Live play, with its menus for pausing, continuing and the result. However it ends, its replay is saved.
class Run : public Screen {
public:
    Run(Shell& shell, Plan plan);

    [[nodiscard]] std::string name() const override { return plan_.title; }
    void press(const Press& press) override;
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;
    void interrupt() override;
    void close() override { finish(); }

    [[nodiscard]] const Session& session() const { return session_; }

private:
    [[nodiscard]] Readout readout() const;
    [[nodiscard]] Page pause_page();
    [[nodiscard]] Page continue_page();
    [[nodiscard]] Page result_page();
    [[nodiscard]] std::function<void()> retry();
    [[nodiscard]] Item leave_item();
    void show(Page (Run::*page)());
    void show_result();
    void play(Command command);
    void finish();
    void save();
    [[nodiscard]] Score score() const;
    void rank();

    Shell& shell_;
    Plan plan_;
    Session session_;
    SessionView view_;
    bool finished_ = false;
    std::optional<std::filesystem::path> saved_;
    std::optional<int> place_;
    Score before_continuing_;  ///< The best that a continue has wiped out.
};

}  // namespace argand::app
