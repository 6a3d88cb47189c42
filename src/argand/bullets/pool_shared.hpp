#pragma once

#include "argand/base/slab.hpp"
#include "argand/bullets/anchors.hpp"
#include "argand/bullets/kernels.hpp"
#include "argand/bullets/records.hpp"
#include "argand/bullets/shot.hpp"
#include "argand/bullets/step_programs.hpp"

namespace argand {

class PoolStore;
struct Fiber;

/// The seldom-read state of a body with steps, tasks, edges, an anchor or the like. A plain bullet has none.
struct ColdState {
    cmplx heading = I;       ///< The way it last moved, for while it is at rest.
    Fiber* tasks = nullptr;  ///< The list of those bound to it.
    int expires = never;
    int left_at = never;  ///< The frame since which it has been off the field.
    Edges edges{};
    Anchors::Index anchor = Anchors::point;   ///< Its own entry, while something follows it.
    Anchors::Index follows = Anchors::point;  ///< The entry that it follows.
    std::uint32_t pause = Record::none;
    std::uint32_t pose = Record::none;
    std::uint32_t attributes = Record::none;

    StepPrograms::Index program = Record::none;
    int step_due = never;
    int loops = 0;
    std::uint8_t line = 0;
    bool mid_step = false;  ///< The present line has begun, and ends at `step_due`.
    bool watched = false;   ///< A task waits for its death.

    bool harmful_when_seen = false;  ///< While its type is unseen, and so cannot hit.
    bool holds_anchor = false;       ///< What it follows is not culled from under it.
    bool recolored = false;          ///< Of an actor: set by each change of colour, for whoever clears it.
    bool steps_replaced = false;     ///< Likewise, by each new list of steps.
    bool players = false;            ///< Of an actor: it is on the player's side.
};

/// The motion that a body will resume. Meanwhile its row is at rest, or on its way to `goal`.
struct Pause {
    int since = 0;
    int unborn_until = never;
    int stopped_at = never;  ///< The frame on which time stopped for it.
    bool frozen = false;
    std::optional<cmplx> goal{};  ///< Where `move_to` ends its next step.
    Motion motion{0, 0};

    /// Whether its steps, its lifetime and its tweens wait. A pause for the sake of a goal alone holds up nothing.
    [[nodiscard]] bool halts() const { return frozen || unborn_until != never || stopped_at != never; }
};

/// A body's own way of facing.
struct PoseOverride {
    cmplx facing{};  ///< 0 to face as its type does.
    double spin = 0;
    int lag = 0;             ///< The frames for which time has stood still.
    int stopped_at = never;  ///< As in its Pause.
    bool spins_as_type = false;
};

/// What few bodies have, even among those with a ColdState.
struct Attributes {
    double value = 0;
    GroupId group = GroupId::none;  ///< The last that it was moved to...
    std::uint64_t joined = 0;       ///< ...and which joining of any group that was, from 1; or 0 if it never was.
};

/// A dead body whose own tasks, or those that await its death, have yet to be told. Its ColdState is kept until then.
struct PendingDeath {
    Ref body;
    std::uint32_t cold;
};

/// What the pools of one world share.
struct PoolShared {
    int frame = 0;
    cmplx field{};
    cmplx player{};
    int player_last_read = -1;
    bool in_frame = false;        ///< Whatever reads the world now is a part of the run.
    bool player_exposed = false;  ///< The run may read or move the player at any time, unnoticed.
    bool cull = true;
    int threads = 0;
    Kernels kernels = best_kernels();
    std::array<PoolStore*, std::size(pool_kinds)> pools{};
    TypeTable types{};
    SiteTable sites{};
    StepPrograms programs{};
    Anchors anchors{};
    Turns turns{};
    Slab<ColdState> cold_states{};
    Slab<Pause, 64> pauses{};
    Slab<PoseOverride> poses{};
    Slab<Attributes> attributes{};
    std::vector<PendingDeath> pending_deaths{};

    /// For each way by which a pattern can get at the player, or at what depends on it, other than through `Player`.
    void expose_player() { player_exposed = player_exposed || in_frame; }
    [[nodiscard]] PoolStore& pool(PoolKind pool_kind) const { return *pools[static_cast<std::size_t>(pool_kind)]; }
};

}  // namespace argand
