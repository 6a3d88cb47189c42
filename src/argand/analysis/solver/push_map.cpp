#include "argand/analysis/solver/push_map.hpp"

#include <algorithm>

namespace argand::solver {
namespace {

constexpr std::size_t max_map_side = 24;
constexpr std::size_t max_map_samples = 4'000'000;

// Lagrange's cubic through the four points of a row that are nearest to a place on it.
struct CubicStencil {
    std::size_t first;
    std::array<double, 4> weights;
};

CubicStencil cubic_stencil(double place, std::size_t points) {
    const double first = clamp(std::floor(place) - 1, 0, static_cast<double>(points - 4));
    const double a = place - first, b = a - 1, c = a - 2, d = a - 3;
    return {static_cast<std::size_t>(first), {-b * c * d / 6, a * c * d / 2, -a * b * d / 2, a * b * c / 6}};
}

}  // namespace

PushMap::PushMap(const Scenario& scenario, Area area, std::size_t side, Budget& budget)
    : area_(area),
      side_(side),
      spacing_(area.size() / static_cast<double>(side - 1)),
      middle_(side / 2 * (side + 1)),
      frames_(scenario.frames),
      samples_(runs_for(side) * static_cast<std::size_t>(frames_)) {
    for (std::size_t point = 0; point < side * side; ++point) measure(scenario, point, place_of(point), 0, budget);
    measure(scenario, side * side, place_of(middle_), 1, budget);
}

cmplx PushMap::place_of(std::size_t point) const {
    const std::size_t column = point % side_, row = point / side_;
    return area_.min + cmplx(static_cast<double>(column) * spacing_.real(), static_cast<double>(row) * spacing_.imag());
}

void PushMap::measure(const Scenario& scenario, std::size_t run, cmplx pos, cmplx vel, Budget& budget) try {
    constexpr cmplx longest(max_field_side, max_field_side);
    const Route still;
    Trial trial(scenario, still, budget);
    for (std::size_t at = run; at < samples_.size() && !budget.stopped(); at += runs_for(side_)) {
        const auto [push, speed_scale] = trial.step_to(pos, vel);
        samples_[at] = {std::complex<float>(clamp(push, -longest, longest)), static_cast<float>(speed_scale)};
    }
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): no real player need ever stand there.
}

PlayerModifiers PushMap::interpolated(cmplx pos, cmplx vel, int frame) const {
    const Sample* const samples = &samples_[static_cast<std::size_t>(frame - 1) * runs_for(side_)];
    const cmplx offset = area_.nearest_to(pos) - area_.min;
    const CubicStencil columns = cubic_stencil(offset.real() / spacing_.real(), side_);
    const CubicStencil rows = cubic_stencil(offset.imag() / spacing_.imag(), side_);
    PlayerModifiers sum{(cmplx(samples[side_ * side_].push) - cmplx(samples[middle_].push)) * vel, 0};
    for (std::size_t i = 0; i < 16; ++i) {
        const Sample& sample = samples[(rows.first + i / 4) * side_ + columns.first + i % 4];
        const double weight = rows.weights[i / 4] * columns.weights[i % 4];
        sum.push += weight * cmplx(sample.push), sum.speed_scale += weight * double{sample.speed_scale};
    }
    return sum;
}

// The true step is usually the last plan's, so each repair of that plan is made with less error than the one before.
PlayerModifiers PushMap::at(cmplx pos, cmplx vel, const ModifiedStep& known) const {
    if (!known.was_watched || known.frame > frames_) return known.modifiers;
    PlayerModifiers guess = interpolated(pos, vel, known.frame);
    if (const double trust = 1 - distance(pos, known.pos) / length(spacing_); trust > 0) {
        const PlayerModifiers mapped = interpolated(known.pos, known.vel, known.frame);
        guess.push += trust * (known.modifiers.push - mapped.push);
        guess.speed_scale += trust * (known.modifiers.speed_scale - mapped.speed_scale);
    }
    return {guess.push, clamp(guess.speed_scale, 0, PlayerModifiers::max_speed_scale)};
}

void PushForecast::observe(const ModifiedStep& step) {
    const auto count = static_cast<std::size_t>(step.frame);
    if (seen_.size() < count) seen_.resize(count, step.modifiers);
    varies_ = varies_ || seen_[count - 1] != step.modifiers;
}

bool PushForecast::can_afford(std::size_t side) {
    const std::size_t runs = PushMap::runs_for(side);
    if (side > max_map_side || runs * static_cast<std::size_t>(scenario_.frames) > max_map_samples) return false;
    if (run_cost_ == 0) {
        const std::uint64_t before = budget_.spent();
        const Route still;
        Trial(scenario_, still, budget_).skip_to(scenario_.frames);
        run_cost_ = budget_.spent() - before;
    }
    return runs * run_cost_ <= 4 * wasted_;
}

void PushForecast::add_wasted(std::uint64_t work) {
    wasted_ += work;
    if (!varies_ || !can_afford(next_side_)) return;
    map_.emplace(scenario_, area_, next_side_, budget_);
    next_side_ *= 2;
}

}  // namespace argand::solver
