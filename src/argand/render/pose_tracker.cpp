#include "argand/render/pose_tracker.hpp"

#include <algorithm>
#include <cmath>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

constexpr int frames_to_take_side = 3;
constexpr int frames_to_leave_side = 6;

// A drift, or a slight slant on the way up or down, is no side. sprite.vert has the same rule for bullets.
Pose side_of(Point vel) {
    if (std::abs(vel.real()) <= std::max(0.25, 0.2 * std::abs(vel.imag()))) return Pose::idle;
    return vel.real() < 0 ? Pose::left : Pose::right;
}

}  // namespace

bool has_poses(const detail::SpriteArt* art) { return art != nullptr && (art->left || art->right || art->cast); }

bool has_poses(const World& world) {
    for (std::size_t i = 0; i < world.type_count(); ++i)
        if (has_poses(world.type(i).type->sprite.art)) return true;
    return false;
}

void PoseTracker::Bearing::observe(Point vel) {
    const Pose side = side_of(vel);
    streak_ = side == std::exchange(last_, side) ? std::min(streak_ + 1, frames_to_take_side) : 1;
    if (side != Pose::idle && streak_ == frames_to_take_side)
        side_ = side, frames_left_ = frames_to_leave_side;
    else if (frames_left_ > 0)
        --frames_left_;
}

void PoseTracker::observe(const World& world) {
    ship_.observe(world.player().moved);
    if (!has_poses(world)) return;
    next_.clear();
    for (const PoolKind kind : {PoolKind::actors, PoolKind::items, PoolKind::shots})
        world.pool(kind).for_each([&](const Record& record, cmplx /*pos*/, cmplx vel) {
            if (!has_poses(world.type(record.look.type).type->sprite.art)) return;
            const Key key(kind, std::uint64_t{record.id});
            next_.emplace_back(key, bearing_of(key)).second.observe(vel);
        });
    bodies_.swap(next_);
}

PoseTracker::Bearing PoseTracker::bearing_of(Key key) const {
    const auto found = std::ranges::lower_bound(bodies_, key, {}, &Tracked::first);
    return found != bodies_.end() && found->first == key ? found->second : Bearing();
}

}  // namespace argand::render
