#pragma once

#include <span>
#include <vector>

#include "argand/bullets/edges.hpp"
#include "argand/bullets/target_grid.hpp"
#include "argand/world/body.hpp"

namespace argand {

/// A bullet or a shot that a target stopped on this frame.
struct Strike {
    Ref target;
    Realm realm;         ///< Of what it stopped.
    std::uint16_t type;  ///< Its place in the TypeTable.
    cmplx pos;           ///< Where its step would have ended.
};

/// The actors that stop bullets, or the player's shots.
class Targets {
public:
    struct Tally {
        int hits = 0;
        Impact impact{};  ///< The first of the last frame on which it stopped a bullet.
    };

    explicit Targets(World& world) : world_(&world) {}

    /// From now on, `actor` stops the bodies of the realm `stops`: bullets or shots, but not both.
    void add(Ref actor, Realm stops, Site site = {});
    /// From now on it stops nothing.
    void remove(Ref actor);
    [[nodiscard]] Tally tally(Ref actor) const;
    /// This frame's, in the order of firing within each realm.
    [[nodiscard]] std::span<const Strike> strikes() const { return strikes_; }

    // The world's frame.
    void before_motion();
    /// The grid of those that stop a realm, once the actors have moved; null if it is not needed.
    const TargetGrid* grid_for(Realm realm);
    void count_contacts(Realm realm);

private:
    struct Entry {
        Ref actor;
        Realm stops;
        std::size_t first_leg = 0;
        std::size_t leg_count = 0;
        Tally tally{};
        int hit_on = -1;
    };

    void drop_dead();
    bool fill_grid(Realm realm, bool fine);

    World* world_;
    std::vector<Entry> entries_;  // By id.
    std::vector<Leg> legs_;       // Of this frame's steps.
    std::vector<Entry*> in_grid_;
    TargetGrid grid_;
    std::vector<Strike> strikes_;
};

}  // namespace argand
