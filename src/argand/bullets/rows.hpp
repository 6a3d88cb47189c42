#pragma once

#include <span>
#include <vector>

#include "argand/bullets/kernels.hpp"
#include "argand/bullets/records.hpp"

namespace argand {

/// A pool's columns: blocks that never move or grow, so that growth costs no copying. It keeps each record's `row`.
class Rows {
public:
    Rows(Records& records, const Kernels& kernels) : records_(&records), kernels_(&kernels) {}

    /// The block of a row, with that row awake.
    [[nodiscard]] Block& block(RowId row) const {
        Block& block = block_as_it_is(row);
        if (row % block_rows < block.dozing) [[unlikely]]
            wake(block);
        return block;
    }
    [[nodiscard]] Block& block_as_it_is(RowId row) const { return *blocks_[row / block_rows]; }
    [[nodiscard]] Cells state(RowId row) const { return block(row).state(row % block_rows); }
    [[nodiscard]] std::uint32_t& tag(RowId row) const { return block_as_it_is(row).tags[row % block_rows]; }
    [[nodiscard]] Motion read(RowId row) const { return block(row).read(row % block_rows); }
    /// Every block, by its index.
    [[nodiscard]] std::span<const OwnedBlock> blocks() const { return blocks_; }
    /// The blocks that may hold rows.
    [[nodiscard]] std::span<Block* const> in_use() const { return in_use_; }

    [[nodiscard]] RowId insert(Bucket bucket, const Motion& motion, std::uint32_t tag, int due, double reach) {
        Block* block = open_[bucket.index()];
        if (block == nullptr || block->count == block_rows) [[unlikely]]
            block = &add_block(bucket);
        const std::uint32_t row = block->count++;
        const std::size_t soon = (row + 2 * tile_rows) % block_rows;  // Each row asks for a share of a later tile.
        __builtin_prefetch(block->state_tiles() + soon * Block::state_columns, 1);
        __builtin_prefetch(block->term_tiles() + soon * block->columns, 1);
        block->tags[row] = tag;
        block->set_due(row, due);
        block->reach = reach > block->reach ? reach : block->reach;
        block->write(row, motion);
        return block->index * block_rows + row;
    }

    /// Fills the row's place with the block's last. Threads may do this to different blocks at once.
    void remove(Block& block, std::uint32_t row) const {
        if (row != --block.count) copy(block, block.count, block, row);
    }
    /// Removes a row and marks its record as dead, which the Records must then be told to `note_erased`.
    void cull(Block& block, std::uint32_t row) const {
        (*records_)[block.tags[row] & tag::slot].row = Record::none;
        remove(block, row);
    }
    void remove(RowId row) const { remove(block(row), row % block_rows); }

    /// Asks the memory for a row's state and tag.
    void fetch(RowId row) const {
        const Block& block = block_as_it_is(row);
        __builtin_prefetch(&block);
        __builtin_prefetch(&block.tags[row % block_rows]);
        __builtin_prefetch(&block.due[row % block_rows]);
        for (std::size_t i = 0; i < Block::state_columns; ++i) __builtin_prefetch(&block.state(row % block_rows)[i]);
    }
    /// Asks the memory for the records that will change if these rows trade places with the block's last.
    void fetch_records(const Block& block, const RowList& rows) const {
        for (std::uint32_t i = 0; i < rows.count; ++i)
            for (const std::uint32_t row : {std::uint32_t{rows.rows[i]}, block.count - 1 - i})
                __builtin_prefetch(&(*records_)[block.tags[row] & tag::slot], 1);
    }

    /// Lets all but these rows doze, and moves these to the end.
    void doze(Block& block, const RowList& active) const;
    void wake(Block& block) const;

    /// A spare block with this as its one row, for running a kernel on a copy.
    [[nodiscard]] Block& scratch_block(const Motion& motion) const;

    /// Frees empty blocks and joins sparse neighbours.
    void compact();

private:
    void copy(const Block& source, std::uint32_t from, Block& destination, std::uint32_t to) const {
        const Cells old_state = source.state(from), new_state = destination.state(to);
        const Cells old_terms = source.terms(from), new_terms = destination.terms(to);
        for (std::size_t i = 0; i < Block::state_columns; ++i) new_state[i] = old_state[i];
        for (std::size_t i = 0, n = source.columns; i < n; ++i) new_terms[i] = old_terms[i];
        destination.due[to] = source.due[from];
        destination.tags[to] = source.tags[from];
        update_record(destination, to);
    }
    void update_record(const Block& block, std::uint32_t row) const {
        (*records_)[block.tags[row] & tag::slot].row = block.index * block_rows + row;
    }
    void swap(Block& block, std::uint32_t a, std::uint32_t b) const;
    Block& add_block(Bucket bucket);
    void join(Block& into, Block& from) const;

    Records* records_;
    const Kernels* kernels_;
    mutable std::array<OwnedBlock, law_count> scratch_{};
    std::vector<OwnedBlock> blocks_;
    std::vector<Block*> in_use_;
    std::array<std::vector<Block*>, law_count> spare_;
    std::array<Block*, Bucket::count> open_{};  // Where each bucket's next row goes.
};

}  // namespace argand
