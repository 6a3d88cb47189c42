#pragma once

#include <optional>

#include "argand/analysis/solver/cell_grid.hpp"
#include "argand/analysis/solver/hazards.hpp"

namespace argand::solver {

/// An over-estimate of where a player who has not been hit can be, as cells of a grid. If it runs empty, nobody is
/// left.
///
/// A move from a cell is dropped only when one threat hits every point of the cell that makes that move, by the game's
/// own swept test. Any other move marks every cell in which it could end.
class Reach {
public:
    /// At first it is empty. The grid must cover every place that a player can come to while it is in use.
    Reach(const Movement& movement, const CellGrid& grid);

    /// Adds all the cells that overlap `area`.
    void add(Area area);
    /// Goes through one frame. The grid must have been made for a step as long as this one.
    void advance(std::span<const Threat> threats, const PlayerModifiers& modifiers = {});

    [[nodiscard]] bool empty() const { return rows_.first >= rows_.stop; }
    [[nodiscard]] bool contains(cmplx pos) const;
    [[nodiscard]] std::size_t cell_count() const { return cells_.count(rows_); }
    /// The centres of about `count` of the cells, from all over the set.
    [[nodiscard]] std::vector<cmplx> sample(std::size_t count) const;
    /// The work of the last `advance`.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    using Range = Bitmap::Range;

    void shrink(std::span<const Threat> threats);
    void remove_hit(Bitmap& cells, const CellGrid& grid, const Sweep& threat, std::optional<std::size_t> move,
                    Range rows);
    void find_open_cells(Range rows);
    void make_move(std::size_t move, Range to_rows);
    void stop_at_edges(Range rows);

    Movement movement_;
    CellGrid grid_;       // Of `cells_` and `movers_`.
    CellGrid next_grid_;  // Of `next_` and `open_`.
    Range rows_;          // Those of `cells_` that hold anything.
    Bitmap cells_;
    Bitmap next_;
    Bitmap open_;               // Where a step could end that has not been marked yet.
    Bitmap movers_;             // The cells from which the present move is safe.
    std::vector<Sweep> cores_;  // The threats, shrunk.
    std::uint64_t work_ = 0;
};

}  // namespace argand::solver
