#include "argand/analysis/fairness.hpp"

#include <fmt/format.h>

#include "argand/analysis/solver/hazards.hpp"
#include "argand/analysis/solver/trial.hpp"

namespace argand {
namespace {

// The points of a square grid within the player's bounds, of which some have been struck off.
class Spots {
public:
    explicit Spots(int spacing)
        : spacing_(spacing),
          columns_(count_across(field_width)),
          rows_(count_across(field_height)),
          struck_(static_cast<std::size_t>(columns_ * rows_)),
          left_(struck_.size()) {}

    // Strikes off each remaining point near a circle whose `gap_at` is negative. A wide gap clears its neighbours too.
    void strike(solver::Bound bound, auto gap_at) {
        const auto [left, right] = span_of(bound.centre.real(), bound.radius, columns_);
        const auto [top, bottom] = span_of(bound.centre.imag(), bound.radius, rows_);
        for (int y = top; y < bottom; ++y) {
            for (int i = y * columns_ + left; i < y * columns_ + right; ++i) {
                std::uint8_t& struck = struck_[static_cast<std::size_t>(i)];
                const double found = struck == 0 ? gap_at(place(i)) : 0;
                if (found < 0) struck = 1, --left_;
                i += static_cast<int>(clamp(found, 0, field_width) / spacing_);
            }
        }
    }

    [[nodiscard]] bool any_left() const { return left_ > 0; }

    [[nodiscard]] SafeSpots result() const {
        SafeSpots spots{static_cast<double>(spacing_), struck_.size(), {}};
        for (int i = 0; const std::uint8_t struck : struck_)
            if (const cmplx point = place(i++); struck == 0) spots.places.push_back(point);
        return spots;
    }

private:
    [[nodiscard]] int count_across(double size) const {
        return static_cast<int>(size - 2 * player_margin) / spacing_ + 1;
    }
    [[nodiscard]] std::pair<int, int> span_of(double middle, double radius, int count) const {
        const auto index = [&](double x) { return static_cast<int>(clamp((x - player_margin) / spacing_, 0, count)); };
        return {index(middle - radius), index(middle + radius + spacing_)};
    }
    [[nodiscard]] cmplx place(int index) const {
        const auto [row, column] = std::div(index, columns_);
        return cmplx(column, row) * spacing_ + cmplx(player_margin, player_margin);
    }

    int spacing_, columns_, rows_;
    std::vector<std::uint8_t> struck_;
    std::size_t left_;
};

SafeSpots spots_by_trial(Scenario scenario, solver::Budget& budget) {
    Spots spots(16);
    const Route still;
    spots.strike({field_centre, field_height}, [&](cmplx place) {
        scenario.setup.player = place;
        solver::Trial trial(scenario, still, budget);
        while (trial.frame() < scenario.frames && !trial.was_hit()) trial.step();
        return trial.was_hit() ? -1.0 : 0.0;
    });
    return spots.result();
}

}  // namespace

SafeSpots safe_spots(const Scenario& scenario) {
    solver::Budget unlimited(std::numeric_limits<double>::infinity(), nullptr);
    Spots spots(2);
    const Route still;
    for (solver::Trial trial(scenario, still, unlimited); trial.frame() < scenario.frames && spots.any_left();) {
        const std::span<const Threat> threats = trial.step_and_list();
        if (trial.read_player_after(-1)) return spots_by_trial(scenario, unlimited);
        for (const Threat& threat : threats)
            spots.strike(solver::bound_of(threat.sweep), [&](cmplx place) { return gap(threat.sweep, place, place); });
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
    svg.circle(places.front(), 3, {colors::white, 0}, "the start");
    svg.circle(places[static_cast<std::size_t>(moment)], 14, {colors::gold, 1.5}, fmt::format("frame {}", moment));
}

std::string fairness_svg(const Scenario& scenario, const Dodge& dodge, const SafeSpots& spots, std::string_view title) {
    Svg svg;
    // Neighbours in a row make one bar.
    for (std::size_t first = 0, last = 0; first < spots.places.size(); first = ++last) {
        while (last + 1 < spots.places.size() && spots.places[last + 1] == spots.places[last] + spots.spacing) ++last;
        const cmplx from = spots.places[first], to = spots.places[last];
        svg.shape(Hitbox::box(distance(from, to) + spots.spacing, spots.spacing), {(from + to) / 2},
                  {colors::green, 0, 0.3});
    }
    draw_route(svg, scenario, dodge);
    svg.caption(title);
    svg.caption(fmt::format("{}: {}", name_of(dodge.verdict), describe(dodge)), colors::gold);
    svg.caption(fmt::format("standing still is safe at {} of {} places", spots.places.size(), spots.tried),
                colors::green);
    return svg.text(1.5);
}

}  // namespace argand
