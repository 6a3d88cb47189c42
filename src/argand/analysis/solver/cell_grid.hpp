#pragma once

#include "argand/analysis/solver/bitmap.hpp"
#include "argand/analysis/solver/moves.hpp"

namespace argand::solver {

/// Square cells that cover an area, with a border of spare cells for the steps that leave it.
///
/// `fineness`, from 1 to 60, is how many cells make up about five units or, for a slower player, one step. It also
/// limits the number of cells: an area that is far larger than a screen gets larger cells, not more of them.
class CellGrid {
public:
    using Range = Bitmap::Range;

    /// The cells suit a player of this speed, and the border also a step of `longest_step`.
    CellGrid(Area area, double speed, int fineness, double longest_step = 0);

    /// The grid of the next frame. Its lines go with a push, which therefore takes each cell to just one other.
    [[nodiscard]] CellGrid pushed(cmplx push) const;
    /// How far its lines lie from those of another grid. It is less than a cell.
    [[nodiscard]] cmplx drift_from(const CellGrid& other) const { return origin_ - other.origin_; }

    /// The side of a cell.
    [[nodiscard]] double cell_size() const { return cell_size_; }
    /// Whether the cells are larger than the fineness asks, because the area is.
    [[nodiscard]] bool is_coarsened() const { return coarsened_; }
    /// No step crosses more cells than this.
    [[nodiscard]] int step_cells() const { return step_cells_; }
    /// The cells of the area, without the border.
    [[nodiscard]] Range columns() const { return columns_; }
    [[nodiscard]] Range rows() const { return rows_; }
    /// The width of the border, in cells.
    [[nodiscard]] int border() const { return 2 * step_cells_; }
    /// An empty set of cells, border included, with room for however it is pushed.
    [[nodiscard]] Bitmap make_bitmap() const { return {columns_.stop + border() + 2, rows_.stop + border() + 2}; }

    /// The columns and the rows of the area that overlap `part`.
    [[nodiscard]] Range columns_of(Area part) const {
        return overlap(part.min.real() - origin_.real(), part.max.real() - origin_.real(), columns_);
    }
    [[nodiscard]] Range rows_of(Area part) const {
        return overlap(part.min.imag() - origin_.imag(), part.max.imag() - origin_.imag(), rows_);
    }
    [[nodiscard]] cmplx centre_of(int x, int y) const {
        return cmplx(x - border() + 0.5, y - border() + 0.5) * cell_size_ + origin_;
    }
    /// The numbers of cells by which a step of this length along one axis can move a point.
    [[nodiscard]] Range shifts_of(double length) const;

private:
    void move_to(cmplx origin);
    [[nodiscard]] int cell_at(double offset) const;
    [[nodiscard]] Range overlap(double min_offset, double max_offset, Range cells) const;

    Area area_;
    cmplx origin_;  // At the area's first corner, or less than a cell before it.
    double cell_size_;
    bool coarsened_;
    int step_cells_;
    Range columns_;
    Range rows_;
};

}  // namespace argand::solver
