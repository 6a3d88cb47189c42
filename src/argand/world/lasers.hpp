#pragma once

#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "argand/base/digest.hpp"
#include "argand/bullets/surroundings.hpp"
#include "argand/world/laser.hpp"

namespace argand {

struct Commons;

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
    double length = 0;  ///< In units; for a curved laser, in nodes.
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

/// A world's lasers. Each has an unseen actor for its head, so it moves as any body does.
class Lasers {
public:
    Lasers(World& world, Commons& commons) : world_(&world), commons_(&commons) {}

    /// Oldest first.
    [[nodiscard]] std::span<const LaserState> all() const;
    [[nodiscard]] std::size_t hits_now() const;
    [[nodiscard]] std::size_t grazes_now() const;

    Laser add(const Beam& beam, Body emitter, Site site);
    Laser add(const LooseLaser& laser, Body emitter, Site site);
    Laser add(const CurvedLaser& laser, Body emitter, Site site);
    void kill_all();

private:
    friend class Body;
    friend class Laser;
    friend class World;

    template <class Flying>
    Laser launch(const Flying& laser, LaserState::Kind kind, double length, Body emitter, Site site);
    LaserState& make(LaserState::Kind kind, const Shot& head, Body emitter, Color color, double width, int layer,
                     Site site);
    [[nodiscard]] LaserState* find(std::uint64_t id);
    /// The laser whose head this body is, if any.
    [[nodiscard]] LaserState* led_by(Ref body);
    void set_harmful(LaserState& laser, bool harmful) const;
    void set_scale(LaserState& laser, double scale, Site site) const;
    void kill(LaserState& laser);
    void end(LaserState& laser);

    // The world's frame.
    void before_motion();
    /// Follows the heads, which have moved, and meets the player.
    Touches step(const Surroundings& around);
    double step(LaserState& laser, const Surroundings& around);
    [[nodiscard]] bool is_over(LaserState& laser) const;
    /// Shows what the tasks have done to the lasers and their heads.
    void after_tasks();
    void drop_ended();
    void add_to(Digest& digest) const;

    World* world_;
    Commons* commons_;
    std::vector<LaserState> lasers_;
    std::uint64_t made_ = 0;
    Touches touches_;
    bool any_ended_ = false;
};

}  // namespace argand
