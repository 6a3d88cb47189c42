#pragma once

#include "argand/world/body.hpp"

namespace argand {

struct LaserState;

/// A straight laser: a harmless thin line, then a beam that hits, then a harmless fade.
struct Beam {
    /// Where it starts. Unless given, it rides on the emitter, and fades when that dies.
    Place pos{};
    cmplx dir = I;
    Color color = colors::cyan;
    double length = 800;
    double width = 16;
    int warning = 45;
    int live = 90;
    int fade = 15;
    double turn = 0;  ///< Radians a frame, while it is live.
    int layer = 0;
};

/// A stick of light that grows out of the muzzle, along the last `length` units of a flying tip's path.
struct LooseLaser {
    Place pos{};
    Move move{};
    Color color = colors::cyan;
    double length = 120;
    double width = 10;
    int lifetime = forever;
    Steps steps{};
    Edges edges{};
    int layer = 0;
};

/// A ribbon through the last `nodes` places of a flying tip.
struct CurvedLaser {
    static constexpr int max_nodes = 1024;

    Place pos{};
    Move move{};
    Color color = colors::cyan;
    int nodes = 48;
    double width = 10;
    int lifetime = forever;  ///< Of the tip; the ribbon then drains away.
    Steps steps{};
    Edges edges{};
    int layer = 0;
};

struct ShapedLaser;

/// A handle to a laser. Once that is gone, writes do nothing and reads are faults.
class Laser {
public:
    Laser() = default;
    Laser(World& world, std::uint64_t id) : world_(&world), id_(id) {}

    [[nodiscard]] bool alive() const;
    /// The unseen actor at a beam's root or at a flying laser's tip: steer it, or bind a task to it. Its colour, its
    /// scale and whether it is harmful are the laser's, and its facing is a beam's direction.
    [[nodiscard]] Actor head(Site site = {}) const;
    /// Where a beam points.
    [[nodiscard]] cmplx dir(Site site = {}) const;
    /// Points a beam elsewhere at once, hitting nothing on the way.
    void set_dir(cmplx dir, Site site = {}) const;
    /// Sets the radians a frame by which a live beam sweeps.
    void set_turn(double turn, Site site = {}) const;
    /// Makes it harmless at once, and lets it fade.
    void kill() const;

private:
    [[nodiscard]] LaserState* state() const;
    [[nodiscard]] LaserState* beam(Site site) const;
    [[nodiscard]] const LaserState& readable(Site site) const;

    World* world_ = nullptr;
    std::uint64_t id_ = 0;
};

}  // namespace argand
