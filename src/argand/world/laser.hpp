#pragma once

#include "argand/base/count.hpp"
#include "argand/math/angle_check.hpp"
#include "argand/world/body.hpp"
#include "argand/world/laser_shape.hpp"

namespace argand {

struct LaserState;

/// A laser along `pos + shape(s, t)`: a harmless thin line, then a laser that hits, then a harmless fade.
struct ShapedLaser {
    static constexpr int max_points = 1024;

    /// Unless given, it rides on the emitter, and fades when that dies.
    Place pos{};
    LaserShape shape{};
    Color color = colors::cyan;
    double width = 16;
    int warning = 45;
    int live = 90;
    int fade = 15;
    int points = 100;  ///< At which the shape is taken, on each frame. It is straight between them.
    double taper = 0;  ///< The share of its points, up to a half, over which each end narrows.
    int layer = 0;
    GroupId group = GroupId::none;
    bool clearable = true;   ///< False keeps it through `Context::clear`, bombs and deaths, to the end of its phase.
    int graze_interval = 0;  ///< The frames after which it can graze again; with 0 it grazes once.
};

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
    GroupId group = GroupId::none;
    bool clearable = true;
    int graze_interval = 0;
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
    GroupId group = GroupId::none;
    bool clearable = true;
    int graze_interval = 0;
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
    GroupId group = GroupId::none;
    bool clearable = true;
    int graze_interval = 0;
};

/// A handle to a laser of any kind. Once that is gone, writes do nothing and reads are faults.
class Laser {
public:
    Laser() = default;
    Laser(World& world, std::uint64_t id) : world_(&world), id_(id) {}

    [[nodiscard]] bool alive() const;
    /// Counts from 0 in firing order. It may be read once the laser is gone.
    [[nodiscard]] std::uint64_t id() const { return id_; }
    /// The unseen actor at the root of a beam or a shape, or at a flying laser's tip: steer it, or bind a task to it.
    /// Its colour, alpha and scale and whether it is harmful are the laser's, and its facing is a beam's direction.
    [[nodiscard]] Actor head(Site site = {}) const;
    /// The place at `s` along it, from 0 at its tail or root to 1 at its tip.
    [[nodiscard]] cmplx pos(double s, Site site = {}) const;
    /// Where a beam points; or else where its head is heading.
    [[nodiscard]] cmplx dir(Site site = {}) const;
    /// Frames since its birth, less those for which it was frozen: a shape's `t`.
    [[nodiscard]] int age(Site site = {}) const;
    /// Its full width, before its head's scale.
    [[nodiscard]] double width(Site site = {}) const;
    [[nodiscard]] Color color(Site site = {}) const;
    [[nodiscard]] double alpha(Site site = {}) const;
    /// What `set_harmful` and `freeze` have made it.
    [[nodiscard]] bool harmful(Site site = {}) const;
    [[nodiscard]] bool frozen(Site site = {}) const;
    /// Whether it can hit: it is past its warning, not fading, harmful, and not faint.
    [[nodiscard]] bool is_live(Site site = {}) const;

    void set_width(double width, Site site = {}) const;
    void set_color(Color color) const;
    /// From 0 to 1. Below 0.5 it neither hits nor grazes.
    void set_alpha(double alpha, Site site = {}) const;
    /// A harmless one neither hits nor grazes, and is drawn as mere light.
    void set_harmful(bool harmful) const;
    void set_clearable(bool clearable) const;
    /// Leaves its group for this one; `{}` is none.
    void set_group(GroupId group) const;
    void set_graze_interval(double interval, Site site = {}) const ARGAND_WHOLE(interval);
    /// Points a beam elsewhere at once, hitting nothing on the way.
    void set_dir(cmplx dir, Site site = {}) const;
    /// Sets the radians a frame by which a live beam sweeps.
    void set_turn(double turn, Site site = {}) const ARGAND_RADIANS(turn, detail::least_rate);
    /// Holds all of it still until `thaw`: its head, its nodes and its age. It still hits, and fades if it is killed.
    void freeze() const;
    void thaw() const;
    /// Makes it harmless at once, and lets it fade.
    void kill() const;

    bool operator==(const Laser&) const = default;

private:
    [[nodiscard]] LaserState* state() const;
    [[nodiscard]] LaserState* beam(Site site) const;
    [[nodiscard]] const LaserState& readable(Site site) const;

    World* world_ = nullptr;
    std::uint64_t id_ = 0;
};

}  // namespace argand
