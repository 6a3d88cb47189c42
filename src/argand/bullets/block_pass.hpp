#pragma once

#include "argand/bullets/collisions.hpp"

namespace argand {

/// One frame's work on a block: its kernels, then the exact tests of the few rows that they flag. It changes nothing
/// but that block, the records of its rows and its PassResults, so passes over different blocks can run side by side.
class BlockPass {
public:
    BlockPass(const PoolStore& pool, const StepContext& context, PassResults& results);
    /// Steps the blocks that move by a path, which runs the author's code, or all the others.
    void operator()(std::span<Block* const> blocks, bool paths) const;
    /// Every other frame goes backwards, and so begins with what is still in the cache.
    [[nodiscard]] bool goes_backwards() const { return shared_.frame % 2 != 0; }

private:
    void step(Block& block, const Block* next) const;
    void step_those_awake(Block& block, const Block* next) const;
    void let_doze(Block& block) const;
    void list_due(Block& block) const;
    void make_due(const Block& block, const RowList& rows) const;
    void leave_to_edges(const Block& block, const RowList& crossed) const;
    void meet_targets(const Block& block) const;
    [[nodiscard]] Sweep sweep_of(const Block& block, std::uint32_t row, std::span<const Contact> contacts) const;
    void list_threats(const Block& block, double range, std::span<const Contact> contacts) const;
    void handle_crossing(Block& block, std::uint32_t row, bool may_cull) const;

    const PoolStore& pool_;
    const PoolShared& shared_;
    const StepContext& context_;
    PassResults& results_;
    Collisions collisions_;
    double graze_;
    double range_;          // From the player's new place to any hitbox that can matter.
    double player_travel_;  // Since the last pass, jumps included.
    bool may_doze_;         // Whether rows may doze.
};

}  // namespace argand
