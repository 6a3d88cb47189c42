#include "argand/bullets/rows.hpp"

#include <algorithm>

namespace argand {

OwnedBlock make_block(Law law) {
    const std::size_t columns = term::count(law), cells = (Block::state_columns + columns) * block_rows;
    Block& block =
        *new (::operator new(sizeof(Block) + cells * sizeof(double), std::align_val_t{alignof(Block)})) Block;
    block.bucket.law = law;
    block.columns = static_cast<std::uint8_t>(columns);
    std::uninitialized_fill_n(block.state_tiles(), cells, 0.0);
    return OwnedBlock(&block);
}

Block& Rows::scratch_block(const Motion& motion) const {
    OwnedBlock& block = scratch_[static_cast<std::size_t>(motion.law)];
    if (block == nullptr) block = make_block(motion.law);
    block->count = 1;
    block->write(0, motion);
    return *block;
}

Block& Rows::add_block(Bucket bucket) {
    std::vector<Block*>& spare = spare_[static_cast<std::size_t>(bucket.law)];
    if (spare.empty()) {
        spare.push_back(blocks_.emplace_back(make_block(bucket.law)).get());
        spare.back()->index = static_cast<std::uint32_t>(blocks_.size() - 1);
    }
    Block& block = *spare.back();
    spare.pop_back();
    block.bucket = bucket;
    block.next_due = never;
    block.reach = 0;
    in_use_.push_back(&block);
    return *(open_[bucket.index()] = &block);
}

inline void Rows::swap(Block& block, std::uint32_t a, std::uint32_t b) const {
    const Cells state_a = block.state(a), state_b = block.state(b), terms_a = block.terms(a), terms_b = block.terms(b);
    for (std::size_t i = 0; i < Block::state_columns; ++i) std::swap(state_a[i], state_b[i]);
    for (std::size_t i = 0, n = block.columns; i < n; ++i) std::swap(terms_a[i], terms_b[i]);
    std::swap(block.due[a], block.due[b]);
    std::swap(block.tags[a], block.tags[b]);
    update_record(block, a);
    update_record(block, b);
}

void Rows::doze(Block& block, const RowList& active) const {
    fetch_records(block, active);
    std::uint32_t calm = block.count;
    for (std::uint32_t i = active.count; i-- > 0;)
        if (active.rows[i] != --calm) swap(block, active.rows[i], calm);
    block.dozing = calm / tile_rows * tile_rows;
    block.owed = 0;
}

void Rows::wake(Block& block) const {
    if (block.dozing == 0) return;
    (*kernels_)[block.bucket.law].catch_up(block);
    block.dozing = 0;
    block.next_due = 0;
}

void Rows::join(Block& into, Block& from) const {
    wake(from);
    for (std::uint32_t row = 0; row < from.count; ++row) copy(from, row, into, into.count++);
    from.count = 0;
    into.next_due = std::min(into.next_due, from.next_due);
    into.reach = std::max(into.reach, from.reach);
}

void Rows::compact() {
    for (const Block* block : in_use_) open_[block->bucket.index()] = nullptr;
    for (Block* block : in_use_) {
        Block*& before = open_[block->bucket.index()];
        if (block->count == 0) continue;
        if (before != nullptr && before->count + block->count <= block_rows)
            before->count < block->count ? join(*block, *before) : join(*before, *block);
        if (block->count > 0) before = block;
    }
    std::erase_if(in_use_, [this](Block* block) {
        if (block->count == 0) spare_[static_cast<std::size_t>(block->bucket.law)].push_back(block);
        return block->count == 0;
    });
}

}  // namespace argand
