#pragma once

#include "argand/analysis/dodge.hpp"
#include "argand/analysis/svg.hpp"

namespace argand {

/// The points of a grid at which a player who never moves is never hit.
struct SafeSpots {
    double spacing = 0;
    std::size_t tried = 0;
    std::vector<cmplx> places;
};

/// Against a pattern that reacts, each point needs a run of its own, so the grid is coarser. It is also
/// coarser on a field that is larger than a screen.
[[nodiscard]] SafeSpots safe_spots(const Scenario& scenario);

/// Draws a route over the bullets of its tightest frame or, if it does not get through, of its last.
void draw_route(Svg& svg, const Scenario& scenario, const Dodge& dodge);

/// The text of a picture of a verdict: the route, its tightest moment and the safe spots.
[[nodiscard]] std::string fairness_svg(const Scenario& scenario, const Dodge& dodge, const SafeSpots& spots,
                                       std::string_view title);

}  // namespace argand
