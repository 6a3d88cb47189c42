#pragma once

#include <vector>

#include "argand/bullets/block.hpp"

namespace argand {

struct PoolShared;
struct ColdState;

/// Anchors are the things that bodies follow. Each one's step is worked out before anything moves, so a follower sees
/// its target where that goes on the same frame, whatever the order of the rows.
class Anchors {
public:
    using Index = std::uint32_t;
    static constexpr Index point = 0;  ///< No anchor: the row keeps its own goal.
    static constexpr Index player = 1;

    struct Entry {
        cmplx from{};
        cmplx to{};
        Ref body{};
        std::uint32_t users = 0;
        std::uint32_t holders = 0;  ///< Those of the users that keep it from being culled.
        int frame = -1;             ///< The last frame that it was, or is being, worked out for.
        bool lost = false;
    };

    /// The entry for what a move follows, with one more user. Throws a Fault if that is dead.
    Index acquire(const Anchor& anchor, PoolShared& shared, Site site);
    /// Gives a follower an entry that has been acquired for it, or `point`, and releases the one that it had.
    void follow(ColdState& follower, Index index, PoolShared& shared);
    /// From now on, what this follower follows may be culled.
    void stop_holding(ColdState& follower);
    const Entry& operator[](Index index) const { return entries_[index]; }

    /// Releases the followers of each anchor that has died, and predicts this frame's step of the other anchors.
    void look_ahead(PoolShared& shared, cmplx player_from);

private:
    void predict_chain(Index first, PoolShared& shared);

    std::vector<Entry> entries_{2};
    std::vector<Index> spare_;
    std::vector<Index> chain_;
};

}  // namespace argand
