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

    CellGrid(Area area, double top_speed, int fineness);

    /// The side of a cell.
    [[nodiscard]] double cell_size() const { return cell_size_; }
    /// Whether the cells are larger than the fineness asks, because the area is.
    [[nodiscard]] bool is_coarsened() const { return coarsened_; }
    /// No step crosses more cells than this.
    [[nodiscard]] int step_cells() const { return step_cells_; }
    /// The cells of the area, without the border.
    [[nodiscard]] Range columns() const { return columns_; }
    [[nodiscard]] Range rows() const { return rows_; }
    /// An empty set of cells, border included.
    [[nodiscard]] Bitmap make_bitmap() const { return {columns_.stop + border(), rows_.stop + border()}; }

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
    [[nodiscard]] int border() const { return 2 * step_cells_; }
    [[nodiscard]] int cell_at(double offset) const;
    [[nodiscard]] Range overlap(double min_offset, double max_offset, Range cells) const;

    cmplx origin_;
    double cell_size_;
    bool coarsened_;
    int step_cells_;
    Range columns_;
    Range rows_;
};

}  // namespace argand::solver
