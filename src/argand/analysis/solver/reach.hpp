#pragma once

#include "argand/analysis/solver/bitmap.hpp"
#include "argand/analysis/solver/hazards.hpp"

namespace argand::solver {

/// An over-estimate of where a player who has not been hit can be, as cells of a grid. If it runs empty, nobody is
/// left.
///
/// A move from a cell is dropped only when one threat hits every point of the cell that makes that move, by the game's
/// own swept test. Any other move marks every cell in which it could end.
class Reach {
public:
    /// A fast step is `fineness` cells long, from 1 to 60. At first nobody is anywhere.
    explicit Reach(int fineness);

    void add(cmplx pos);
    void add_everywhere();
    /// Goes through one frame.
    void advance(std::span<const Threat> threats);

    [[nodiscard]] bool empty() const { return rows_.first >= rows_.stop; }
    [[nodiscard]] bool contains(cmplx pos) const;
    [[nodiscard]] std::size_t cell_count() const { return cells_.count(rows_); }
    /// The centres of about `count` of the cells, from all over the set.
    [[nodiscard]] std::vector<cmplx> sample(std::size_t count) const;
    /// The work of the last `advance`.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    using Range = Bitmap::Range;

    [[nodiscard]] int cell_at(double coordinate) const;
    [[nodiscard]] Range cells_between(double min, double max, Range within) const;
    [[nodiscard]] cmplx centre_of(int x, int y) const;
    void shrink(std::span<const Threat> threats);
    void remove_hit(Bitmap& cells, const Sweep& threat, Input input, Range rows);
    void find_open_cells(Range rows);
    void make_move(std::size_t move, Range to_rows);
    void stop_at_edges(Range rows);

    int fineness_;
    double size_;          // Of a cell.
    Range inner_columns_;  // The player's bounds. Around them lies room for the steps that the bounds cut short.
    Range inner_rows_;
    Range rows_;  // Those of `cells_` that hold anything.
    Bitmap cells_;
    Bitmap next_;
    Bitmap open_;  // Where a step could end that has not been marked yet.
    Bitmap movers_;
    std::vector<Sweep> cores_;
    std::uint64_t work_ = 0;
};

}  // namespace argand::solver
