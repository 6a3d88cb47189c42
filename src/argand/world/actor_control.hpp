#pragma once

#include "argand/world/context.hpp"

// What the library's own game rules need of an actor, beyond its handle. This header is not installed.

namespace argand {

/// The two halves of `Context::actor`, for a caller that has more to set up before the actor's task starts.
[[nodiscard]] Actor add_idle_actor(Context ctx, const Shot& shot, Site site);
void start_body(Body body, const Shot& shot, Site site);

/// From now on, what the actor follows may be culled.
void stop_holding_anchor(Actor actor);

/// Whether it is a shot of the player, an actor that has been put on the player's side, or an actor that either made.
[[nodiscard]] bool is_players(Body body);
void set_players(Actor actor, bool players);

/// The world's copy of the type of a body; `actors::unseen` if that is gone.
[[nodiscard]] const BulletType& type_of(Body body);

/// The frame to which a task is asleep; or else no later than the present one.
[[nodiscard]] int wake_frame(TaskHandle task);

/// Tells the tasks that have been started from those that have yet to be.
enum class TaskMark : std::uint64_t {};
[[nodiscard]] TaskMark task_mark(World& world);
/// Cancels the tasks that were bound to the actor after the mark.
void cancel_tasks_since(Actor actor, TaskMark mark);

/// Whether the actor has been given new steps since this was last asked.
bool take_steps_replaced(Actor actor);

}  // namespace argand
