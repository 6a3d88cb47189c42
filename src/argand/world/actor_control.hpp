#pragma once

#include "argand/world/context.hpp"

// What the library's own game rules need of an actor, beyond its handle. This header is not installed.

namespace argand {

/// The two halves of `Context::actor`, for a caller that has more to set up before the actor's task starts.
[[nodiscard]] Actor add_idle_actor(Context ctx, const Shot& shot, Site site);
void start_body(Body body, const Shot& shot, Site site);

/// From now on, what the actor follows may be culled.
void stop_holding_anchor(Actor actor);

/// Tells the tasks that have been started from those that have yet to be.
enum class TaskMark : std::uint64_t {};
[[nodiscard]] TaskMark task_mark(World& world);
/// Cancels the tasks that were bound to the actor after the mark.
void cancel_tasks_since(Actor actor, TaskMark mark);

/// Whether the actor has been given new steps since this was last asked.
bool take_steps_replaced(Actor actor);

}  // namespace argand
