#pragma once

#include "argand/bullets/move.hpp"

namespace argand {

class World;

/// The player, as a pattern sees it. It can be the target or parent of a motion.
class Player {
public:
    explicit Player(World& world) : world_(&world) {}

    [[nodiscard]] cmplx pos() const;
    /// Its last step.
    [[nodiscard]] cmplx vel() const;
    [[nodiscard]] bool focused() const;
    operator Anchor() const { return {Anchor::Kind::player, {}}; }

private:
    World* world_;
};

}  // namespace argand
