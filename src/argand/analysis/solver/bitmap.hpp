#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace argand::solver {

/// A set of the cells of a grid. Whole-grid operations touch only a band of rows.
class Bitmap {
public:
    /// From `first` up to, but not including, `stop`.
    struct Range {
        int first = 0;
        int stop = 0;

        [[nodiscard]] Range grown(int by) const { return {first - by, stop + by}; }
        [[nodiscard]] Range within(Range other) const {
            return {std::max(first, other.first), std::min(stop, other.stop)};
        }
    };

    Bitmap(int columns, int rows) : stride_((columns + 63) / 64), words_(index(0, rows + 2)) {}

    void add(Range columns, int y);
    void remove(Range columns, int y);
    /// The first member of a row within some columns, or `columns.stop`.
    [[nodiscard]] int next(Range columns, int y) const;
    [[nodiscard]] std::size_t count(Range rows) const;
    [[nodiscard]] std::size_t words_in(Range rows) const { return band(rows).size(); }

    void clear(Range rows);
    void keep_shared(const Bitmap& other, Range rows);
    void remove_all(const Bitmap& other, Range rows);
    void add_row(int from, int to);
    /// Within `rows`, adds the members of `other` moved by (dx, dy). None may leave the grid or come from outside it.
    void add_moved(const Bitmap& other, int dx, int dy, Range rows);

private:
    // A spare row lies above and below.
    [[nodiscard]] std::size_t index(int x, int y) const {
        const int word = (y + 1) * stride_ + x / 64;
        return static_cast<std::size_t>(word);
    }
    [[nodiscard]] std::span<std::uint64_t> band(Range rows);
    [[nodiscard]] std::span<const std::uint64_t> band(Range rows) const;
    template <class Change>
    void change(Range columns, int y, Change change_word);

    int stride_;
    std::vector<std::uint64_t> words_;
};

}  // namespace argand::solver
