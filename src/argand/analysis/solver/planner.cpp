#include "argand/analysis/solver/planner.hpp"

#include <algorithm>

namespace argand::solver {
namespace {

constexpr int lookahead = 90;  // Frames past a hit, or past the pattern's first look at the player.
constexpr int max_stalls = 4;
constexpr int turns_on_trial = 5;  // A taste that gains fewer than `fair_gain` frames in so many turns is given up.
constexpr int fair_gain = 150;
// Against a pattern that reacts, a plan that goes far out of its way for clearance only changes what it must dodge.
constexpr double modest_clearance = 5;
// A plan that is never hit may still pass by a hair. So the planner starts by asking for this, and gives way at
// setbacks.
constexpr double decent_margin = 2;

}  // namespace

Planner::Planner(const Scenario& scenario, Budget& budget, double margin, double ample)
    : scenario_(scenario),
      budget_(budget),
      least_margin_(margin),
      ample_(ample),
      taste_{.margin = std::max(margin, std::min(ample, decent_margin)), .ample = ample},
      goal_{within_player_bounds(scenario.setup.player)} {}

cmplx Planner::Goal::at(int frame) const { return turn == 0 ? place : place + lap * cdir(turn * (frame - since)); }

void Planner::start_from(Route route) {
    plan_ = std::move(route);
    play(0);
}

void Planner::improve() {
    const Repair repair = next_repair();
    replan(repair);
    play(repair.from);
}

Planner::Repair Planner::next_repair() {
    if (survived_ < 0) return {};
    if (cornered_ || stalls_ >= max_stalls) return retreat();
    const int from = std::max(0, survived_ - rng_.integer(15, 40) * (1 + stalls_));
    if (++turns_of_taste_ % turns_on_trial == 0 && survived_ < std::exchange(taste_judged_at_, survived_) + fair_gain)
        change_taste(from);
    return {.from = from};
}

// Goes back farther, and searches harder, the more often it has come to this.
Planner::Repair Planner::retreat() {
    if (++setbacks_ > 1 && taste_.margin > least_margin_) {
        taste_.margin = std::max(least_margin_, taste_.margin > 0.5 ? taste_.margin / 3 : 0);
        setbacks_ = 0;
    }
    if (rng_.chance(0.7)) plan_ = best_, survived_ = static_cast<int>(best_.size());
    const int shortest = 30 << rng_.integer(0, std::min(1 + setbacks_ / 2, 7));
    const int from = std::max(0, survived_ - rng_.integer(shortest, 2 * shortest));
    mark_ = from;
    stalls_ = 0;
    change_taste(from);
    if (!cornered_) return {.from = from};
    const int doublings = std::min(setbacks_, reacts_ ? rng_.integer(0, 4 + setbacks_ / 16) : 8);
    const std::size_t steps = std::size_t{12'000} << std::min(doublings, 8);
    return {from, std::max(SearchWeights().width, steps / static_cast<std::size_t>(survived_ - from + lookahead / 3))};
}

void Planner::change_taste(int from) {
    turns_of_taste_ = 0, taste_judged_at_ = from;
    taste_.ample = rng_.pick({0.0, ample_, ample_, 16.0});
    taste_.forecasts = rng_.chance(0.9);
    taste_.pull = rng_.pick({1.0, 10.0, 100.0});
    if (!suggestions_.empty() && rng_.chance(0.7)) {
        goal_ = {rng_.pick(suggestions_)};
    } else if (reacts_ && rng_.chance(0.6)) {
        const cmplx lap = rng_.velocity(60, 220);
        const double speed = rng_.range(0.7, player_speed);
        goal_ = {field_size - field_width / 2 * cmplx(1, 0.8), lap, rng_.sign() * speed / length(lap), from};
    } else if (rng_.chance(0.3)) {
        goal_ = {within_player_bounds(scenario_.setup.player)};
    } else {
        goal_ = {within_player_bounds(rng_.in_box(-0.1 * field_size, 1.1 * field_size))};
    }
}

void Planner::replan(Repair repair) {
    Trial trial(scenario_, plan_, budget_);
    trial.skip_to(repair.from);
    taste_.width = repair.width;
    Frontier frontier(trial.player() - trial.push(), taste_);
    int known = survived_;  // Up to here, the threats are true or worth dodging anyway.
    cornered_ = false;
    while (trial.frame() < known + lookahead && !cornered_ && trial.goes_on()) {
        if (trial.frame() > survived_ + lookahead / 3)
            frontier.taste.width = std::max(SearchWeights().width, frontier.taste.width * 7 / 8);
        frontier.taste.goal = goal_.at(trial.frame());
        cornered_ = !frontier.advance(trial);
        if (!trial.read_player_after(repair.from)) known = std::max(known, trial.frame());
        budget_.spend(frontier.work());
    }
    notice_reaction(trial);
    const Route rest = frontier.route();
    plan_.resize(static_cast<std::size_t>(repair.from));
    plan_.insert(plan_.end(), rest.begin(), rest.end());
}

void Planner::notice_reaction(const Trial& trial) {
    opaque_ = opaque_ || trial.world().player_is_exposed();
    if (reacts_ || !trial.read_player_after(0)) return;
    reacts_ = true;
    taste_.ample = ample_ = std::min(ample_, least_margin_ + modest_clearance);
}

void Planner::play(int from) {
    Trial trial(scenario_, plan_, budget_);
    trial.skip_to(from);
    const auto survives_a_frame = [&] {
        if (taste_.margin == 0) return trial.step(), !trial.was_hit();
        trial.step_and_list(taste_.margin);
        return trial.least_gap(taste_.margin) >= taste_.margin && !trial.was_hit();
    };
    const auto planned = static_cast<int>(plan_.size());
    survived_ = trial.frame();
    while (trial.goes_on() && survives_a_frame()) ++survived_;
    const bool unhurt = survived_ == trial.frame();
    done_ = unhurt && trial.is_over();
    found_no_end_ = unhurt && !done_ && trial.is_overdue();
    cornered_ = cornered_ && survived_ >= planned && survived_ < planned + lookahead / 3;

    notice_reaction(trial);
    stalls_ = survived_ > mark_ ? 0 : stalls_ + 1;
    mark_ = std::max(mark_, survived_);
    if (survived_ > obstacle_ + lookahead) obstacle_ = survived_, setbacks_ = 0;
    if (done_ || survived_ > std::ssize(best_)) {
        best_ = plan_;
        best_.resize(static_cast<std::size_t>(survived_));
    }
}

}  // namespace argand::solver
