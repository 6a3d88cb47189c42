#include "argand/analysis/solver/trial.hpp"

#include "argand/analysis/solver/hazards.hpp"
#include "argand/game/state.hpp"

namespace argand::solver {
namespace {

// Threads could change the order of the threats, and with it the count of work.
Setup on_one_thread(Setup setup) {
    setup.threads = 1;
    return setup;
}

PlayerModifiers with_placement(PlayerModifiers modifiers, const PlayerState& player) {
    modifiers.push += player.pos - player.to;
    return modifiers;
}

}  // namespace

Trial::Trial(const Scenario& scenario, const Route& route, Budget& budget)
    : scenario_(scenario), world_(scenario.pattern, on_one_thread(scenario.setup)), route_(route), budget_(budget) {
    budget_.spend(20'000);
}

void Trial::step(std::vector<Threat>* threats, double range) {
    const auto now = static_cast<std::size_t>(frame());
    const PlayerState before = world_.player();
    last_step_ = {frame() + 1, before.to, before.moved, {}, read_player_after(frame() - 1)};
    world_.step(now < route_.size() ? route_[now] : Input(), threats, range);
    last_step_.modifiers = with_placement(world_.player().modifiers, before);
    budget_.spend(200 + 2 * world_.counts().live);
}

void Trial::step() { step(nullptr, 0); }

std::vector<Threat>& Trial::step_and_list(double range) {
    step(&threats_, range);
    budget_.spend(2 * world_.counts().live + 10 * threats_.size());
    return threats_;
}

void Trial::skip_to(int frame) {
    while (world_.frame() < frame && !budget_.stopped()) step();
}

PlayerModifiers Trial::step_to(cmplx pos, cmplx vel) {
    const PlayerModifiers replaced = with_placement(world_.player_modifiers(), world_.player());
    world_.jump_player(pos - vel);
    world_.cancel_push();
    Player(world_).push(vel);
    step();
    return replaced;
}

bool Trial::is_over() const {
    const GameState* const stage = scenario_.ends_with_stage ? game_state(world_) : nullptr;
    return scenario_.ends_with_stage ? stage != nullptr && stage->cleared : frame() >= scenario_.frames;
}

// A stage lasts longer on some routes than on others.
bool Trial::is_overdue() const { return scenario_.ends_with_stage && frame() >= 2 * scenario_.frames + 3600; }

cmplx Trial::player() const { return world_.player().pos; }

double Trial::least_gap(double limit) const {
    return solver::least_gap(threats_, world_.player().from, world_.player().to, limit);
}

bool Trial::was_hit() const { return world_.counts().hits > 0; }
bool Trial::read_player_after(int frame) const { return world_.player_last_read() > frame; }

Clearance clearance_of(const Scenario& scenario, const Route& route, Budget& budget) {
    Clearance clearance;
    for (Trial trial(scenario, route, budget); trial.frame() < std::ssize(route) && !budget.stopped();) {
        trial.step_and_list(std::min(clearance.distance, boundless_range));
        const double smallest = trial.least_gap(clearance.distance);
        if (smallest < clearance.distance) clearance = {smallest, trial.frame(), trial.player()};
    }
    return clearance;
}

}  // namespace argand::solver
