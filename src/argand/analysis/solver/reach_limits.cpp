#include "argand/analysis/solver/reach_limits.hpp"

#include <algorithm>
#include <vector>

namespace argand::solver {
namespace {

// Cells that suit one speed let a player of another gain up to a cell on each step, so they should suit most steps. Any
// cell suits a player who is held.
double usual_speed_scale(std::span<const PlayerModifiers> steps) {
    constexpr double min_scale = 0.01;
    std::vector<double> scales;
    for (const PlayerModifiers& step : steps)
        if (step.speed_scale > 0) scales.push_back(step.speed_scale);
    std::ranges::sort(scales);
    return scales.empty() ? 1 : std::max(scales[scales.size() / 2], min_scale);
}

}  // namespace

ReachLimits reach_limits(Movement movement, cmplx home, std::span<const PlayerModifiers> steps, std::size_t first,
                         int fineness) {
    const double speed = movement.own_speed() * usual_speed_scale(steps.subspan(first));
    Area area{home, home};
    for (const PlayerModifiers& step : steps.first(first)) movement.modify(step), area = movement.step(area);
    const Area start = area;
    Area whole = area;
    double longest_step = 0;
    for (const PlayerModifiers& step : steps.subspan(first)) {
        movement.modify(step);
        area = movement.step(area);
        whole = whole.joined(area);
        longest_step = std::max(longest_step, movement.top_speed);
    }
    return {start, CellGrid(whole, speed, fineness, longest_step)};
}

}  // namespace argand::solver
