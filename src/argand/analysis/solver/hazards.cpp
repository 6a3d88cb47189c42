#include "argand/analysis/solver/hazards.hpp"

#include <algorithm>
#include <numeric>

#include "argand/analysis/solver/move_lanes.hpp"

namespace argand::solver {
namespace {

constexpr int square_size = 16;
constexpr int columns = static_cast<int>(field_width) / square_size;
constexpr int rows = static_cast<int>(field_height) / square_size;
constexpr std::size_t large_square = columns * rows;
constexpr double largest_small = 14;
// Single precision is far better than this, so a gap that is farther from 0 has the right sign.
constexpr float doubt = 0.002F;

std::size_t band(float coordinate, int count) {
    return static_cast<std::size_t>(std::clamp(static_cast<int>(coordinate * (1.0F / square_size)), 0, count - 1));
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

void Hazards::arrange(std::span<const Threat> threats, double range) {
    threats_ = threats;
    range_ = static_cast<float>(range);
    unsorted_.resize(threats.size());
    squares_.resize(threats.size());
    starts_.assign(large_square + 3, 0);
    std::size_t count = 0;
    float small_reach = 0;
    for (std::uint32_t i = 0; i < threats.size(); ++i) {
        const Bound bound = bound_of(threats[i].sweep);
        const double reach = bound.radius + player_speed + range + doubt;
        if (!on_field(bound.centre, reach - player_margin)) continue;
        const Entry entry{static_cast<float>(bound.centre.real()), static_cast<float>(bound.centre.imag()),
                          static_cast<float>(reach), i};
        std::size_t square = large_square;
        if (bound.radius <= largest_small) {
            square = band(entry.y, rows) * columns + band(entry.x, columns);
            small_reach = std::max(small_reach, entry.reach);
        }
        ++starts_[square + 2];
        unsorted_[count] = entry;
        squares_[count++] = static_cast<std::uint16_t>(square);
    }
    small_reach_ = small_reach;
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
    const std::size_t left = band(x - small_reach_, columns), right = band(x + small_reach_, columns);
    for (std::size_t row = band(y - small_reach_, rows), last = band(y + small_reach_, rows); row <= last; ++row)
        gather(row * columns + left, row * columns + right + 1, pos);
    gather(large_square, large_square + 1, pos);
}

float Hazards::exact_gap(cmplx pos, Input input) const {
    double min = range_;
    for (const std::uint32_t threat : std::span(near_).first(near_count_))
        min = std::min(min, gap(threats_[threat].sweep, pos, player_step(pos, input)));
    return min < 0 ? -doubt : static_cast<float>(min);
}

// The lanes take a threat in one piece. Their gap, less what that may cost, is a lower bound, and does well enough
// where it is wide.
void Hazards::meet_in_pieces(const Sweep& threat, cmplx pos, Gaps& gaps) const {
    const cmplx before = pos - threat.from.pos, after = pos - threat.to.pos;
    const double radius = std::sqrt(std::max(length_squared(before), length_squared(after))) + player_speed;
    const bool whole = threat.start == 0 && threat.end == 1;
    const auto error = static_cast<float>(whole ? arc_error(threat.turn, radius, distance(before, after) + player_speed)
                                                : field_height + player_speed);
    MoveLanes lanes(pos, range_ + error);
    lanes.meet(threat);
    for (std::size_t move = 0; move < move_count; ++move) {
        const float min = lanes.gap(move) - error;
        if (min >= gaps[move] - doubt / 2) continue;
        const auto exact = [&] { return static_cast<float>(gap(threat, pos, player_step(pos, player_moves[move]))); };
        gaps[move] = std::min(gaps[move], min > 16 * error ? min : exact());
    }
}

Hazards::Gaps Hazards::gaps_from(cmplx pos) {
    Gaps gaps;
    gaps.fill(range_);
    gather(pos);
    if (near_count_ == 0) return gaps;
    MoveLanes lanes(pos, range_);
    const std::span near = std::span(near_).first(near_count_);
    bool all_plain = true;
    for (const std::uint32_t threat : near)
        threats_[threat].sweep.is_plain() ? lanes.meet(threats_[threat].sweep) : void(all_plain = false);
    for (std::size_t move = 0; move < move_count; ++move) gaps[move] = lanes.gap(move);
    if (!all_plain)
        for (const std::uint32_t threat : near)
            if (!threats_[threat].sweep.is_plain()) meet_in_pieces(threats_[threat].sweep, pos, gaps);
    for (std::size_t move = 0; move < move_count; ++move)
        if (std::abs(gaps[move]) < doubt) gaps[move] = exact_gap(pos, player_moves[move]);
    return gaps;
}

}  // namespace argand::solver
