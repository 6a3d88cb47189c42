#include "argand/analysis/solver/reach.hpp"

#include <algorithm>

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

Area square_about(cmplx centre, double radius) {
    return {centre - cmplx(radius, radius), centre + cmplx(radius, radius)};
}

}  // namespace

Reach::Reach(const Movement& movement, const CellGrid& grid)
    : movement_(movement),
      grid_(grid),
      next_grid_(grid),
      cells_(grid.make_bitmap()),
      next_(cells_),
      open_(cells_),
      movers_(cells_) {}

void Reach::add(Area area) {
    const Range rows = grid_.rows_of(area);
    for (int y = rows.first; y < rows.stop; ++y) cells_.add(grid_.columns_of(area), y);
    rows_ = empty() ? rows : Range{std::min(rows_.first, rows.first), std::max(rows_.stop, rows.stop)};
}

bool Reach::contains(cmplx pos) const {
    const Range columns = grid_.columns_of(square_about(pos, slack)), rows = grid_.rows_of(square_about(pos, slack));
    for (int y = rows.first; y < rows.stop; ++y)
        if (cells_.next(columns, y) < columns.stop) return true;
    return false;
}

std::vector<cmplx> Reach::sample(std::size_t count) const {
    std::vector<cmplx> places;
    const std::size_t every = cell_count() / count + 1;
    std::size_t seen = 0;
    for (int y = rows_.first; y < rows_.stop; ++y)
        for (Range rest = grid_.columns(); (rest.first = cells_.next(rest, y)) < rest.stop; ++rest.first)
            if (seen++ % every == 0) places.push_back(grid_.centre_of(rest.first, y));
    return places;
}

// No point of a cell is farther from its centre than half a diagonal, before or after a step. So if the centre touches
// a threat that has been shrunk by that much, every point touches the whole one.
void Reach::shrink(std::span<const Threat> threats) {
    cores_.clear();
    for (const Threat& threat : threats)
        if (const auto core = core_of(threat.sweep.shape, grid_.cell_size() / std::numbers::sqrt2 + slack))
            cores_.emplace_back(threat.sweep).shape = *core;
}

// A gap changes no faster than the player's place, so one test settles several cells in a row. With no move, the player
// stays where it is in spite of any push.
void Reach::remove_hit(Bitmap& cells, const CellGrid& grid, const Sweep& threat, std::optional<std::size_t> move,
                       Range rows) {
    const Bound bound = bound_of(threat);
    const Area near =
        square_about(bound.centre, bound.radius + (move && movement_.strides[*move] != 0 ? movement_.top_speed : 0));
    const Range columns = grid.columns_of(near);
    rows = grid.rows_of(near).within(rows);
    work_ += 20;
    for (int y = rows.first; y < rows.stop; ++y, work_ += 3) {
        for (Range rest = columns; (rest.first = cells.next(rest, y)) < rest.stop;
             work_ += threat.is_plain() ? 25 : 400) {
            const cmplx centre = grid.centre_of(rest.first, y);
            const double found = gap(threat, centre, move ? movement_.step(centre, *move) : centre);
            const double alike = (found < 0 ? std::min(-found, threat.shape.radius) : found) / grid.cell_size();
            const int stop = rest.first + 1 + static_cast<int>(std::min<double>(rest.stop - rest.first - 1, alike));
            if (found < 0) cells.remove({rest.first, stop}, y);
            rest.first = stop;
        }
    }
}

void Reach::find_open_cells(Range rows) {
    for (int y = rows.first; y < rows.stop; ++y) open_.add(next_grid_.columns().grown(grid_.step_cells()), y);
    for (const Sweep& core : cores_)
        if (core.end == 1) remove_hit(open_, next_grid_, {core.shape, core.to, core.to}, std::nullopt, rows);
}

void Reach::make_move(std::size_t move, Range to_rows) {
    const cmplx shift = movement_.strides[move] - next_grid_.drift_from(grid_);
    const Range dxs = grid_.shifts_of(shift.real()), dys = grid_.shifts_of(shift.imag());
    const auto each_shift = [&](auto visit) {
        for (int dy = dys.first; dy < dys.stop; ++dy)
            for (int dx = dxs.first; dx < dxs.stop; ++dx, work_ += cells_.words_in(to_rows) / 2) visit(dx, dy);
    };
    // Only the cells from which this move could reach something new need the test.
    each_shift([&](int dx, int dy) { movers_.add_moved(open_, -dx, -dy, rows_); });
    movers_.keep_shared(cells_, rows_);
    for (const Sweep& core : cores_) remove_hit(movers_, grid_, core, move, rows_);
    each_shift([&](int dx, int dy) { next_.add_moved(movers_, dx, dy, to_rows); });
    movers_.clear(rows_);
    open_.remove_all(next_, to_rows);
    work_ += cells_.words_in(to_rows);
}

// Moves whatever has landed in the grid's border to the nearest cell of its area.
void Reach::stop_at_edges(Range rows) {
    const Range inner_columns = next_grid_.columns(), inner_rows = next_grid_.rows();
    for (int y = rows.first; y < rows.stop; ++y) {
        const auto fold = [&](Range outside, int edge) {
            if (next_.next(outside, y) < outside.stop) next_.add({edge, edge + 1}, y);
            next_.remove(outside, y);
        };
        fold({0, inner_columns.first}, inner_columns.first);
        fold({inner_columns.stop, inner_columns.stop + grid_.border()}, inner_columns.stop - 1);
    }
    for (int y = rows.first; y < rows.stop; ++y) {
        const int edge = std::clamp(y, inner_rows.first, inner_rows.stop - 1);
        if (edge == y) continue;
        next_.add_row(y, edge);
        next_.clear({y, y + 1});
    }
}

void Reach::advance(std::span<const Threat> threats, const PlayerModifiers& modifiers) {
    work_ = 0;
    if (empty()) return;
    movement_.modify(modifiers);
    next_grid_ = grid_.pushed(movement_.modifiers.push);
    const Range to_rows = rows_.grown(grid_.step_cells());
    shrink(threats);
    find_open_cells(to_rows);
    for (std::size_t move = 0; move < move_count; ++move) make_move(move, to_rows);
    stop_at_edges(to_rows);
    cells_.clear(rows_);
    std::swap(cells_, next_);
    grid_ = next_grid_;
    rows_ = to_rows;
    while (!empty() && cells_.count({rows_.first, rows_.first + 1}) == 0) ++rows_.first;
    while (!empty() && cells_.count({rows_.stop - 1, rows_.stop}) == 0) --rows_.stop;
}

}  // namespace argand::solver
