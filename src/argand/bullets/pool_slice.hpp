#pragma once

#include <concepts>

#include "argand/bullets/rows.hpp"

namespace argand {

/// A walk through a part of a pool's firing order. No row may be dozing.
class PoolSlice {
public:
    /// One of `parts` that are about equally long.
    PoolSlice(const Records& records, const Rows& rows, std::size_t part, std::size_t parts)
        : records_(&records),
          rows_(&rows),
          first_page_(records.page_count() * part / parts),
          end_page_(records.page_count() * (part + 1) / parts),
          first_id_(part == 0 ? 0 : records.page(first_page_).front().id),
          end_id_(part + 1 == parts ? Ref::nobody : records.page(end_page_).front().id) {}

    /// Whether an id falls within it, whether or not a body has that id. Each id falls within one of the parts.
    [[nodiscard]] bool spans(std::uint64_t id) const { return id >= first_id_ && id < end_id_; }
    /// It holds no more bodies than this.
    [[nodiscard]] std::size_t capacity() const { return (end_page_ - first_page_) * Records::page_size; }

    /// Calls `visit(record, pos, vel)` for each body, oldest first; with its slot too, if `visit` takes that.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for_each(visit, first_page_, end_page_);
    }
    /// The same for some of its pages.
    template <class Visit>
    void for_each(Visit&& visit, std::size_t first, std::size_t end) const {
        const bool large = records_->page_count() * Records::page_size >= rows_beyond_the_cache;
        large ? walk<true>(visit, first, end) : walk<false>(visit, first, end);
    }

private:
    template <bool fetches, class Visit>
    void walk(Visit& visit, std::size_t first, std::size_t end) const;

    const Records* records_;
    const Rows* rows_;
    std::size_t first_page_;
    std::size_t end_page_;
    std::uint64_t first_id_;
    std::uint64_t end_id_;
};

// The rows of a page lie at random within a few blocks, which defeats the processor's own guesses. So each record
// asks the memory for the row of its fellow in the next page, and for its fellow in the page after that.
template <bool fetches, class Visit>
void PoolSlice::walk(Visit& visit, std::size_t first, std::size_t end) const {
    const auto state_of = [blocks = rows_->blocks().data()](RowId row) {
        return blocks[row / block_rows]->state(row % block_rows);
    };
    for (std::size_t page = first; page < end; ++page) {
        const Record* next = records_->page(std::min(page + 1, end_page_ - 1)).data();
        const Record* later = records_->page(std::min(page + 2, end_page_ - 1)).data();
        const std::span<const Record> records = records_->page(page);
        const Slot first_slot = records_->first_slot(page);
        for (const Record& record : records) {
            if constexpr (fetches) {
                const Cells soon = state_of(next->alive() ? next->row : 0);
                for (std::size_t column = 0; column < Block::state_columns; ++column) __builtin_prefetch(&soon[column]);
                __builtin_prefetch(later);
                ++next, ++later;
            }
            if (!record.alive()) continue;
            const Cells state = state_of(record.row);
            if constexpr (std::invocable<Visit&, const Record&, cmplx, cmplx, Slot>)
                visit(record, state.get(Block::pos), state.get(Block::vel),
                      first_slot + static_cast<Slot>(&record - records.data()));
            else
                visit(record, state.get(Block::pos), state.get(Block::vel));
        }
    }
}

}  // namespace argand
