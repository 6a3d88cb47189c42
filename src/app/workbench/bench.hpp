#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "app/workbench/protocol.hpp"
#include "app/workbench/watcher.hpp"
#include "app/workbench/worker.hpp"

namespace argand::app::workbench {

/// The workbench without its window. Change the public fields at will: `update` brings the picture and the survey
/// into line with them, and reloads the pattern when its sources are saved. Nothing here waits for the pattern.
class Bench {
public:
    Bench(std::string pattern, Setup setup, int last_frame);

    Take take;
    int frame = 0;
    int last_frame;
    Overlays overlays;
    std::optional<Chosen> selected;
    std::optional<Circle> pick;  ///< Turns into `selected`.

    /// What an update brought.
    struct News {
        bool picture = false;
        bool anything = false;
        bool failure = false;                                           ///< Of the picture that was asked for.
        std::optional<std::chrono::steady_clock::time_point> reloaded;  ///< When the save was noticed.
    };

    /// A value that the pattern refuses as the bench opens is an Error, since it came from the command line.
    News update();
    /// Returns when an answer comes, or the time is up.
    void wait(std::chrono::milliseconds max) const;
    void reload();

    [[nodiscard]] const std::string& pattern() const { return pattern_; }
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] const Survey& survey() const { return survey_; }
    /// The pattern's parameters, as far as they are known.
    [[nodiscard]] const std::vector<Param>& params() const;

    /// Why the last save is not the version that runs; or else why the picture or the survey fell short; or nothing.
    [[nodiscard]] const std::string& problem() const;
    /// What the compiler said of the last save, if that loaded.
    [[nodiscard]] const std::string& warnings() const { return warnings_; }
    [[nodiscard]] bool is_outdated() const { return running_ && !load_problem_.empty(); }
    [[nodiscard]] bool is_loading() const { return loading_ != nullptr; }
    [[nodiscard]] bool is_seeking() const { return !running_ || running_->pictures.is_waiting(); }
    [[nodiscard]] bool is_surveying() const { return running_ && running_->surveys.is_waiting(); }

private:
    void follow_loading(News& news);
    void follow_running(News& news);
    void adopt(News& news);
    void give_up(const std::string& message);
    void take_picture(Answer answer, News& news);
    void take_survey(Answer answer);
    [[nodiscard]] PictureQuestion picture_question() const { return {take, frame, overlays, selected, pick}; }

    std::string pattern_;
    std::unique_ptr<Worker> running_;
    std::unique_ptr<Worker> loading_;  // Takes over once it has drawn the current frame.
    std::chrono::steady_clock::time_point loading_since_;
    std::vector<std::string> sources_;
    Watcher watcher_;
    Picture picture_;
    Survey survey_;
    std::string warnings_;
    std::string load_problem_;
    std::string picture_problem_;
    bool is_opening_ = true;
    bool has_asked_pick_ = false;
};

}  // namespace argand::app::workbench
