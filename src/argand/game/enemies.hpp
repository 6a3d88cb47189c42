#pragma once

#include <vector>

#include "argand/base/digest.hpp"
#include "argand/game/items.hpp"

namespace argand::game {

/// The actors that the player can shoot, and their health.
class Enemies {
public:
    struct Entry {
        Actor actor;
        int health;
        Drops drops{};
        bool boss = false;  ///< It stays when its health is gone.
        int full_health = health;
    };

    Enemies(World& world, GameState& state, const Items& items) : world_(&world), state_(&state), items_(&items) {}

    /// From now on the actor stops shots, and hurts to touch.
    void add(const Entry& entry, Site site = {});
    /// From now on it does neither.
    void remove(const Actor& actor);
    [[nodiscard]] bool empty() const { return enemies_.empty(); }
    /// The share that it has left, from 1 to 0.
    [[nodiscard]] double health(const Actor& actor);
    /// Of those on the field; a dead handle if there is none.
    [[nodiscard]] Actor nearest(cmplx point) const;
    /// Oldest first.
    [[nodiscard]] std::vector<Actor> on_field() const;
    /// Does nothing unless the actor is an enemy on the field.
    void wound(const Actor& actor, int damage);

    /// Deals this frame's damage, from shots and from a bomb, and destroys those with no health left.
    void apply_damage(int bomb_damage);
    void add_to(Digest& digest) const;

private:
    [[nodiscard]] std::vector<Entry>::iterator lower_bound(Ref actor);
    [[nodiscard]] Entry* find(Ref actor);
    void wound(Entry& entry, int damage) const;
    [[nodiscard]] bool is_on_field(const Entry& entry) const;
    void destroy(const Entry& entry) const;

    World* world_;
    GameState* state_;
    const Items* items_;
    std::vector<Entry> enemies_;  // By id.
};

}  // namespace argand::game
