#pragma once

#include <optional>

#include "argand/analysis/solver/trial.hpp"

namespace argand::solver {

/// What a pattern does to the player's step on each frame, as a function of the player's place and velocity. It is
/// measured by holding a player at each point of a grid for a whole run, and only guides the search.
class PushMap {
public:
    /// It takes `runs_for(side)` runs of the scenario. The grid has `side` x `side` points, and `side` is at least 4.
    PushMap(const Scenario& scenario, Area area, std::size_t side, Budget& budget);

    [[nodiscard]] static std::size_t runs_for(std::size_t side) { return side * side + 1; }

    /// The modifiers of a step that begins at `pos`, on the same frame as a true one. Near that, it agrees with it.
    [[nodiscard]] PlayerModifiers at(cmplx pos, cmplx vel, const ModifiedStep& known) const;

private:
    struct Sample {
        std::complex<float> push{};
        float speed_scale = 1;
    };

    void measure(const Scenario& scenario, std::size_t run, cmplx pos, cmplx vel, Budget& budget);
    [[nodiscard]] cmplx place_of(std::size_t point) const;
    [[nodiscard]] PlayerModifiers interpolated(cmplx pos, cmplx vel, int frame) const;

    Area area_;
    std::size_t side_;
    cmplx spacing_;
    std::size_t middle_;  // The point at which the last run has a velocity of 1.
    int frames_;
    std::vector<Sample> samples_;  // By frame, and then by run.
};

/// Notices when the modifiers of a step depend on the route. Most such patterns need no PushMap, so it makes one, and
/// then finer ones, only as the work that the search has wasted nears their cost.
class PushForecast {
public:
    /// The scenario and the budget must outlast it.
    PushForecast(const Scenario& scenario, Area area, Budget& budget)
        : scenario_(scenario), area_(area), budget_(budget) {}

    void observe(const ModifiedStep& step);
    /// Counts work that got the search nowhere, and may replace the map.
    void add_wasted(std::uint64_t work);
    /// Null until there is one.
    [[nodiscard]] const PushMap* map() const { return map_ ? &*map_ : nullptr; }

private:
    [[nodiscard]] bool can_afford(std::size_t side);

    const Scenario& scenario_;
    Area area_;
    Budget& budget_;
    std::vector<PlayerModifiers> seen_;  // On each frame, by the first trial to get there.
    bool varies_ = false;
    std::uint64_t wasted_ = 0;
    std::uint64_t run_cost_ = 0;
    std::size_t next_side_ = 6;  // Even, so that no point is at the centre, where a pull is often infinite.
    std::optional<PushMap> map_;
};

}  // namespace argand::solver
