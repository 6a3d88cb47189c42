#include "argand/analysis/solver/reach.hpp"

#include <algorithm>
#include <optional>

namespace argand::solver {
namespace {

// Covers the rounding of a player's position, which stays below this for far longer than any run.
constexpr double slack = 1e-6;

// What is left of a shape when everything within `depth` of its outline is taken away.
std::optional<Hitbox> core_of(Hitbox shape, double depth) {
    if (shape.radius > depth) return Hitbox{shape.half_size, shape.radius - depth, shape.offset};
    const cmplx half = shape.half_size - (depth - shape.radius) * cmplx(1, 1);
    if (half.real() <= 0 || half.imag() <= 0) return std::nullopt;
    return Hitbox{half, 0, shape.offset};
}

// The numbers of cells by which a step of this many can move a point.
Bitmap::Range shifts_of(double cells) {
    return {static_cast<int>(std::floor(cells + 1e-9)), static_cast<int>(std::ceil(cells - 1e-9)) + 1};
}

Bitmap::Range grown(Bitmap::Range range, int by) { return {range.first - by, range.stop + by}; }

}  // namespace

Reach::Reach(int fineness)
    : fineness_(fineness),
      size_(player_speed / fineness),
      inner_columns_{cell_at(player_margin), cell_at(field_width - player_margin) + 1},
      inner_rows_{cell_at(player_margin), cell_at(field_height - player_margin) + 1},
      cells_(inner_columns_.stop + 2 * fineness, inner_rows_.stop + 2 * fineness),
      next_(cells_),
      open_(cells_),
      movers_(cells_) {}

int Reach::cell_at(double coordinate) const {
    return static_cast<int>(std::floor((coordinate - player_margin) / size_)) + 2 * fineness_;
}

Bitmap::Range Reach::cells_between(double min, double max, Range within) const {
    return {std::max(cell_at(clamp(min, 0, field_height)), within.first),
            std::min(cell_at(clamp(max, 0, field_height)) + 1, within.stop)};
}

cmplx Reach::centre_of(int x, int y) const {
    return cmplx(x - 2 * fineness_ + 0.5, y - 2 * fineness_ + 0.5) * size_ + cmplx(player_margin, player_margin);
}

void Reach::add(cmplx pos) {
    const int x = cell_at(pos.real()), y = cell_at(pos.imag());
    cells_.add({x, x + 1}, y);
    rows_ = empty() ? Range{y, y + 1} : Range{std::min(rows_.first, y), std::max(rows_.stop, y + 1)};
}

void Reach::add_everywhere() {
    rows_ = inner_rows_;
    for (int y = rows_.first; y < rows_.stop; ++y) cells_.add(inner_columns_, y);
}

bool Reach::contains(cmplx pos) const {
    for (const double x : {-slack, slack})
        for (const double y : {-slack, slack})
            if (cells_.has(cell_at(pos.real() + x), cell_at(pos.imag() + y))) return true;
    return false;
}

std::vector<cmplx> Reach::sample(std::size_t count) const {
    std::vector<cmplx> places;
    const std::size_t every = cell_count() / count + 1;
    std::size_t seen = 0;
    for (int y = rows_.first; y < rows_.stop; ++y)
        for (Range rest = inner_columns_; (rest.first = cells_.next(rest, y)) < rest.stop; ++rest.first)
            if (seen++ % every == 0) places.push_back(centre_of(rest.first, y));
    return places;
}

// No point of a cell is farther from its centre than half a diagonal, before or after a step. So if the centre touches
// a threat that has been shrunk by that much, every point touches the whole one.
void Reach::shrink(std::span<const Threat> threats) {
    cores_.clear();
    for (const Threat& threat : threats)
        if (const auto core = core_of(threat.sweep.shape, size_ / std::numbers::sqrt2 + slack))
            cores_.emplace_back(threat.sweep).shape = *core;
}

// A gap changes no faster than the player's place, which settles a run of cells with each test.
void Reach::remove_hit(Bitmap& cells, const Sweep& threat, Input input, Range rows) {
    const Bound bound = bound_of(threat);
    const double radius = bound.radius + (input == Input() ? 0 : player_speed);
    const Range columns = cells_between(bound.centre.real() - radius, bound.centre.real() + radius, inner_columns_);
    rows = cells_between(bound.centre.imag() - radius, bound.centre.imag() + radius, rows);
    work_ += 20;
    for (int y = rows.first; y < rows.stop; ++y, work_ += 3) {
        for (Range rest = columns; (rest.first = cells.next(rest, y)) < rest.stop;
             work_ += threat.is_plain() ? 25 : 400) {
            const cmplx centre = centre_of(rest.first, y);
            const double found = gap(threat, centre, player_step(centre, input));
            const double sure = std::min(found < 0 ? std::min(-found, threat.shape.radius) : found, field_width);
            const int stop = std::min(rest.first + 1 + static_cast<int>(sure / size_), rest.stop);
            if (found < 0) cells.remove({rest.first, stop}, y);
            rest.first = stop;
        }
    }
}

void Reach::find_open_cells(Range rows) {
    for (int y = rows.first; y < rows.stop; ++y) open_.add(grown(inner_columns_, fineness_), y);
    const Range inner{std::max(rows.first, inner_rows_.first), std::min(rows.stop, inner_rows_.stop)};
    for (const Sweep& core : cores_)
        if (core.end == 1) remove_hit(open_, {core.shape, core.to, core.to}, {}, inner);
}

void Reach::make_move(std::size_t move, Range to_rows) {
    const Range dxs = shifts_of(player_strides[move].real() / size_),
                dys = shifts_of(player_strides[move].imag() / size_);
    const auto each_shift = [&](auto visit) {
        for (int dy = dys.first; dy < dys.stop; ++dy)
            for (int dx = dxs.first; dx < dxs.stop; ++dx, work_ += cells_.words_in(to_rows) / 2) visit(dx, dy);
    };
    // Only the cells from which this move could reach something new need the test.
    each_shift([&](int dx, int dy) { movers_.add_moved(open_, -dx, -dy, rows_); });
    movers_.keep_shared(cells_, rows_);
    for (const Sweep& core : cores_) remove_hit(movers_, core, player_moves[move], rows_);
    each_shift([&](int dx, int dy) { next_.add_moved(movers_, dx, dy, to_rows); });
    movers_.clear(rows_);
    open_.remove_all(next_, to_rows);
    work_ += cells_.words_in(to_rows);
}

void Reach::stop_at_edges(Range rows) {
    for (int y = rows.first; y < rows.stop; ++y) {
        const auto fold = [&](Range outside, int edge) {
            if (next_.next(outside, y) < outside.stop) next_.add({edge, edge + 1}, y);
            next_.remove(outside, y);
        };
        fold({0, inner_columns_.first}, inner_columns_.first);
        fold({inner_columns_.stop, inner_columns_.stop + fineness_}, inner_columns_.stop - 1);
    }
    for (int y = rows.first; y < rows.stop; ++y) {
        const int edge = std::clamp(y, inner_rows_.first, inner_rows_.stop - 1);
        if (edge == y) continue;
        next_.add_row(y, edge);
        next_.clear({y, y + 1});
    }
}

void Reach::advance(std::span<const Threat> threats) {
    work_ = 0;
    if (empty()) return;
    const Range to_rows = grown(rows_, fineness_);
    shrink(threats);
    find_open_cells(to_rows);
    for (std::size_t move = 0; move < move_count; ++move) make_move(move, to_rows);
    stop_at_edges(to_rows);
    cells_.clear(rows_);
    std::swap(cells_, next_);
    rows_ = to_rows;
    while (!empty() && cells_.count({rows_.first, rows_.first + 1}) == 0) ++rows_.first;
    while (!empty() && cells_.count({rows_.stop - 1, rows_.stop}) == 0) --rows_.stop;
}

}  // namespace argand::solver
