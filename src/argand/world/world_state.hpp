#pragma once

#include "argand/base/warning_log.hpp"
#include "argand/bullets/pool_store.hpp"
#include "argand/tasks/scheduler.hpp"
#include "argand/world/detached_emitters.hpp"
#include "argand/world/groups.hpp"
#include "argand/world/laser_store.hpp"
#include "argand/world/targets.hpp"
#include "argand/world/time_stop.hpp"
#include "argand/world/world.hpp"

namespace argand {

/// All that a World holds, for the world itself and for the handles to its parts.
struct WorldState {
    WorldState(World& owner, Setup wanted);

    [[nodiscard]] int frame() const { return shared.frame; }
    [[nodiscard]] PoolStore& pool(PoolKind pool_kind) { return pools[static_cast<std::size_t>(pool_kind)]; }

    Body add(PoolKind pool_kind, const Shot& shot, cmplx muzzle, Site site) {
        const Body body = add_idle(pool_kind, shot, muzzle, site);
        if (shot.group != GroupId::none || shot.task != nullptr || (*shot.type)->task != nullptr)
            start_body(body, shot, site);
        return body;
    }
    /// The two halves of `add`: making the body; and putting it in its group and starting its task.
    Body add_idle(PoolKind pool_kind, const Shot& shot, cmplx muzzle, Site site) {
        const std::uint64_t id = pool(pool_kind).born();
        return {world, {id, pool(pool_kind).add(shot, shot.pos.value_or(muzzle), site), pool_kind}};
    }
    void start_body(Body body, const Shot& shot, Site site);
    /// Removes every body of a pool, and cancels their tasks.
    void clear(PoolKind pool_kind);
    /// Cancels the tasks of the bodies that have died since it was last called, and wakes those that wait for them.
    void settle();
    /// The player's state, noting that the run now depends on it.
    PlayerState read_player();

    // The parts of a frame.
    void move_player(Input input);
    void move_and_collide(Input input, std::vector<Threat>* threats, double range);
    void run_tasks();

    [[nodiscard]] std::uint64_t checksum();

    World& world;
    Setup given;
    Setup setup = checked(given);
    WarningLog warnings;
    Params params{setup.params};
    PlayerState player{setup.player};
    PlayerModifiers player_modifiers;  // For its next step.
    Counts counts;
    std::size_t hits_now = 0;
    PoolShared shared;
    std::array<PoolStore, std::size(pool_kinds)> pools;
    Scheduler scheduler{setup.seed};
    LaserStore lasers{*this};
    Groups groups{*this};
    Targets targets{*this};
    TimeStop time_stop{*this};
    DetachedEmitters detached_emitters{*this};
    ScreenState screen;
    std::vector<Cue> cues;
    std::vector<PendingDeath> spare_deaths;  // Storage that `settle` uses again.
    std::unique_ptr<Rules> rules;
    Actor emitter;
    TaskHandle root;
    bool failed = false;
};

}  // namespace argand
