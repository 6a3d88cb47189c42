#pragma once

#include "argand/analysis/dodge.hpp"
#include "argand/analysis/solver/moves.hpp"
#include "argand/world/world.hpp"

namespace argand::solver {

/// An allowance of work. A unit is whatever takes about a nanosecond on a desktop, but it is counted, never timed.
class Budget {
public:
    Budget(double allowance, const std::atomic<bool>* stop) : allowance_(allowance), stop_(stop) {}

    void spend(std::uint64_t work) { spent_ += work; }
    [[nodiscard]] std::uint64_t spent() const { return spent_; }
    [[nodiscard]] bool stopped() const { return stop_ != nullptr && stop_->load(std::memory_order_relaxed); }
    [[nodiscard]] bool exhausted() const { return static_cast<double>(spent_) >= allowance_ || stopped(); }

private:
    double allowance_;
    const std::atomic<bool>* stop_;
    std::uint64_t spent_ = 0;
};

/// How a player began one step, and what the pattern did to that step.
struct ModifiedStep {
    int frame = 0;  ///< To which it led.
    cmplx pos{};
    cmplx vel{};                  ///< The step before.
    PlayerModifiers modifiers{};  ///< The way to where the player was placed counts as a push.
    bool was_watched = false;     ///< Whether anything had looked at the player since the step before.
};

/// The ordinary simulation, with a player who follows a route and then stands still.
class Trial {
public:
    /// The scenario, the route and the budget must outlast it.
    Trial(const Scenario& scenario, const Route& route, Budget& budget);

    void step();
    /// Also gives the frame's threats, or at least those within `range` of the player. They hold until the next step.
    std::vector<Threat>& step_and_list(double range = boundless_range);
    /// Steps to a frame, unless the budget is told to stop.
    void skip_to(int frame);
    /// Takes the player to `pos`, with a velocity of `vel`, in place of its next step. Gives the modifiers that this
    /// step would have had. The route must have ended.
    PlayerModifiers step_to(cmplx pos, cmplx vel);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Movement movement() const { return Movement(world_.setup()); }
    [[nodiscard]] int frame() const { return world_.frame(); }
    /// Whether it has come to the scenario's end.
    [[nodiscard]] bool is_over() const;
    /// Whether its stage should have ended long ago, and is taken never to.
    [[nodiscard]] bool is_overdue() const;
    [[nodiscard]] bool goes_on() const { return !is_over() && !is_overdue() && !budget_.stopped(); }
    [[nodiscard]] cmplx player() const;
    [[nodiscard]] const ModifiedStep& last_step() const { return last_step_; }
    /// The least gap between the player's last step and the threats that were listed for it, or `limit` if that is
    /// less.
    [[nodiscard]] double least_gap(double limit) const;
    [[nodiscard]] bool was_hit() const;
    /// Whether anything has looked at the player since a frame. Until it does after frame 0, inputs change nothing.
    [[nodiscard]] bool read_player_after(int frame) const;

private:
    void step(std::vector<Threat>* threats, double range);

    const Scenario& scenario_;
    World world_;
    const Route& route_;
    Budget& budget_;
    std::vector<Threat> threats_;
    ModifiedStep last_step_;
};

/// Plays a route to its end, and finds its tightest moment.
[[nodiscard]] Clearance clearance_of(const Scenario& scenario, const Route& route, Budget& budget);

}  // namespace argand::solver
