#pragma once

#include <filesystem>

#include "argand/game/loaded_game.hpp"
#include "player/hud/session_view.hpp"
#include "player/shell/card_recorder.hpp"
#include "player/shell/menu.hpp"
#include "player/store/journal.hpp"
#include "player/store/scores.hpp"

namespace argand::app {

/// What to play.
struct RunSpec {
    enum class Kind {
        game,      ///< The whole game, or its Extra stage.
        practice,  ///< Some of a stage.
        pattern,   ///< One pattern, with no menus around it.
    };

    Kind kind;
    std::string title;  ///< It goes into the name of the replay.
    std::vector<NamedPattern> patterns;
    Start start;
    std::optional<int> last_frame{};  ///< The run closes after it.
    RuleSet rules = game::rule_set();
    bool ranked = false;  ///< Whether its score enters the table.
    /// Steers in place of the player. Such a run is not saved.
    Input (*pilot)(const World&) = nullptr;
    std::function<void(const Session&)> ended{};  ///< Told of each run as it ends.
    ScoreTable table{};
    std::optional<std::string> history_ship{};  ///< The name under which its cards are counted, if they are.
};

/// Live play, with its menus for pausing, continuing and the result. However it ends, its replay is saved: if the
/// program dies first, by `recover_runs`.
class PlayScreen : public Screen {
public:
    PlayScreen(Shell& shell, RunSpec spec);

    [[nodiscard]] std::string name() const override { return spec_.title; }
    void press(const Press& press) override;
    [[nodiscard]] double speed() const override { return view_.speed(session_); }
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;
    void interrupt() override;
    void close() override { finish(); }

    [[nodiscard]] const Session& session() const { return session_; }

private:
    [[nodiscard]] bool is_out_of_frames() const;
    [[nodiscard]] Readout readout() const;
    [[nodiscard]] MenuPage pause_page();
    [[nodiscard]] MenuPage continue_page();
    [[nodiscard]] MenuPage result_page();
    [[nodiscard]] const char* result_title() const;
    [[nodiscard]] std::string ranking() const;
    [[nodiscard]] std::vector<MenuFigure> result_figures() const;
    [[nodiscard]] std::vector<Legend> legend() const;
    [[nodiscard]] std::function<void()> retry();
    [[nodiscard]] MenuItem leave_item();
    void show(MenuPage (PlayScreen::*page)());
    void show_result();
    void play(Command command);
    void observe();
    void begin_journal();
    void write_journal(Command command);
    void finish();
    void save();
    [[nodiscard]] Score score() const;
    void rank();

    Shell& shell_;
    RunSpec spec_;
    Session session_;
    SessionView view_;
    std::optional<CardRecorder> cards_;
    std::optional<Journal> journal_;
    std::size_t attachments_written_ = 0;
    bool finished_ = false;
    std::optional<std::filesystem::path> saved_;
    std::optional<int> place_;
    Score before_continuing_;  ///< The best that a continue has wiped out.
};

}  // namespace argand::app
