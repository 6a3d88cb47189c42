#include "argand/analysis/solver/cell_grid.hpp"

#include <algorithm>

namespace argand::solver {
namespace {

// A whole number of cells makes a step, so that a set of cells spreads no faster than the player does.
double wanted_cell_size(double top_speed, int fineness) {
    return top_speed / (fineness * std::max(std::round(top_speed / 5), 1.0));
}

// The limit is that of a square of 1,000 units, for a player with a speed of 5.
double affordable_cell_size(Area area, double top_speed, int fineness, double longest_step) {
    const cmplx with_border = area.size() + 4 * cmplx(longest_step, longest_step);
    const double size = std::sqrt(with_border.real() * with_border.imag()) / (200 * fineness);
    return size > top_speed ? size : top_speed / std::floor(top_speed / size);
}

}  // namespace

CellGrid::CellGrid(Area area, double speed, int fineness, double longest_step)
    : area_(area),
      cell_size_(std::max(wanted_cell_size(speed, fineness),
                          affordable_cell_size(area, speed, fineness, std::max(speed, longest_step)))),
      coarsened_(cell_size_ > wanted_cell_size(speed, fineness)),
      step_cells_(shifts_of(std::max(speed, longest_step)).stop) {  // With one for the drift of the lines.
    move_to(area.min);
}

void CellGrid::move_to(cmplx origin) {
    origin_ = origin;
    columns_ = {border(), cell_at(area_.max.real() - origin.real()) + 1};
    rows_ = {border(), cell_at(area_.max.imag() - origin.imag()) + 1};
}

CellGrid CellGrid::pushed(cmplx push) const {
    const auto within_a_cell = [this](double lead) { return lead - std::floor(lead / cell_size_) * cell_size_; };
    const cmplx lead = area_.min - origin_ - push;
    CellGrid next = *this;
    if (push != 0) next.move_to(area_.min - cmplx(within_a_cell(lead.real()), within_a_cell(lead.imag())));
    return next;
}

CellGrid::Range CellGrid::shifts_of(double length) const {
    constexpr double rounding = 1e-11;  // Of a stride, on the largest field.
    return {static_cast<int>(std::floor((length + rounding) / cell_size_)),
            static_cast<int>(std::ceil((length - rounding) / cell_size_)) + 1};
}

int CellGrid::cell_at(double offset) const {
    constexpr double far_outside = 1e9;
    return static_cast<int>(std::floor(clamp(offset / cell_size_, -far_outside, far_outside))) + border();
}

CellGrid::Range CellGrid::overlap(double min_offset, double max_offset, Range cells) const {
    return Range{cell_at(min_offset), cell_at(max_offset) + 1}.within(cells);
}

}  // namespace argand::solver
