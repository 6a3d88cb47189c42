#pragma once

#include "argand/bullets/pool_store.hpp"

namespace argand {

/// The exact tests of a pool's bodies against the player and the targets, on one frame.
class Collisions {
public:
    Collisions(const PoolStore& pool, const StepContext& context, PassResults& results)
        : pool_(pool),
          context_(context),
          results_(results),
          player_step_(context.player_from == context.player_to ? 0
                                                                : distance(context.player_from, context.player_to)) {}

    /// The length of the player's step.
    [[nodiscard]] double player_step() const { return player_step_; }

    /// Notes the first target that a leg of a body's step touches, and says whether there is one; or, if the body
    /// pierces, notes each of them and says no. The body's hitbox reaches no farther than `reach`.
    bool meet_targets(Slot slot, const Leg& leg, double reach) const;
    /// The part of a stopped body's leg that comes before its contact.
    [[nodiscard]] Sweep until_stopped(const Contact& contact) const;
    void meet_player(Slot slot, const Sweep& sweep) const;
    void list_threat(const Record& record, const Sweep& sweep) const {
        const Threat::Kind kind = pool_.kind_ == PoolKind::actors ? Threat::Kind::actor : Threat::Kind::bullet;
        context_.threats->emplace_back() = {context_.widened(sweep), kind, record.id, record.look.birth,
                                            pool_.site(record)};
    }
    /// All of these, for a body whose step the edges have cut.
    void meet_all(Slot slot, std::span<const Leg> legs) const;

private:
    const PoolStore& pool_;
    const StepContext& context_;
    PassResults& results_;
    double player_step_;
};

}  // namespace argand
