#pragma once

#include "argand/bullets/pool.hpp"

namespace argand {

/// The exact tests of a pool's bodies against the player and the targets, on one frame.
class Collisions {
public:
    Collisions(const Pool& pool, const Surroundings& around, Findings& found)
        : pool_(pool),
          around_(around),
          found_(found),
          graze_(pool.realm_ == Realm::bullets ? graze_distance : 0),
          player_step_(around.player_from == around.player_to ? 0 : distance(around.player_from, around.player_to)) {}

    /// How near a hitbox must come to graze.
    [[nodiscard]] double graze() const { return graze_; }
    /// The length of the player's step.
    [[nodiscard]] double player_step() const { return player_step_; }

    /// Notes the first target that a leg of a body's step touches, and says whether there is one. The body's hitbox
    /// reaches no farther than `reach`.
    bool meet_targets(Slot slot, const Leg& leg, double reach) const;
    /// The part of a stopped body's leg that comes before its contact.
    [[nodiscard]] Sweep until_stopped(const Contact& contact) const;
    void meet_player(Slot slot, const Sweep& sweep) const;
    void list_threat(const Record& record, const Sweep& sweep) const {
        const Threat::Kind kind = pool_.realm_ == Realm::actors ? Threat::Kind::actor : Threat::Kind::bullet;
        around_.threats->emplace_back() = {sweep, kind, record.id, record.look.birth, pool_.site(record)};
    }
    /// All of these, for a body whose step the edges have cut.
    void meet_all(Slot slot, std::span<const Leg> legs) const;

private:
    const Pool& pool_;
    const Surroundings& around_;
    Findings& found_;
    double graze_;
    double player_step_;
};

}  // namespace argand
