#include "app/shell/watch.hpp"

#include <fmt/format.h>

#include "app/replay/patterns.hpp"
#include "app/shell/shell.hpp"
#include "app/shell/soundtrack.hpp"

namespace argand::app {

Watch::Watch(Shell& shell, std::string file, Session playback)
    : shell_(shell),
      file_(std::move(file)),
      session_(std::move(playback)),
      readout_{.difficulty = session_.replay().start.setup.difficulty, .mode = "Replay"},
      last_frame_(session_.replay().last_frame()),
      changed_(!std::ranges::equal(
          session_.patterns(), session_.replay().patterns, {}, [](const NamedPattern& now) { return now.id.hash; },
          &PatternId::hash)),
      spectacle_(shell.settings(), readout_) {
    spectacle_.observe(session_);
}

void Watch::press(const Press& press) {
    if (!press.command) return;
    switch (*press.command) {
        case MenuCommand::left: return seek(session_.frame() - seek_frames);
        case MenuCommand::right: return seek(session_.frame() + seek_frames);
        case MenuCommand::up: speed_ = std::min(speed_ * 2, 16.0); return;
        case MenuCommand::down: speed_ = std::max(speed_ / 2, 0.25); return;
        case MenuCommand::retry: return seek(0);
        case MenuCommand::back: return shell_.close();
        case MenuCommand::accept:
        case MenuCommand::pause:
            paused_ = moving();
            if (session_.at_end()) seek(0);
    }
}

// The frames just before the goal are observed, so that the sparks are there as if it had played all along.
void Watch::seek(int frame) {
    frame = std::clamp(frame, 0, last_frame_);
    if (frame == session_.frame()) return;
    session_.seek(std::max(frame - render::Effects::memory, 0));
    spectacle_ = Spectacle(shell_.settings(), readout_);
    for (spectacle_.observe(session_); session_.frame() < frame; spectacle_.observe(session_)) session_.advance();
}

void Watch::step(bool) {
    for (owed_ = moving() ? owed_ + speed_ : 0; owed_ >= 1 && moving(); --owed_) {
        session_.advance();
        spectacle_.observe(session_, speed_ <= 2 ? &shell_.speaker : nullptr);
    }
    shell_.speaker.play(theme_of(session_.game()));
    if (session_.divergence() && !std::exchange(told_of_divergence_, true))
        shell_.tell(fmt::format("{}: the run differs from the recording at frame {}", file_, *session_.divergence()));
}

void Watch::draw(Picture& picture, bool) {
    picture.lead = std::min(owed_ + picture.lead * speed_, 1.0);
    spectacle_.draw(picture, session_, paused_ ? std::nullopt : next_input(session_));
    draw_progress(picture);
    if (changed_) draw_label(picture.canvas, {654, 592}, "The pattern has changed since", Align::centre, ink::alarm);
    draw_legend(picture.canvas, {{"← →", "seek"},
                                 {"↑ ↓", "speed"},
                                 {shell_.button_for(Action::fire), moving() ? "pause" : "play"},
                                 {shell_.button_for(Action::bomb), "leave"}});
}

void Watch::draw_progress(Picture& picture) const {
    Canvas& canvas = picture.canvas;
    const Rect bar{532, 499, 244, 3};
    const std::string time = minutes_and_seconds(session_.frame()) + " / " + minutes_and_seconds(last_frame_);
    const std::string state = session_.at_end() ? "End" : paused_ ? "Paused" : fmt::format("× {}", speed_);
    draw_gauge(canvas, bar, session_.frame() / std::max(1.0, 1.0 * last_frame_),
               session_.divergence() ? ink::alarm : ink::accent);
    canvas.text({bar.x, bar.y - 11}, time, {.size = 9.5, .color = ink::plain});
    canvas.text({bar.x + bar.width, bar.y - 11}, state, {.size = 9.5, .color = ink::gold, .align = Align::right});
}

void watch(Shell& shell, const std::filesystem::path& file) try {
    shell.open<Watch>(file.filename().string(), open_replay(file));
} catch (const Error& failure) {
    shell.tell(failure.what());
}

}  // namespace argand::app
