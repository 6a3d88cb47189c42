#include "argand/analysis/fairness.hpp"

#include <fmt/format.h>

#include "argand/analysis/solver/hazards.hpp"
#include "argand/analysis/solver/trial.hpp"

namespace argand {
namespace {

// The points of a square grid over an area, less those that have been found unsafe.
class Spots {
public:
    // The spacing grows beyond `min_spacing` to keep the number of points near `max_count`.
    Spots(solver::Area area, double min_spacing, double max_count)
        : origin_(area.min),
          spacing_(std::max(min_spacing, std::ceil(std::sqrt(area.size().real() * area.size().imag() / max_count)))),
          columns_(static_cast<int>(area.size().real() / spacing_) + 1),
          rows_(static_cast<int>(area.size().imag() / spacing_) + 1),
          unsafe_(static_cast<std::size_t>(columns_ * rows_)),
          left_(unsafe_.size()) {}

    // Removes each remaining point near a circle whose `gap_at` is negative. A wide gap spares its neighbours the test.
    void remove_hit(solver::Bound bound, auto gap_at) {
        const auto [left, right] = span_of((bound.centre - origin_).real(), bound.radius, columns_);
        const auto [top, bottom] = span_of((bound.centre - origin_).imag(), bound.radius, rows_);
        for (int y = top; y < bottom; ++y) {
            for (int i = y * columns_ + left; i < y * columns_ + right; ++i) {
                std::uint8_t& unsafe = unsafe_[static_cast<std::size_t>(i)];
                const double found = unsafe == 0 ? gap_at(place(i)) : 0;
                if (found < 0) unsafe = 1, --left_;
                i += static_cast<int>(clamp(found / spacing_, 0, columns_));
            }
        }
    }

    [[nodiscard]] bool any_left() const { return left_ > 0; }

    [[nodiscard]] SafeSpots result() const {
        SafeSpots spots{spacing_, unsafe_.size(), {}};
        for (int i = 0; const std::uint8_t unsafe : unsafe_)
            if (const cmplx point = place(i++); unsafe == 0) spots.places.push_back(point);
        return spots;
    }

private:
    [[nodiscard]] std::pair<int, int> span_of(double middle, double radius, int count) const {
        const auto index = [&](double offset) { return static_cast<int>(clamp(offset / spacing_, 0, count)); };
        return {index(middle - radius), index(middle + radius + spacing_)};
    }
    [[nodiscard]] cmplx place(int index) const {
        const auto [row, column] = std::div(index, columns_);
        return cmplx(column, row) * spacing_ + origin_;
    }

    cmplx origin_;
    double spacing_;
    int columns_, rows_;
    std::vector<std::uint8_t> unsafe_;
    std::size_t left_;
};

// Runs the scenario once for each point.
SafeSpots spots_by_trial(Scenario scenario, solver::Budget& budget) {
    scenario.setup = setup_in_effect(scenario);
    Spots spots(solver::player_bounds(scenario.setup), 16, 1200);
    const Route still;
    spots.remove_hit({scenario.setup.field / 2, max_field_side}, [&](cmplx place) {
        scenario.setup.player = place;
        solver::Trial trial(scenario, still, budget);
        while (trial.frame() < scenario.frames && !trial.was_hit()) trial.step();
        return trial.was_hit() ? -1.0 : 0.0;
    });
    return spots.result();
}

// Neighbours in a row make one bar.
void draw_safe_spots(Svg& svg, const SafeSpots& spots) {
    const auto are_apart = [&](cmplx a, cmplx b) { return distance(a + spots.spacing, b) > spots.spacing / 2; };
    for (std::size_t first = 0, last = 0; first < spots.places.size(); first = ++last) {
        while (last + 1 < spots.places.size() && !are_apart(spots.places[last], spots.places[last + 1])) ++last;
        const cmplx from = spots.places[first], to = spots.places[last];
        svg.shape(Hitbox::box(distance(from, to) + spots.spacing, spots.spacing), {(from + to) / 2},
                  {colors::green, 0, 0.3});
    }
}

}  // namespace

SafeSpots safe_spots(const Scenario& scenario) {
    solver::Budget unlimited(std::numeric_limits<double>::infinity(), nullptr);
    const Route still;
    solver::Trial trial(scenario, still, unlimited);
    Spots spots(solver::player_bounds(trial.world().setup()), 2, 250'000);
    while (trial.frame() < scenario.frames && spots.any_left()) {
        const std::span<const Threat> threats = trial.step_and_list();
        if (trial.read_player_after(-1) || trial.last_step().modifiers.push != 0)
            return spots_by_trial(scenario, unlimited);
        for (const Threat& threat : threats)
            spots.remove_hit(solver::bound_of(threat.sweep),
                             [&](cmplx place) { return gap(threat.sweep, place, place); });
    }
    return spots.result();
}

void draw_route(Svg& svg, const Scenario& scenario, const Dodge& dodge) {
    constexpr int nearby = 45;  // Frames on each side of the moment, over which the route stands out.
    const int moment = dodge.verdict == Verdict::dodgeable ? dodge.clearance.frame : dodge.survived;
    const Trace trace({scenario.pattern, scenario.setup, dodge.survived}, following(dodge.route));
    draw_scene(svg, trace, moment);
    draw_bullets(svg, trace.at(moment), 0.8);

    std::vector<cmplx> places;
    for (int frame = 0; frame <= dodge.survived; ++frame) places.push_back(trace.player(frame));
    svg.line(places, {colors::white, 0.6, 0.4}, "the route");
    svg.line(
        {places.begin() + std::max(moment - nearby, 0), places.begin() + std::min(moment + nearby, dodge.survived) + 1},
        {colors::white, 1.2});
    svg.marker(places.front(), 3, {colors::white, 0}, "the start");
    svg.marker(places[static_cast<std::size_t>(moment)], 14, {colors::gold, 1.5}, fmt::format("frame {}", moment));
}

std::string fairness_svg(const Scenario& scenario, const Dodge& dodge, const SafeSpots& spots, std::string_view title) {
    Svg svg(scenario.setup.field);
    draw_safe_spots(svg, spots);
    draw_route(svg, scenario, dodge);
    svg.caption(title);
    svg.caption(fmt::format("{}: {}", name_of(dodge.verdict), describe(dodge)), colors::gold);
    svg.caption(fmt::format("standing still is safe at {} of {} places", spots.places.size(), spots.tried),
                colors::green);
    return svg.text();
}

}  // namespace argand
