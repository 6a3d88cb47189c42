#include "player/shell/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "player/hud/soundtrack.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {

ReplayScreen::ReplayScreen(Shell& shell, std::string file, std::unique_ptr<ReplayPlayback> playback)
    : shell_(shell),
      file_(std::move(file)),
      playback_(std::move(playback)),
      readout_{.difficulty = playback_->replay().start.setup.difficulty, .mode = translatable("Replay")},
      last_frame_(playback_->replay().last_frame()),
      view_(shell.settings(), readout_) {
    view_.observe(session());
}

void ReplayScreen::press(const Press& press) {
    if (!press.command) return;
    switch (*press.command) {
        case MenuCommand::left: return seek(session().frame() - seek_frames);
        case MenuCommand::right: return seek(session().frame() + seek_frames);
        case MenuCommand::up: speed_ = std::min(speed_ * 2, 16.0); return;
        case MenuCommand::down: speed_ = std::max(speed_ / 2, 0.25); return;
        case MenuCommand::retry: return seek(0);
        case MenuCommand::back: return shell_.close();
        case MenuCommand::accept:
        case MenuCommand::pause:
            paused_ = moving();
            if (session().at_end()) seek(0);
    }
}

// The frames just before the goal are observed, so that the sparks are there as if it had played all along.
void ReplayScreen::seek(int frame) {
    frame = std::clamp(frame, 0, last_frame_);
    if (frame == session().frame()) return;
    playback_->seek(std::max(frame - render::Effects::memory, 0));
    view_ = SessionView(shell_.settings(), readout_);
    for (view_.observe(session()); session().frame() < frame; view_.observe(session())) playback_->advance();
}

void ReplayScreen::step(bool) {
    for (frames_due_ = moving() ? frames_due_ + speed_ : 0; frames_due_ >= 1 && moving(); --frames_due_) {
        playback_->advance();
        view_.observe(session(), speed_ <= 2 ? &shell_.speaker : nullptr);
    }
    shell_.speaker.play(music_of(session().game()));
    if (told_of_divergence_) return;
    const std::optional<std::string> divergence = playback_->divergence();
    if (divergence) shell_.tell(fmt::format("{}: {}", file_, *divergence));
    told_of_divergence_ = divergence.has_value();
}

void ReplayScreen::draw(Picture& picture, bool) {
    picture.lead = std::min(frames_due_ + picture.lead * speed_, 1.0);
    view_.draw(picture, session(), paused_ ? std::nullopt : playback_->replay().input_after(session().frame()));
    draw_progress(picture);
    draw_legend(picture, {{"← →", tr("seek")},
                          {"↑ ↓", tr("speed")},
                          {shell_.button_for(Action::fire), moving() ? tr("pause") : tr("play")},
                          {shell_.button_for(Action::bomb), tr("leave")}});
}

void ReplayScreen::draw_progress(Picture& picture) const {
    const std::string time = minutes_and_seconds(session().frame()) + " / " + minutes_and_seconds(last_frame_);
    const std::string state = session().at_end() ? tr("End") : paused_ ? tr("Paused") : fmt::format("× {}", speed_);
    draw_playback(picture, {.share = session().frame() / std::max(1.0, 1.0 * last_frame_),
                            .time = time,
                            .state = state,
                            .diverged = session().divergence().has_value(),
                            .warning = playback_->has_changed() ? tr("The pattern has changed since") : ""});
}

void watch_replay(Shell& shell, const std::filesystem::path& file) try {
    shell.open<ReplayScreen>(file.filename().string(), shell.patterns->open(file));
} catch (const Error& failure) {
    shell.tell(failure.what());
}

}  // namespace argand::app
