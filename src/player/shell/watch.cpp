#include "player/shell/watch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/replay/open.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {

Watch::Watch(Shell& shell, std::string file, ReplayPlayer player)
    : shell_(shell),
      file_(std::move(file)),
      player_(std::move(player)),
      readout_{.difficulty = player_.replay().start.setup.difficulty, .mode = "Replay"},
      last_frame_(player_.replay().last_frame()),
      changed_(std::ranges::any_of(player_.matches(), &PatternMatch::has_changed)),
      view_(shell.settings(), readout_) {
    view_.observe(session());
}

void Watch::press(const Press& press) {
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
void Watch::seek(int frame) {
    frame = std::clamp(frame, 0, last_frame_);
    if (frame == session().frame()) return;
    player_.seek(std::max(frame - render::Effects::memory, 0));
    view_ = SessionView(shell_.settings(), readout_);
    for (view_.observe(session()); session().frame() < frame; view_.observe(session())) player_.advance();
}

void Watch::step(bool) {
    for (owed_ = moving() ? owed_ + speed_ : 0; owed_ >= 1 && moving(); --owed_) {
        player_.advance();
        view_.observe(session(), speed_ <= 2 ? &shell_.speaker : nullptr);
    }
    shell_.speaker.play(theme_of(session().game()));
    if (told_of_divergence_) return;
    const std::optional<std::string> divergence = player_.divergence();
    if (divergence) shell_.tell(fmt::format("{}: {}", file_, *divergence));
    told_of_divergence_ = divergence.has_value();
}

void Watch::draw(Picture& picture, bool) {
    picture.lead = std::min(owed_ + picture.lead * speed_, 1.0);
    view_.draw(picture, session(), paused_ ? std::nullopt : player_.replay().input_after(session().frame()));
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
    const std::string time = minutes_and_seconds(session().frame()) + " / " + minutes_and_seconds(last_frame_);
    const std::string state = session().at_end() ? "End" : paused_ ? "Paused" : fmt::format("× {}", speed_);
    draw_gauge(canvas, bar, session().frame() / std::max(1.0, 1.0 * last_frame_),
               session().divergence() ? ink::alarm : ink::accent);
    canvas.text({bar.x, bar.y - 11}, time, {.size = 9.5, .color = ink::plain});
    canvas.text({bar.x + bar.width, bar.y - 11}, state, {.size = 9.5, .color = ink::gold, .align = Align::right});
}

void watch(Shell& shell, const std::filesystem::path& file) try {
    shell.open<Watch>(file.filename().string(), open_replay(file));
} catch (const Error& failure) {
    shell.tell(failure.what());
}

}  // namespace argand::app
