#pragma once

#include "argand/analysis/solver/hazards.hpp"
#include "argand/world/world.hpp"

namespace argand {
struct Motion;
}

namespace argand::solver {

/// A forecast of the bullets that chase or home on the player, made separately for each of a search's players: where
/// such a bullet went in one run says little about another. It only guides the search, and need not be exact.
class Pursuit {
public:
    /// `movement` must outlast it.
    explicit Pursuit(const Movement& movement) : movement_(movement) {}

    /// Before a frame: finds new pursuers, at the same place for each of `players`.
    void look_at(const World& world, std::size_t players);
    /// After it: removes the pursuers from that frame's threats, and forgets those that are gone.
    void take_from(std::vector<Threat>& threats);

    /// Narrows the gaps of a player's moves by its own pursuers.
    void meet(std::size_t player, cmplx pos, Hazards::Gaps& gaps, float range) const;
    /// Adds a player to the next frame: a child of `parent` who has come to `pos`.
    void branch(std::size_t parent, cmplx pos);
    void next_frame();

    [[nodiscard]] std::size_t size() const { return pursuers_.size(); }

private:
    static constexpr std::size_t max_pursuers = 40;

    struct Pursuer {
        Ref ref;
        std::size_t column;  // Among each player's poses.
        bool chases = false;
        cmplx turn = 1;  // The most that it may turn in a frame, if it homes.
        double speed = 0;
        Hitbox shape{};
        bool listed = false;  // Among this frame's threats.

        // Takes its kind of motion from the world, and says whether that follows the player.
        bool read(const Motion& motion);
        [[nodiscard]] Pose stepped(Pose pose, cmplx player) const;
    };

    void add_pursuer(Pursuer pursuer, Pose pose, std::size_t players);

    const Movement& movement_;
    std::vector<Pursuer> pursuers_;
    std::uint64_t columns_used_ = 0;
    std::vector<Pose> poses_;
    std::vector<Pose> next_poses_;
    int frames_ = 0;
};

}  // namespace argand::solver
