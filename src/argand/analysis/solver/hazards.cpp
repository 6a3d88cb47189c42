#include "argand/analysis/solver/hazards.hpp"

#include <algorithm>
#include <numeric>

#include "argand/analysis/solver/move_lanes.hpp"

namespace argand::solver {
namespace {

// Rounding to single precision changes a gap by far less than the greater of these.
constexpr float min_doubt = 0.002F;
constexpr double doubt_per_radius = 1e-6;

// Every frame pays for every square, so a large field gets larger squares and not more of them.
double square_size_on(cmplx field) {
    constexpr double min_size = 16, max_squares = 4096;
    return std::max(min_size, std::sqrt(field.real() * field.imag() / max_squares));
}

}  // namespace

double least_gap(std::span<const Threat> threats, cmplx from, cmplx to, double limit) {
    const double step = distance(from, to);
    for (const Threat& threat : threats) {
        const Bound bound = bound_of(threat.sweep);
        const double reach = bound.radius + step + std::max(limit, 0.0);
        if (length_squared(bound.centre - from) <= reach * reach) limit = std::min(limit, gap(threat.sweep, from, to));
    }
    return limit;
}

Hazards::Hazards(const Movement& movement)
    : movement_(movement),
      square_size_(square_size_on(movement.field)),
      squares_a_unit_(static_cast<float>(1 / square_size_)),
      columns_(static_cast<std::size_t>(std::ceil(movement.field.real() / square_size_))),
      rows_(static_cast<std::size_t>(std::ceil(movement.field.imag() / square_size_))) {}

// The column or the row, among `count`, that is nearest to a coordinate.
std::size_t Hazards::band(float coordinate, std::size_t count) const {
    return static_cast<std::size_t>(
        std::clamp(static_cast<int>(coordinate * squares_a_unit_), 0, static_cast<int>(count) - 1));
}

void Hazards::arrange(std::span<const Threat> threats, double range) {
    threats_ = threats;
    range_ = static_cast<float>(range);
    unsorted_.resize(threats.size());
    squares_.resize(threats.size());
    starts_.assign(large_square() + 3, 0);
    std::size_t count = 0;
    const double largest_small = square_size_ * 7 / 8 + movement_.spec.hit_radius;
    double largest = 0;
    float small_reach = 0;
    for (std::uint32_t i = 0; i < threats.size(); ++i) {
        const Bound bound = bound_of(threats[i].sweep);
        const double reach = bound.radius + movement_.top_speed + range + min_doubt;
        if (!movement_.bounds.contains(bound.centre, reach)) continue;
        largest = std::max(largest, bound.radius);
        const Entry entry{static_cast<float>(bound.centre.real()), static_cast<float>(bound.centre.imag()),
                          static_cast<float>(reach), i};
        std::size_t square = large_square();
        if (bound.radius <= largest_small) {
            square = band(entry.y, rows_) * columns_ + band(entry.x, columns_);
            small_reach = std::max(small_reach, entry.reach);
        }
        ++starts_[square + 2];
        unsorted_[count] = entry;
        squares_[count++] = static_cast<std::uint16_t>(square);
    }
    small_reach_ = small_reach;
    doubt_ = std::max(min_doubt, static_cast<float>(largest * doubt_per_radius));
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(count);
    near_.resize(count);
    for (std::size_t i = 0; i < count; ++i) entries_[starts_[squares_[i] + 1U]++] = unsorted_[i];
}

void Hazards::gather(std::size_t first, std::size_t stop, cmplx pos) {
    const auto x = static_cast<float>(pos.real()), y = static_cast<float>(pos.imag());
    std::size_t count = near_count_;
    for (std::size_t i = starts_[first], end = starts_[stop]; i < end; ++i) {
        const Entry& entry = entries_[i];
        const float dx = entry.x - x, dy = entry.y - y;
        near_[count] = entry.threat;
        count += dx * dx + dy * dy <= entry.reach * entry.reach ? 1 : 0;
    }
    near_count_ = count;
}

void Hazards::gather(cmplx pos) {
    near_count_ = 0;
    const auto x = static_cast<float>(pos.real()), y = static_cast<float>(pos.imag());
    const std::size_t left = band(x - small_reach_, columns_), right = band(x + small_reach_, columns_);
    for (std::size_t row = band(y - small_reach_, rows_), last = band(y + small_reach_, rows_); row <= last; ++row)
        gather(row * columns_ + left, row * columns_ + right + 1, pos);
    gather(large_square(), large_square() + 1, pos);
}

float Hazards::exact_gap(cmplx pos, std::size_t move) const {
    double smallest = range_;
    for (const std::uint32_t threat : std::span(near_).first(near_count_))
        smallest = std::min(smallest, gap(threats_[threat].sweep, pos, movement_.step(pos, move)));
    return smallest < 0 ? -doubt_ : static_cast<float>(smallest);
}

// The lanes take a threat in one piece that lasts the whole frame. That is wrong by at most the bulge of its arc and,
// if it lasts less long, by the player's step. Their gap less that error is a lower bound, which will do if it is wide.
void Hazards::meet_in_pieces(const Sweep& threat, cmplx pos, Gaps& gaps) const {
    const cmplx before = pos - threat.from.pos, after = pos - threat.to.pos;
    const double speed = movement_.top_speed;
    const double radius = std::sqrt(std::max(length_squared(before), length_squared(after))) + speed;
    const bool whole = threat.start == 0 && threat.end == 1;
    const auto error =
        static_cast<float>(arc_error(threat.turn, radius, distance(before, after) + speed) + (whole ? 0 : speed));
    MoveLanes lanes(movement_, pos, range_ + error);
    lanes.meet(threat);
    for (std::size_t move = 0; move < move_count; ++move) {
        const float at_least = lanes.gap(move) - error;
        if (at_least >= gaps[move] - doubt_ / 2) continue;
        const auto exact = [&] { return static_cast<float>(gap(threat, pos, movement_.step(pos, move))); };
        gaps[move] = std::min(gaps[move], at_least > 16 * error ? at_least : exact());
    }
}

Hazards::Gaps Hazards::gaps_from(cmplx pos) {
    Gaps gaps;
    gaps.fill(range_);
    gather(pos);
    if (near_count_ == 0) return gaps;
    MoveLanes lanes(movement_, pos, range_);
    const std::span near = std::span(near_).first(near_count_);
    bool all_plain = true;
    for (const std::uint32_t threat : near)
        threats_[threat].sweep.is_plain() ? lanes.meet(threats_[threat].sweep) : void(all_plain = false);
    for (std::size_t move = 0; move < move_count; ++move) gaps[move] = lanes.gap(move);
    if (!all_plain)
        for (const std::uint32_t threat : near)
            if (!threats_[threat].sweep.is_plain()) meet_in_pieces(threats_[threat].sweep, pos, gaps);
    for (std::size_t move = 0; move < move_count; ++move)
        if (std::abs(gaps[move]) < doubt_) gaps[move] = exact_gap(pos, move);
    return gaps;
}

}  // namespace argand::solver
