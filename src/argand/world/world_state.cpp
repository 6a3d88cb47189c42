#include "argand/world/world_state.hpp"

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/world/wait_keys.hpp"

namespace argand {

WorldState::WorldState(World& owner, Setup wanted)
    : world(owner),
      given(std::move(wanted)),
      shared{.field = setup.field, .player = setup.player, .cull = setup.cull, .threads = setup.threads},
      pools{PoolStore(PoolKind::actors, shared, limits::actors),
            PoolStore(PoolKind::items, shared, Setup{}.bullet_limit),
            PoolStore(PoolKind::shots, shared, Setup{}.bullet_limit),
            PoolStore(PoolKind::bullets, shared, setup.bullet_limit)} {}

void WorldState::move_player(Input input) {
    const bool moves = input != Input{} || player_modifiers.push != 0;
    const cmplx from = player.to,
                to = moves ? player_step(player.pos, input, setup.player_spec, setup.field, player_modifiers)
                           : player.pos;
    player = {to, to - from, input, from, to, player_modifiers};
    player_modifiers.push = 0;
    shared.player = to;
}

void WorldState::move_and_collide(Input input, std::vector<Threat>* threats, double range) {
    move_player(input);
    const PlayerSpec& spec = setup.player_spec;
    const cmplx from = player.from, to = player.to;
    time_stop.before_motion();
    detached_emitters.before_motion();
    shared.anchors.look_ahead(shared, from);
    targets.before_motion();
    lasers.before_motion();

    hits_now = 0;
    const auto count = [this](Touches touches) { hits_now += touches.hits, counts.grazes += touches.grazes; };
    const double radius = spec.hit_radius, graze = std::max(spec.graze_radius - radius, 0.0);
    count(pool(PoolKind::actors).step({from, to, radius, 0, nullptr, threats}));
    pool(PoolKind::items).step({from, to, radius});
    pool(PoolKind::shots).step({from, to, radius, 0, targets.grid_for(PoolKind::shots), threats, range});
    targets.count_contacts(PoolKind::shots);
    count(pool(PoolKind::bullets).step({from, to, radius, graze, targets.grid_for(PoolKind::bullets), threats, range}));
    targets.count_contacts(PoolKind::bullets);
    count(lasers.step({from, to, radius, graze, nullptr, threats, range}));
    counts.hits += hits_now;
}

void WorldState::run_tasks() {
    scheduler.run();
    time_stop.after_tasks();
    lasers.after_tasks();
}

void WorldState::start_body(Body body, const Shot& shot, Site site) {
    if (!body.alive()) return;
    if (shot.group != GroupId::none) groups.add(shot.group, body.ref());
    const BodyTask task = shot.task != nullptr ? shot.task : (*shot.type)->task;
    if (task == nullptr) return;
    scheduler.require_room(site);
    body.spawn(task);
}

void WorldState::clear(PoolKind pool_kind) {
    pool(pool_kind).clear();
    settle();
}

void WorldState::settle() {
    if (shared.pending_deaths.empty()) return;
    // A cancelled task's destructors may kill more bodies, and so come back here.
    std::vector<PendingDeath> deaths = std::exchange(shared.pending_deaths, std::move(spare_deaths));
    std::ranges::sort(deaths, {},
                      [](const PendingDeath& death) { return std::pair(death.body.pool_kind, death.body.id); });
    for (const PendingDeath& death : deaths) {
        scheduler.cancel_all(shared.cold_states[death.cold].tasks);
        scheduler.signal(death_of(death.body));
        shared.cold_states.release(death.cold);
    }
    deaths.clear();
    spare_deaths = std::move(deaths);
}

PlayerState WorldState::read_player() {
    shared.player_last_read = frame();
    return player;
}

std::uint64_t WorldState::checksum() {
    Digest digest;
    digest.add(frame(), player.pos, counts.peak, counts.hits, counts.grazes);
    for (const PoolStore& store : pools) {
        digest.add(store.born(), store.size());
        store.for_each([&](const Record& record, cmplx pos, cmplx vel) {
            const Look& look = record.look;
            const int tint = look.color.r << 16 | look.color.g << 8 | look.color.b;
            digest.add(record.id, pos + cmplx(), vel + cmplx(), tint, look.type, double{look.scale});
            if (const double alpha = store.alpha(record); alpha != 1) digest.add(alpha);
        });
    }
    lasers.add_to(digest);
    if (rules) rules->add_to(digest);
    return digest.value();
}

}  // namespace argand
