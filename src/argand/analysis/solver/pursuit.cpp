#include "argand/analysis/solver/pursuit.hpp"

#include <algorithm>
#include <bit>

#include "argand/analysis/solver/move_lanes.hpp"
#include "argand/bullets/pool_store.hpp"

namespace argand::solver {

bool Pursuit::Pursuer::read(const Motion& motion) {
    const bool follows =
        (motion.law == Law::chase || motion.law == Law::homing) && motion.terms[term::anchor] == Anchors::player;
    chases = follows && motion.law == Law::chase;
    turn = follows && !chases ? motion.get(term::turn) : 1;
    speed = chases ? motion.terms[term::speed] : length(motion.vel);
    return follows;
}

Pose Pursuit::Pursuer::stepped(Pose pose, cmplx player) const {
    const cmplx pos = chases ? pose.pos : pose.pos + speed * pose.facing;
    const double away = std::sqrt(length_squared(player - pos));
    if (away == 0) return {pos, pose.facing};
    const cmplx straight = (player - pos) / away;
    if (chases) return {pos + std::min(speed, away) * straight, straight};
    if (dot(pose.facing, straight) >= turn.real()) return {pos, straight};
    return {pos, pose.facing * (cross(pose.facing, straight) < 0 ? conj(turn) : turn)};
}

void Pursuit::add_pursuer(Pursuer pursuer, Pose pose, std::size_t players) {
    pursuer.column = static_cast<std::size_t>(std::countr_one(columns_used_));
    columns_used_ |= std::uint64_t{1} << pursuer.column;
    pursuers_.push_back(pursuer);
    poses_.resize(players * max_pursuers);
    for (std::size_t player = 0; player < players; ++player) poses_[player * max_pursuers + pursuer.column] = pose;
}

void Pursuit::look_at(const World& world, std::size_t players) {
    constexpr int frames_between_searches = 8;
    const PoolStore& pool = store_of(world.bullets());
    if (world.time_is_stopped()) pursuers_.clear(), columns_used_ = 0;
    for (Pursuer& pursuer : pursuers_)
        if (pool.find(pursuer.ref)) pursuer.read(pool.motion(pursuer.ref.hint));
    if (frames_++ % frames_between_searches != 0 || world.player_last_read() < world.frame()) return;

    const auto may_follow = [&](const Record& record) {
        return record.cold != Record::none && pool.harmful(record) && !pool.is_stopped(record);
    };
    for (Ref ref; size() < max_pursuers && (ref = pool.next_after(ref, may_follow)).id != Ref::nobody;) {
        Pursuer pursuer{.ref = ref};
        if (pursuer.read(pool.motion(ref.hint)) && std::ranges::find(pursuers_, ref, &Pursuer::ref) == pursuers_.end())
            add_pursuer(pursuer, {pool.pos(ref.hint), pool.heading(pool[ref.hint])}, players);
    }
}

void Pursuit::take_from(std::vector<Threat>& threats) {
    if (pursuers_.empty()) return;
    std::uint64_t id_filter = 0;
    for (const Pursuer& pursuer : pursuers_) id_filter |= std::uint64_t{1} << pursuer.ref.id % 64;
    for (std::size_t i = threats.size(); i-- > 0;) {
        if ((id_filter >> threats[i].id % 64 & 1) == 0 || threats[i].kind != Threat::Kind::bullet) continue;
        const auto pursuer = std::ranges::find(pursuers_, Ref{.id = threats[i].id}, &Pursuer::ref);
        if (pursuer == pursuers_.end()) continue;
        pursuer->shape = threats[i].sweep.shape, pursuer->listed = true;
        threats[i] = threats.back();
        threats.pop_back();
    }
    std::erase_if(pursuers_, [](const Pursuer& pursuer) { return !pursuer.listed; });
    columns_used_ = 0;
    for (Pursuer& pursuer : pursuers_) pursuer.listed = false, columns_used_ |= std::uint64_t{1} << pursuer.column;
}

void Pursuit::meet(std::size_t player, cmplx pos, Hazards::Gaps& gaps, float range) const {
    constexpr float allowance = 0.3F;  // A chaser's step depends a little on the move, which this leaves out.
    if (pursuers_.empty()) return;
    MoveLanes lanes(movement_, pos, range + allowance);
    for (const Pursuer& pursuer : pursuers_) {
        const Pose pose = poses_[player * max_pursuers + pursuer.column];
        const double reach = bound_of({pursuer.shape}).radius + pursuer.speed + movement_.top_speed + range;
        if (length_squared(pose.pos - pos) > reach * reach) continue;
        const Pose next = pursuer.stepped(pose, pos);
        const cmplx facing = pursuer.chases ? next.facing : pose.facing;
        lanes.meet({pursuer.shape, {pose.pos, facing}, {next.pos, facing}});
    }
    for (std::size_t move = 0; move < move_count; ++move)
        gaps[move] = std::min(gaps[move], lanes.gap(move) - allowance);
}

void Pursuit::branch(std::size_t parent, cmplx pos) {
    if (pursuers_.empty()) return;
    const std::size_t row = next_poses_.size();
    next_poses_.resize(row + max_pursuers);
    for (const Pursuer& pursuer : pursuers_)
        next_poses_[row + pursuer.column] = pursuer.stepped(poses_[parent * max_pursuers + pursuer.column], pos);
}

void Pursuit::next_frame() {
    poses_.swap(next_poses_);
    next_poses_.clear();
}

}  // namespace argand::solver
