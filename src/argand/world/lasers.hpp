#pragma once

#include <memory_resource>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "argand/world/laser.hpp"

namespace argand {

/// The share of the drawn width that hits.
inline constexpr double laser_core = 0.75;

/// The least upright rectangle about some points.
struct LaserBounds {
    cmplx min;
    cmplx max;
};

/// What only a shaped laser has.
struct ShapedState {
    /// Its nodes on the frame before, moved by any jump of its head. A target may have cut either list shorter.
    std::pmr::vector<LaserNode> last_nodes{};
    LaserBounds bounds{};  ///< Of its nodes.
    cmplx root{};          ///< What the shape is added to.
    int points = 0;
    double taper = 0;
    bool was_frozen = false;  ///< On the frame before.
    LaserShape shape{};
};

/// One laser of any kind.
struct LaserState {
    enum class Kind : std::uint8_t { beam, loose, curved, shaped };
    enum class Phase : std::uint8_t { warning, live, fading };

    std::uint64_t id;
    std::uint64_t next_bullet;  ///< Within its layer, it lies above the bullets with lower ids than this.
    Kind kind;
    Color color;
    int layer;
    int birth;
    Site site;
    std::pmr::vector<LaserNode> nodes;  ///< From the tail, or a beam's root, to the tip. What is drawn is what hits.
    Phase phase = Phase::live;          ///< Only a live one hits. One that is harmless or faint shows as a warning.
    double opacity = 1;                 ///< It falls to 0 while it fades.
    double alpha = 1;                   ///< Its head's. It is drawn at this times its opacity.
    cmplx tip_step{};                   ///< How far its head moved on this frame.
    double longest_step = 0;            ///< Of a curved laser: no segment is longer.

    Actor head{};
    cmplx head_from{};  ///< Where its step on this frame began, after any jump.
    Body owner{};       ///< What a beam or a shaped laser rides on, if anything.
    bool owned = false;
    double width = 0;
    double scale = 1;   ///< Its head's, which `width` includes.
    double length = 0;  ///< In units; for a curved laser, in nodes. A target may cut a beam shorter.
    cmplx dir = I;
    double turn = 0;     ///< A live beam's, in one frame.
    cmplx rotation = 1;  ///< The same, as a direction.
    GroupId group = GroupId::none;
    int age = 0;
    int live_from = 0;
    int fade_from = forever;
    int fade = 0;
    int absence = 0;
    int graze_interval = 0;
    int last_graze = 0;
    bool held = false;    ///< By `Laser::freeze`.
    bool still = false;   ///< It is held, or time is stopped.
    bool frozen = false;  ///< It neither moves nor ages: it is still, or it stands and its head is frozen.
    bool harmful = true;
    bool clearable = true;
    bool grazed = false;  ///< And may not yet graze again.
    bool killed = false;
    bool stopped = false;  ///< The head of a flying one, or the start of a shape, has met a target.
    ShapedState shaped{};

    /// Whether it has a root and a warning, as opposed to trailing a flying tip.
    [[nodiscard]] bool stands() const { return kind == Kind::beam || kind == Kind::shaped; }
    [[nodiscard]] bool has_begun_to_fade() const { return phase == Phase::fading; }
    void set_phase(int frame);
    /// Where a beam points; or else where its head is heading.
    [[nodiscard]] cmplx heading() const { return kind != Kind::beam && head.alive() ? head.dir() : dir; }
    /// How far a node of a shaped laser moved on this frame.
    [[nodiscard]] cmplx last_step(std::size_t node) const {
        return node < shaped.last_nodes.size() ? nodes[node].pos - shaped.last_nodes[node].pos : 0;
    }
    /// Calls `visit(first, end)` with the indices of each run of nodes that no break parts.
    void for_each_piece(auto&& visit) const {
        for (std::size_t first = 0, end = 1; end <= nodes.size(); ++end)
            if (end == nodes.size() || nodes[end].after_break) visit(std::exchange(first, end), end);
    }
};

/// "warning", "live" or "fading"
[[nodiscard]] std::string_view name_of(LaserState::Phase phase);

/// Of the centre line through some nodes.
[[nodiscard]] double length_of_line(std::span<const LaserNode> nodes);
/// The least distance from a point to that line.
[[nodiscard]] double distance_to_line(std::span<const LaserNode> nodes, cmplx point);
/// The least gap between that line and a shape that lies about 0.
[[nodiscard]] double gap_to_line(std::span<const LaserNode> nodes, const Hitbox& shape);

/// A read-only view of a world's lasers.
class Lasers {
public:
    Lasers(const Lasers&) = delete;
    Lasers& operator=(const Lasers&) = delete;

    /// Oldest first.
    [[nodiscard]] std::span<const LaserState> all() const;
    /// How many touched the player on this frame, and how many grazed it.
    [[nodiscard]] std::size_t hits_now() const;
    [[nodiscard]] std::size_t grazes_now() const;
    /// The name of a laser's group, if that has one.
    [[nodiscard]] std::string_view group_name(const LaserState& laser) const;

protected:
    Lasers() = default;
    ~Lasers() = default;
};

}  // namespace argand
