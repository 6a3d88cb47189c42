#pragma once

#include <span>
#include <vector>

#include "argand/bullets/edges.hpp"
#include "argand/bullets/step_context.hpp"
#include "argand/bullets/target_grid.hpp"
#include "argand/world/body.hpp"

namespace argand {

struct WorldState;

/// The actors that stop bullets, the player's shots or lasers.
class Targets {
public:
    struct HitCount {
        int hits = 0;
        std::int64_t damage = 0;
        Impact impact{};  ///< The first of the last frame on which a task waited for one.
    };

    explicit Targets(WorldState& state) : state_(&state) {}

    void set_stops(Ref actor, Stops stops, Site site);
    [[nodiscard]] HitCount hit_count(Ref actor) const;
    /// Asks for the target's next Impact to be worked out and signalled.
    void await_impact(Ref actor);
    /// This frame's: of the shots and then of the bullets, each in the order of firing.
    [[nodiscard]] std::span<const Strike> strikes() const { return strikes_; }

    // The world's frame.
    void before_motion();
    /// The grid of those that stop the bullets or the shots, once the actors have moved; null if it is not needed.
    const TargetGrid* grid_for(PoolKind pool_kind);
    void count_contacts(PoolKind pool_kind);
    /// Those that stop lasers, at rest where they are now.
    std::span<const Sweep> laser_walls();

private:
    struct Entry {
        Ref actor;
        Stops stops;
        bool awaited = false;
        std::size_t first_leg = 0;
        std::size_t leg_count = 0;
        HitCount hit_count{};
    };

    /// A body that pierces, and a target that it touches.
    struct Overlap {
        PoolKind pool_kind;
        std::uint64_t body;
        std::uint64_t target;

        auto operator<=>(const Overlap&) const = default;
    };

    void drop_dead();
    void count(const Contact& contact, PoolKind pool_kind);
    /// The pool's contacts, with those of its piercing bodies that are new on this frame, in the order of firing.
    std::span<const Contact> with_new_piercings(PoolKind pool_kind);
    /// Null unless the target is born, alive, and stops such things.
    const Record* record_if_it_stops(Entry& entry, Stops things) const;
    bool fill_grid(Stops things, bool fine);

    WorldState* state_;
    std::vector<Entry> entries_;  // By id.
    std::vector<Leg> legs_;       // Of this frame's steps.
    std::vector<Entry*> in_grid_;
    TargetGrid grid_;
    std::vector<Sweep> laser_walls_;
    std::vector<Strike> strikes_;
    std::vector<Overlap> overlaps_;
    std::vector<Overlap> last_overlaps_;  // Of the frame before, sorted.
    std::vector<Contact> merged_;
};

}  // namespace argand
