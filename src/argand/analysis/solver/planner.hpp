#pragma once

#include "argand/analysis/solver/frontier.hpp"
#include "argand/analysis/solver/trial.hpp"

namespace argand::solver {

/// Looks for a route by turns of planning and playing. A plan is made against what the pattern did when the last one
/// was played. If the pattern ignores the player, that is the truth, and one turn can cover the whole run. If not,
/// playing the new plan shows where it fails, and the next turn repairs it from a little before there.
class Planner {
public:
    /// Routes must keep `margin`. The scenario and the budget must outlast the planner.
    Planner(const Scenario& scenario, Budget& budget, double margin, double ample);

    /// Takes a route to repair, in place of a first plan.
    void start_from(Route route);
    /// One turn.
    void improve();
    /// Offers places through which a route may lead.
    void suggest(std::vector<cmplx> places) { suggestions_ = std::move(places); }

    [[nodiscard]] bool done() const { return done_; }
    /// Whether a route has outlasted the time in which the stage should have ended.
    [[nodiscard]] bool found_no_end() const { return found_no_end_; }
    [[nodiscard]] bool can_improve() const { return !done_ && !found_no_end_ && !budget_.exhausted(); }
    /// The longest route that the simulation has played with no hit.
    [[nodiscard]] const Route& best() const { return best_; }
    /// Whether a fresh start has failed to get past the end of that route.
    [[nodiscard]] bool is_stuck() const { return retreats_ > 0 && weights_.margin == min_margin_; }
    /// Whether the pattern has looked at the player in any play.
    [[nodiscard]] bool reacts() const { return reacts_; }
    /// Whether it has done so through the World.
    [[nodiscard]] bool is_opaque() const { return opaque_; }

private:
    /// Where the player prefers to be: a fixed point, or one that circles the field to shake off aimed and homing
    /// shots.
    struct Goal {
        cmplx place;
        cmplx lap{};  ///< The radius vector of that circle, on frame `since`.
        double turn = 0;
        int since = 0;

        [[nodiscard]] cmplx at(int frame) const;
    };

    struct Repair {
        int from = 0;  ///< The plan stands up to this frame.
        std::size_t width = SearchWeights().width;
    };

    [[nodiscard]] Repair next_repair();
    [[nodiscard]] Repair retreat();
    void change_weights(int from);
    [[nodiscard]] Goal random_goal(int from);
    void replan(Repair repair);
    void play(int from);
    void notice_reaction(const Trial& trial);

    const Scenario& scenario_;
    Budget& budget_;
    Setup setup_;  // As the world runs it.
    Movement movement_;
    PushForecast pushes_;
    double min_margin_;
    double ample_;
    Rng rng_;
    SearchWeights weights_;
    Goal goal_;
    std::vector<cmplx> suggestions_;
    Route plan_;
    Route best_;
    int survived_ = -1;           // By the plan; -1 before there is one.
    int furthest_ = 0;            // The most that any plan has survived since the last retreat.
    int stalls_ = 0;              // Repairs since that grew.
    int obstacle_ = 0;            // The frame at which the retreats began.
    int retreats_ = 0;            // Retreats from there.
    int turns_with_weights_ = 0;  // Turns since the weights changed.
    int weights_judged_at_ = 0;   // What the plan survived when they were last judged.
    bool cornered_ = false;       // The last planning found no way at all.
    bool reacts_ = false;
    bool opaque_ = false;
    bool done_ = false;
    bool found_no_end_ = false;
};

}  // namespace argand::solver
