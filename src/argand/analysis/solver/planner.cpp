#include "argand/analysis/solver/planner.hpp"

#include <algorithm>

namespace argand::solver {
namespace {

constexpr int lookahead = 90;  // Frames past a hit, or past the pattern's first look at the player.
constexpr int max_stalls = 4;
constexpr int turns_to_judge = 5;  // Weights that gain fewer than `fair_gain` frames in so many turns are changed.
constexpr int fair_gain = 150;
constexpr std::size_t slight_gain = 15;  // A turn that gains fewer frames is wasted.
// Against a pattern that reacts, a plan that goes far out of its way for clearance only changes what it must dodge.
constexpr double modest_clearance = 5;
// A plan that is never hit may still pass very close. So the planner starts by asking for this margin, and lowers it
// when it has to retreat.
constexpr double preferred_margin = 2;
constexpr double mapped_radius = 600;  // On a large field, pushes are mapped only this far from the start.

}  // namespace

Planner::Planner(const Scenario& scenario, Budget& budget, double margin, double ample)
    : scenario_(scenario),
      budget_(budget),
      setup_(setup_in_effect(scenario)),
      movement_(setup_),
      pushes_(scenario, movement_.bounds.around(setup_.player, mapped_radius), budget),
      min_margin_(margin),
      ample_(ample),
      weights_{.margin = std::max(margin, std::min(ample, preferred_margin)), .ample = ample},
      goal_{setup_.player} {}

cmplx Planner::Goal::at(int frame) const { return turn == 0 ? place : place + lap * cdir(turn * (frame - since)); }

void Planner::start_from(Route route) {
    plan_ = std::move(route);
    play(0);
}

void Planner::improve() {
    const std::uint64_t spent = budget_.spent();
    const std::size_t longest = best_.size();
    const Repair repair = next_repair();
    replan(repair);
    play(repair.from);
    if (can_improve() && best_.size() < longest + slight_gain) pushes_.add_wasted(budget_.spent() - spent);
}

Planner::Repair Planner::next_repair() {
    if (survived_ < 0) return {};
    if (cornered_ || stalls_ >= max_stalls) return retreat();
    const int from = std::max(0, survived_ - rng_.integer(15, 40) * (1 + stalls_));
    if (++turns_with_weights_ % turns_to_judge == 0 &&
        survived_ < std::exchange(weights_judged_at_, survived_) + fair_gain)
        change_weights(from);
    return {.from = from};
}

// Goes back farther, and searches harder, the more often it has come to this.
Planner::Repair Planner::retreat() {
    if (++retreats_ > 1 && weights_.margin > min_margin_) {
        weights_.margin = std::max(min_margin_, weights_.margin > 0.5 ? weights_.margin / 3 : 0);
        retreats_ = 0;
    }
    if (rng_.chance(0.7)) plan_ = best_, survived_ = static_cast<int>(best_.size());
    const int shortest = 30 << rng_.integer(0, std::min(1 + retreats_ / 2, 7));
    const int from = std::max(0, survived_ - rng_.integer(shortest, 2 * shortest));
    furthest_ = from;
    stalls_ = 0;
    change_weights(from);
    if (!cornered_) return {.from = from};
    const int doublings = std::min(retreats_, reacts_ ? rng_.integer(0, 4 + retreats_ / 16) : 8);
    const std::size_t steps = std::size_t{12'000} << std::min(doublings, 8);
    return {from, std::max(SearchWeights().width, steps / static_cast<std::size_t>(survived_ - from + lookahead / 3))};
}

void Planner::change_weights(int from) {
    turns_with_weights_ = 0, weights_judged_at_ = from;
    weights_.ample = rng_.pick({0.0, ample_, ample_, 16.0});
    weights_.forecasts = rng_.chance(0.9);
    if (pushes_.map() != nullptr) weights_.maps = rng_.chance(0.7);  // Near a steep well, a map can mislead.
    weights_.pull = rng_.pick({1.0, 10.0, 100.0});
    goal_ = random_goal(from);
}

Planner::Goal Planner::random_goal(int from) {
    const cmplx field = movement_.field;
    if (!suggestions_.empty() && rng_.chance(0.7)) return {rng_.pick(suggestions_)};
    if (reacts_ && rng_.chance(0.6)) {
        const double side = std::min(field.real(), field.imag());
        const cmplx lap = rng_.velocity(side / 8, side * 11 / 24);
        const double speed = rng_.range(movement_.top_speed * 7 / 50, movement_.top_speed);
        return {{field.real() / 2, field.imag() - 0.4 * side}, lap, rng_.sign() * speed / length(lap), from};
    }
    return {rng_.chance(0.3) ? setup_.player : movement_.bounds.nearest_to(rng_.in_box(-0.1 * field, 1.1 * field))};
}

void Planner::replan(Repair repair) {
    Trial trial(scenario_, plan_, budget_);
    trial.skip_to(repair.from);
    weights_.width = repair.width;
    Frontier frontier(trial, pushes_.map(), weights_);
    int known = survived_;  // Up to here, the threats are true or worth dodging anyway.
    cornered_ = false;
    while (trial.frame() < known + lookahead && !cornered_ && trial.goes_on()) {
        if (trial.frame() > survived_ + lookahead / 3)
            frontier.weights.width = std::max(SearchWeights().width, frontier.weights.width * 7 / 8);
        frontier.weights.goal = goal_.at(trial.frame());
        cornered_ = !frontier.advance(trial);
        pushes_.observe(trial.last_step());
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
    weights_.ample = ample_ = std::min(ample_, min_margin_ + modest_clearance);
}

void Planner::play(int from) {
    Trial trial(scenario_, plan_, budget_);
    trial.skip_to(from);
    const auto survives_a_frame = [&] {
        if (weights_.margin == 0) return trial.step(), !trial.was_hit();
        trial.step_and_list(weights_.margin);
        return trial.least_gap(weights_.margin) >= weights_.margin && !trial.was_hit();
    };
    const auto planned = static_cast<int>(plan_.size());
    survived_ = trial.frame();
    while (trial.goes_on() && survives_a_frame()) ++survived_, pushes_.observe(trial.last_step());
    const bool unhurt = survived_ == trial.frame();
    done_ = unhurt && trial.is_over();
    found_no_end_ = unhurt && !done_ && trial.is_overdue();
    cornered_ = cornered_ && survived_ >= planned && survived_ < planned + lookahead / 3;

    notice_reaction(trial);
    stalls_ = survived_ > furthest_ ? 0 : stalls_ + 1;
    furthest_ = std::max(furthest_, survived_);
    if (survived_ > obstacle_ + lookahead) obstacle_ = survived_, retreats_ = 0;
    if (done_ || survived_ > std::ssize(best_)) {
        best_ = plan_;
        best_.resize(static_cast<std::size_t>(survived_));
    }
}

}  // namespace argand::solver
