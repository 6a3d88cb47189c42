#include "player/shell/attract_mode.hpp"

#include <algorithm>

#include "argand/analysis/dodge.hpp"
#include "player/words/words.hpp"

namespace argand::app {

AttractMode::AttractMode(const Settings& settings, std::vector<NamedPattern> exhibits, const Setup& setup)
    : exhibits_(std::move(exhibits)),
      setup_{.difficulty = Difficulty::hard, .field = setup.field, .threads = 1, .player_spec = setup.player_spec},
      view_(settings, {}) {
    if (!exhibits_.empty()) solve_next();
}

void AttractMode::solve_next() {
    setup_.seed = next_;
    route_ = std::async(std::launch::async, [this, setup = setup_, &exhibit = exhibits_[next_ % exhibits_.size()]] {
        const Dodge dodge =
            solve({exhibit.pattern, setup, frames_each}, {.effort = 0.3, .ample_clearance = 10, .stop = &stop_});
        return dodge.verdict == Verdict::dodgeable ? std::optional(record(exhibit, setup, dodge.route)) : std::nullopt;
    });
}

void AttractMode::step() {
    if (session_ && session_->at_end()) session_.reset();
    if (session_) {
        frames_due_ += view_.speed(*session_);
        if (frames_due_ < 1) return;
        session_->advance();
        frames_due_ = view_.speed(*session_) < 1 ? frames_due_ - 1 : 0;
    } else if (route_.valid() && route_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        const NamedPattern& exhibit = exhibits_[next_++ % exhibits_.size()];
        if (std::optional<Replay> route = route_.get()) session_.emplace(std::vector{exhibit}, std::move(*route));
        solve_next();
    }
    if (session_) view_.observe(*session_);
}

void AttractMode::draw(Picture& picture, bool covered) {
    const double shown = session_ ? arrival(std::min(session_->frame(), frames_each - session_->frame()), 40) : 0;
    if (shown < 1) picture.canvas.panel(picture.field, {.fill = {ink::night, 1 - shown}});
    if (!session_) return;
    picture.lead = std::min(frames_due_ + picture.lead * view_.speed(*session_), 1.0);
    view_.draw_field(picture, *session_, session_->replay().input_after(session_->frame()));
    picture.backdrop.scenery = {};
    if (covered) return;
    const Point foot = picture.field.corner() + Point(picture.field.width / 2, picture.field.height + 10);
    draw_label(picture.canvas, foot, tr("{name} · dodged by the solver", {{"name", session_->patterns()[0].id.name}}),
               {Align::centre, {ink::faint, shown}});
}

}  // namespace argand::app
