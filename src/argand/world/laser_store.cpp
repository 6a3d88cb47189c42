// Making lasers, changing them, and ending them.

#include "argand/world/laser_store.hpp"

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

constexpr int ribbon_fade = 12;

double checked_size(double size, const char* field, Site site) {
    if (!(size > 0 && size <= 1e5)) refuse(site, field, "more than 0 and at most 100,000", size);
    return size;
}

void check_frames(int count, const char* field, Site site) {
    if (count < 0) refuse(site, field, "0 or more", count);
}

}  // namespace

std::span<const LaserState> Lasers::all() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.lasers_;
}

std::size_t Lasers::hits_now() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.touches_.hits;
}

std::size_t Lasers::grazes_now() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.touches_.grazes;
}

LaserState& LaserStore::make(LaserState::Kind kind, const Shot& head, Body emitter, Color color, double width,
                             int layer, Site site) {
    checked_size(width, "the laser's width", site);
    checked_layer(layer, site);
    if (lasers_.size() == limits::lasers) refuse_runaway(site, limits::lasers, "live lasers");
    const cmplx muzzle = head.pos ? *head.pos : emitter.pos(site);
    const Actor actor = state_->add(PoolKind::actors, head, muzzle, site);
    return lasers_.emplace_back(LaserState{.id = made_++,
                                           .next_bullet = state_->pool(PoolKind::bullets).born(),
                                           .kind = kind,
                                           .color = color,
                                           .layer = layer,
                                           .birth = state_->frame(),
                                           .site = site,
                                           .nodes{1, {muzzle, width / 2}, &state_->scheduler.memory()},
                                           .head = actor,
                                           .width = width});
}

Laser LaserStore::add(const Beam& beam, Body emitter, Site site) {
    checked_size(beam.length, "the beam's length", site);
    check_frames(beam.warning, "the beam's warning", site);
    check_frames(beam.live, "the beam's live time", site);
    check_frames(beam.fade, "the beam's fade", site);
    const Move ride = beam.pos ? Move{} : move_orbit(emitter);
    LaserState& state =
        make(LaserState::Kind::beam, {.type = actors::unseen, .pos = beam.pos, .move = ride, .keep = true}, emitter,
             beam.color, beam.width, beam.layer, site);
    state.owner = emitter;
    state.owned = !beam.pos;
    state.length = beam.length;
    state.live_from = later(state.birth, beam.warning);
    // Nothing hits on the frame of its birth, so that frame does not count.
    state.fade_from = later(later(state.live_from, beam.warning == 0 && beam.live > 0 ? 1 : 0), beam.live);
    state.fade = beam.fade;
    const Laser laser(state_->world, state.id);
    laser.set_turn(beam.turn, site);
    laser.set_dir(beam.dir, site);
    return laser;
}

template <class Flying>
Laser LaserStore::launch(const Flying& laser, LaserState::Kind kind, double length, Body emitter, Site site) {
    if (laser.edges.wraps) throw Fault(site, "a laser's edges may bounce, but not wrap");
    const Shot head{.type = actors::unseen,
                    .pos = laser.pos,
                    .move = laser.move,
                    .lifetime = laser.lifetime,
                    .keep = true,
                    .steps = laser.steps,
                    .edges = laser.edges};
    LaserState& state = make(kind, head, emitter, laser.color, laser.width, laser.layer, site);
    state.length = length;
    state.fade = ribbon_fade;
    return {state_->world, state.id};
}

Laser LaserStore::add(const LooseLaser& laser, Body emitter, Site site) {
    return launch(laser, LaserState::Kind::loose, checked_size(laser.length, "the laser's length", site), emitter,
                  site);
}

Laser LaserStore::add(const CurvedLaser& laser, Body emitter, Site site) {
    if (laser.nodes < 1 || laser.nodes > CurvedLaser::max_nodes)
        refuse(site, "the laser's nodes", "from 1 to 1024", laser.nodes);
    return launch(laser, LaserState::Kind::curved, laser.nodes, emitter, site);
}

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

void LaserStore::set_scale(LaserState& laser, double scale, Site site) const {
    const double change = scale / std::exchange(laser.scale, scale);
    laser.width = checked_size(laser.width * change, "the laser's width", site);
    for (LaserNode& node : laser.nodes) node.half_width *= change;
}

void LaserStore::kill(LaserState& laser) {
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

void LaserStore::add_to(Digest& digest) const {
    for (const LaserState& laser : lasers_) {
        digest.add(laser.id, static_cast<int>(laser.phase));
        for (const LaserNode& node : laser.nodes) digest.add(node.pos + cmplx(), node.half_width);
    }
}

}  // namespace argand
