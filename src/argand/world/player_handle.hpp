#pragma once

#include "argand/base/error.hpp"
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

    /// Adds `v` to its next step, which is swept and kept within the field. Pushes add up.
    void push(cmplx v, Site site = {}) const;
    /// Multiplies its speeds by `scale`, from 0 to 16, until the next call or the end of the phase. With 0 only pushes
    /// move it.
    void set_speed_scale(double scale, Site site = {}) const;
    [[nodiscard]] double speed_scale() const;

    operator Anchor() const { return {Anchor::Kind::player, {}}; }

private:
    World* world_;
};

}  // namespace argand
