#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "argand/bullets/ref.hpp"
#include "argand/render/instance.hpp"

namespace argand {
class World;
}

namespace argand::render {

/// Whether a sprite has poses to show in place of itself.
[[nodiscard]] bool has_poses(const detail::SpriteArt* art);
/// Whether any type that the world has used has such a sprite.
[[nodiscard]] bool has_poses(const World& world);

/// Tells to which side the ship, and each harmless body that has poses, is moving. A side is taken on its third frame
/// running, and kept through a gap of five, so that a pose does not flicker. Nothing older matters.
class PoseTracker {
public:
    /// Call after each step.
    void observe(const World& world);

    [[nodiscard]] Pose ship() const { return ship_.pose(); }
    [[nodiscard]] Pose body(PoolKind kind, std::uint64_t id) const { return bearing_of({kind, id}).pose(); }

private:
    class Bearing {
    public:
        void observe(Point vel);
        [[nodiscard]] Pose pose() const { return frames_left_ > 0 ? side_ : Pose::idle; }

    private:
        Pose last_ = Pose::idle;
        int streak_ = 0;  // The frames for which it has been moving to that side.
        Pose side_ = Pose::idle;
        int frames_left_ = 0;
    };
    using Key = std::pair<PoolKind, std::uint64_t>;
    using Tracked = std::pair<Key, Bearing>;

    [[nodiscard]] Bearing bearing_of(Key key) const;

    Bearing ship_;
    std::vector<Tracked> bodies_;  // In order.
    std::vector<Tracked> next_;
};

}  // namespace argand::render
