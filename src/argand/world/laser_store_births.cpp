// Making lasers.

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"
#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

constexpr int ribbon_fade = 12;

void check_shape(const ShapedLaser& laser, Site site) {
    if (!laser.shape) throw Fault(site, "the laser has no shape; write .shape = [=](double s, double t) { ... }");
    if (laser.points < 2 || laser.points > ShapedLaser::max_points)
        refuse(site, "the laser's points", "from 2 to 1024", laser.points);
    if (!(laser.taper >= 0 && laser.taper <= 0.5)) refuse(site, "the laser's taper", "from 0 to 0.5", laser.taper);
}

}  // namespace

template <class Descriptor>
LaserState& LaserStore::make(const Descriptor& laser, LaserState::Kind kind, const Shot& head, Body emitter,
                             Site site) {
    if (stepping_) throw Fault(site, "a laser's shape must only give a place; fire from a task");
    checked_laser_size(laser.width, "the laser's width", site);
    checked_layer(laser.layer, site);
    check_laser_frames(laser.graze_interval, "the laser's graze interval", site);
    if (lasers_.size() == limits::lasers) refuse_runaway(site, limits::lasers, "live lasers");
    const cmplx muzzle = head.pos ? *head.pos : emitter.pos(site);
    const Actor actor = state_->add(PoolKind::actors, head, muzzle, site);
    actor.set_clearable(laser.clearable);
    Arena* const memory = &state_->scheduler.memory();
    return lasers_.emplace_back(LaserState{.id = made_++,
                                           .next_bullet = state_->pool(PoolKind::bullets).born(),
                                           .kind = kind,
                                           .color = laser.color,
                                           .layer = laser.layer,
                                           .birth = state_->frame(),
                                           .site = site,
                                           .nodes{1, {muzzle, laser.width / 2}, memory},
                                           .head = actor,
                                           .width = laser.width,
                                           .group = laser.group,
                                           .graze_interval = laser.graze_interval,
                                           .clearable = laser.clearable,
                                           .shaped{.last_nodes = std::pmr::vector<LaserNode>(memory)}});
}

template <class Standing>
LaserState& LaserStore::stand(const Standing& laser, LaserState::Kind kind, Body emitter, Site site) {
    const bool is_beam = kind == LaserState::Kind::beam;
    check_laser_frames(laser.warning, is_beam ? "the beam's warning" : "the laser's warning", site);
    check_laser_frames(laser.live, is_beam ? "the beam's live time" : "the laser's live time", site);
    check_laser_frames(laser.fade, is_beam ? "the beam's fade" : "the laser's fade", site);
    const Move ride = laser.pos ? Move{} : move_orbit(emitter);
    LaserState& state =
        make(laser, kind, {.type = actors::unseen, .pos = laser.pos, .move = ride, .keep = true}, emitter, site);
    state.owner = emitter;
    state.owned = !laser.pos;
    state.live_from = later(state.birth, laser.warning);
    // Nothing hits on the frame of its birth, so that frame does not count.
    state.fade_from = later(later(state.live_from, laser.warning == 0 && laser.live > 0 ? 1 : 0), laser.live);
    state.fade = laser.fade;
    return state;
}

void LaserStore::count_nodes(std::size_t more, Site site) {
    node_count_ += more;
    if (node_count_ > limits::laser_nodes) refuse_runaway(site, limits::laser_nodes, "nodes in all lasers");
}

// The shape is first taken before the laser is made, so that a bad one leaves nothing behind.
Laser LaserStore::add(const ShapedLaser& laser, Body emitter, Site site) {
    check_shape(laser, site);
    count_nodes(static_cast<std::size_t>(laser.points), site);
    has_shapes_ = true;
    const cmplx root = laser.pos ? *laser.pos : emitter.pos(site);
    check({}, root, site);
    ShapedState shaped{.root = root, .points = laser.points, .taper = laser.taper, .shape = laser.shape};
    std::pmr::vector<LaserNode> nodes(&state_->scheduler.memory());
    take_shape(shaped, 0, nodes, site);
    LaserState& state = stand(laser, LaserState::Kind::shaped, emitter, site);
    state.shaped = std::move(shaped);
    state.nodes = std::move(nodes);
    dress_shaped(state, state.birth);
    return {state_->world, state.id};
}

Laser LaserStore::add(const Beam& beam, Body emitter, Site site) {
    checked_laser_size(beam.length, "the beam's length", site);
    LaserState& state = stand(beam, LaserState::Kind::beam, emitter, site);
    state.length = beam.length;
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
    LaserState& state = make(laser, kind, head, emitter, site);
    state.length = length;
    state.fade = ribbon_fade;
    return {state_->world, state.id};
}

Laser LaserStore::add(const LooseLaser& laser, Body emitter, Site site) {
    const double length = checked_laser_size(laser.length, "the laser's length", site);
    return launch(laser, LaserState::Kind::loose, length, emitter, site);
}

Laser LaserStore::add(const CurvedLaser& laser, Body emitter, Site site) {
    if (laser.nodes < 1 || laser.nodes > CurvedLaser::max_nodes)
        refuse(site, "the laser's nodes", "from 1 to 1024", laser.nodes);
    return launch(laser, LaserState::Kind::curved, laser.nodes, emitter, site);
}

}  // namespace argand
