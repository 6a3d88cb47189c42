#pragma once

#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "argand/world/laser.hpp"

namespace argand {

/// A point of a laser's centre line. Between two nodes, the half width changes evenly; the ends are round.
struct LaserNode {
    cmplx pos;
    double half_width;
    bool after_break = false;  ///< The laser's head jumped here, so nothing joins this node to the one before.
};

/// The share of the drawn width that hits.
inline constexpr double laser_core = 0.75;

/// One laser of any kind.
struct LaserState {
    enum class Kind : std::uint8_t { beam, loose, curved };
    enum class Phase : std::uint8_t { warning, live, fading };

    std::uint64_t id;
    std::uint64_t next_bullet;  ///< Within its layer, it lies above the bullets with lower ids than this.
    Kind kind;
    Color color;
    int layer;
    int birth;
    Site site;
    std::pmr::vector<LaserNode> nodes;  ///< From the tail, or a beam's root, to the tip. What is drawn is what hits.
    Phase phase = Phase::live;          ///< Only a live one hits. One that is made harmless shows as a warning.
    double opacity = 1;                 ///< It falls to 0 while it fades.
    cmplx tip_step{};                   ///< How far its head moved on this frame.
    double longest_step = 0;            ///< Of a curved laser: no segment is longer.

    Actor head{};
    cmplx head_from{};  ///< Where its step on this frame began, after any jump.
    Body owner{};       ///< What a beam rides on, if anything.
    bool owned = false;
    double width = 0;
    double scale = 1;   ///< Its head's, which `width` includes.
    double length = 0;  ///< In units; for a curved laser, in nodes. A target may cut a beam shorter.
    cmplx dir = I;
    double turn = 0;     ///< A live beam's, in one frame.
    cmplx rotation = 1;  ///< The same, as a direction.
    int live_from = 0;
    int fade_from = forever;
    int fade = 0;
    int absence = 0;
    bool frozen = false;  ///< Its head is. A beam then neither turns nor ages, unless it is fading.
    bool harmful = true;
    bool grazed = false;
    bool stopped = false;  ///< The head of a flying one has met a target.

    [[nodiscard]] bool has_begun_to_fade() const { return phase == Phase::fading; }
    void set_phase(int frame) {
        phase = frame >= fade_from ? Phase::fading : (frame >= live_from && harmful ? Phase::live : Phase::warning);
    }
    /// Calls `visit(first, end)` with the indices of each run of nodes that no break parts.
    void for_each_piece(auto&& visit) const {
        for (std::size_t first = 0, end = 1; end <= nodes.size(); ++end)
            if (end == nodes.size() || nodes[end].after_break) visit(std::exchange(first, end), end);
    }
};

/// A read-only view of a world's lasers.
class Lasers {
public:
    Lasers(const Lasers&) = delete;
    Lasers& operator=(const Lasers&) = delete;

    /// Oldest first.
    [[nodiscard]] std::span<const LaserState> all() const;
    /// How many touched the player on this frame, and how many grazed it for the first time.
    [[nodiscard]] std::size_t hits_now() const;
    [[nodiscard]] std::size_t grazes_now() const;

protected:
    Lasers() = default;
    ~Lasers() = default;
};

}  // namespace argand
