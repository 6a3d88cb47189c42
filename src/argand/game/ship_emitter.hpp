#pragma once

#include "argand/world/actor_control.hpp"
#include "argand/world/world.hpp"

namespace argand::game {

/// An unseen actor that rides on the ship, for the ship's tasks to fire from. A ship with no task has none.
class ShipEmitter {
public:
    explicit ShipEmitter(World& world) : world_(&world) {}

    [[nodiscard]] const Actor& actor() {
        if (actor_.alive()) return actor_;
        actor_ = world_->add(PoolKind::actors, {.type = actors::unseen, .keep = true}, world_->player().pos);
        set_players(actor_, true);
        rejoin_ship();
        return actor_;
    }

    /// After motion. The ship may have jumped, or a task may have given the emitter another move.
    void rejoin_ship() const {
        if (!actor_.alive()) return;
        actor_.set_pos(world_->player().pos);
        actor_.set_move(move_orbit(Player(*world_)));
    }

private:
    World* world_;
    Actor actor_;
};

}  // namespace argand::game
