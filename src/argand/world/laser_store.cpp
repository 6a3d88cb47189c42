// Finding lasers, changing them, and ending them.

#include "argand/world/laser_store.hpp"

#include <algorithm>

#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

LaserState* LaserStore::find(std::uint64_t id) {
    const auto found = std::ranges::lower_bound(lasers_, id, {}, &LaserState::id);
    return found != lasers_.end() && found->id == id && found->opacity > 0 ? &*found : nullptr;
}

LaserState* LaserStore::led_by(Ref body) {
    if (body.pool_kind != PoolKind::actors) return nullptr;
    const auto found =
        std::ranges::lower_bound(lasers_, body.id, {}, [](const LaserState& own) { return own.head.id(); });
    return found != lasers_.end() && found->head.id() == body.id ? &*found : nullptr;
}

void LaserStore::set_harmful(LaserState& laser, bool harmful) const {
    laser.harmful = harmful;
    laser.set_phase(state_->frame());
}

void LaserStore::set_alpha(LaserState& laser, double alpha, Site site) const {
    check_alpha(alpha, site);
    laser.head.set_alpha(alpha, site);
    laser.alpha = alpha;
    laser.set_phase(state_->frame());
}

// A warning line stays as thin as it was.
void LaserStore::set_width(LaserState& laser, double width, Site site) const {
    checked_laser_size(width, "the laser's width", site);
    const double was = std::exchange(laser.width, checked_laser_size(width * laser.scale, "the laser's width", site));
    if (laser.kind == LaserState::Kind::shaped) return dress_shaped(laser, state_->frame());
    for (LaserNode& node : laser.nodes)
        node.half_width =
            laser.stands() ? standing_half_width(laser, state_->frame()) : node.half_width / was * laser.width;
}

void LaserStore::set_scale(LaserState& laser, double scale, Site site) const {
    const double change = scale / std::exchange(laser.scale, scale);
    laser.width = checked_laser_size(laser.width * change, "the laser's width", site);
    for (LaserNode& node : laser.nodes) node.half_width *= change;
}

void LaserStore::kill(LaserState& laser) {
    laser.killed = true;
    laser.fade_from = std::min(laser.fade_from, state_->frame());
    laser.phase = LaserState::Phase::fading;
    if (laser.fade == 0) end(laser);
}

// The caller must let the world settle.
void LaserStore::end(LaserState& laser) {
    laser.opacity = 0;
    any_ended_ = true;
    if (laser.head.alive()) state_->pool(PoolKind::actors).kill(laser.head.ref().hint);
}

void LaserStore::kill_all() {
    for (LaserState& laser : lasers_) kill(laser);
    state_->settle();
}

void LaserStore::kill_clearable() {
    for (LaserState& laser : lasers_) {
        take_from_head(laser);
        if (laser.clearable) kill(laser);
    }
    state_->settle();
}

void LaserStore::add_to(Digest& digest) const {
    for (const LaserState& laser : lasers_) {
        digest.add(laser.id, static_cast<int>(laser.phase));
        if (laser.alpha != 1) digest.add(laser.alpha);
        for (const LaserNode& node : laser.nodes) digest.add(node.pos + cmplx(), node.half_width);
    }
}

}  // namespace argand
