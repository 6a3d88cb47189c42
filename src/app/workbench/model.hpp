#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/workbench/file_watcher.hpp"
#include "app/workbench/protocol.hpp"
#include "app/workbench/runner.hpp"
#include "argand/render/effects.hpp"

namespace argand::app::workbench {

/// The longest timeline: an hour.
inline constexpr int max_timeline_frames = 216'000;

/// The workbench without its window. Change the public fields at will: `update` brings the picture and the summary
/// into line with them, and reloads the pattern when its sources or assets are saved. Nothing here waits for the
/// pattern.
class Model {
public:
    /// `worker_program` is argand-window.
    Model(std::string pattern, Setup setup, int last_frame, std::string worker_program = this_program());
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    RunSpec run;
    int frame = 0;
    int last_frame;
    Overlays overlays;
    render::EffectLevel screen_effects = render::EffectLevel::full;  ///< How much of the pattern's Screen shows.
    std::optional<ObjectId> selected;
    std::optional<Circle> pick;  ///< Turns into `selected`.
    /// Gives the field, the starting places and the player's figures, whenever a game turns out to have a new field.
    std::function<Setup(cmplx)> setup_for_field = [](cmplx field) { return Setup{.field = field}; };
    bool fits_stage = false;  ///< `last_frame` is to become the stage's last. Then this is cleared.

    /// What an update brought.
    struct Changes {
        bool picture = false;
        bool anything = false;
        bool version = false;                                           ///< Another version runs.
        bool failure = false;                                           ///< Of the picture that was asked for.
        std::optional<std::chrono::steady_clock::time_point> reloaded;  ///< When the save was noticed.
    };

    /// A value that the pattern refuses as the workbench opens is an Error, since it came from the command line.
    Changes update();
    /// Returns when a reply comes, or the time is up.
    void wait(std::chrono::milliseconds timeout) const;
    void reload();
    /// Starts another of the game's stages from its beginning.
    void choose_stage(const std::string& name);

    [[nodiscard]] const std::string& pattern() const { return pattern_; }
    [[nodiscard]] const std::optional<GameOutline>& game() const { return game_; }
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] const Summary& summary() const { return summary_; }
    /// The pattern's parameters, as far as they are known.
    [[nodiscard]] const std::vector<Param>& params() const;

    /// Why the last save is not the version that runs; or else why the picture or the summary fell short; or nothing.
    [[nodiscard]] const std::string& problem() const;
    /// What the compiler said of the last save, if that loaded; and then the `run_warnings`.
    [[nodiscard]] std::string warnings() const { return warnings_ + run_warnings(); }
    /// What running it to the end of the timeline has added, one to a line.
    [[nodiscard]] std::string run_warnings() const;
    [[nodiscard]] bool is_outdated() const { return pictures_ && !load_problem_.empty(); }
    [[nodiscard]] bool is_loading() const { return loading_ && !is_optimising_; }
    /// Whether a draft of a game runs, which the optimised build will replace unnoticed.
    [[nodiscard]] bool runs_draft() const { return is_draft_ || (loading_ && is_optimising_); }
    [[nodiscard]] bool is_seeking() const { return !pictures_ || pictures_->is_waiting(); }
    [[nodiscard]] bool is_summarizing() const { return summaries_ && summaries_->is_waiting(); }

private:
    void watch_game_folder();
    void watch_assets(const std::vector<std::string>& assets);
    void take_loaded(const Loaded& loaded);
    void optimise();
    void poll_loading(Changes& changes);
    void poll_running(Changes& changes);
    void adopt_version(Changes& changes);
    void reject_version(const std::string& message);
    void take_picture(Reply reply, Changes& changes);
    void take_summary(Reply reply);
    [[nodiscard]] PictureRequest picture_request() const { return {run, frame, overlays, selected, pick}; }

    std::string pattern_;
    WorkerPool workers_;
    std::unique_ptr<Runner> pictures_;
    std::unique_ptr<Runner> summaries_;  // It has its own worker, so that a long run never holds up a picture.
    std::unique_ptr<Runner> loading_;    // It becomes `pictures_` once it has drawn the current frame.
    std::chrono::steady_clock::time_point loading_since_;
    std::vector<std::string> sources_;
    std::set<std::string> assets_;
    std::optional<GameOutline> game_;
    FileWatcher watcher_;
    Picture picture_;
    Summary summary_;
    std::string warnings_;
    std::string load_problem_;
    std::string picture_problem_;
    bool is_draft_ = false;       // The version that loaded last.
    bool is_optimising_ = false;  // `loading_` is that version again.
    bool is_opening_ = true;
    bool has_asked_pick_ = false;
};

}  // namespace argand::app::workbench
