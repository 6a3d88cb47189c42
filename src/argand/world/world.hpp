#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "argand/base/digest.hpp"
#include "argand/bullets/pool.hpp"
#include "argand/bullets/threat.hpp"
#include "argand/world/context.hpp"
#include "argand/world/counts.hpp"
#include "argand/world/lasers.hpp"
#include "argand/world/params.hpp"
#include "argand/world/player.hpp"
#include "argand/world/screen_state.hpp"
#include "argand/world/setup.hpp"

namespace argand {

struct WorldState;

/// A game's part in each frame.
class Rules {
public:
    virtual ~Rules() = default;
    /// Before anything moves. Returns the input by which the player moves.
    virtual Input before_motion(World& world, Input input) = 0;
    /// After collision and removal, and before the tasks.
    virtual void before_tasks(World& world) = 0;
    /// Adds the game's state to the world's checksum.
    virtual void add_to(Digest& digest) const = 0;
    /// Whether what they do may depend on the input or the player. The solver proves nothing impossible under such
    /// rules.
    [[nodiscard]] virtual bool depends_on_player() const { return true; }
};

/// One run of a pattern: a pure function of the pattern, the setup and the inputs. Worlds share nothing, and each may
/// have a thread of its own; even reading one is for one thread at a time. A mistake in the pattern comes out as an
/// Error, after which the world cannot go on.
class World {
public:
    /// Runs frame 0.
    explicit World(Pattern pattern, Setup setup = Setup(), std::unique_ptr<Rules> rules = nullptr);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Runs the next frame: input, motion, collision and removal, rules, tasks. `threats`, if given, is filled with
    /// the passage of everything that could hit the player on that frame, wherever the player is; or, which is far
    /// quicker, at least of what comes within `range` of this player.
    void step(Input input = {}, std::vector<Threat>* threats = nullptr, double range = boundless_range);

    [[nodiscard]] int frame() const;
    [[nodiscard]] const Setup& setup() const;
    [[nodiscard]] const Params& params() const;
    [[nodiscard]] const PlayerState& player() const;
    /// What the pattern has asked of the player's next step: give it to `player_step`.
    [[nodiscard]] PlayerModifiers player_modifiers() const;
    [[nodiscard]] Counts counts() const;
    /// A hash of the present state, the same on every machine.
    [[nodiscard]] std::uint64_t checksum() const;
    /// Whether the pattern's task and its children have all returned.
    [[nodiscard]] bool finished() const;
    /// The likely mistakes that the run has shown so far, as "petals.cpp:14: warning: advice". They change nothing.
    [[nodiscard]] const std::vector<std::string>& warnings() const;
    /// The last frame on which a task, a step or a motion looked at the player; -1 if none has.
    [[nodiscard]] int player_last_read() const;
    /// Whether the run has got at the player, or at what depends on it, through this class. From then on it counts as
    /// looking on every frame, since it may have kept a reference.
    [[nodiscard]] bool player_is_exposed() const;

    [[nodiscard]] const Pool& pool(PoolKind pool_kind) const;
    [[nodiscard]] const Pool& bullets() const { return pool(PoolKind::bullets); }
    [[nodiscard]] const Pool& shots() const { return pool(PoolKind::shots); }
    [[nodiscard]] const Pool& actors() const { return pool(PoolKind::actors); }
    [[nodiscard]] const Lasers& lasers() const;
    /// The types used so far, numbered in the order of their first use.
    [[nodiscard]] std::size_t type_count() const;
    [[nodiscard]] const TypeInfo& type(std::size_t index) const;
    /// The name of each named group, with each living body in it, in the order of joining.
    [[nodiscard]] std::vector<std::pair<std::string_view, Ref>> group_members() const;

    [[nodiscard]] const ScreenState& screen() const;
    /// Whether bullets and lasers stand still on the next step: see `Context::stop_time`.
    [[nodiscard]] bool time_is_stopped() const;
    /// This frame's sounds.
    [[nodiscard]] std::span<const Cue> cues() const;
    /// What targets stopped on this frame: the player's shots and then the bullets, each in the order of firing.
    [[nodiscard]] std::span<const Strike> strikes() const;
    /// How many things touched the player on this frame.
    [[nodiscard]] std::size_t hits_now() const;

    // For reports of a crash or a hang. A signal handler may call these.

    /// The world whose frame this thread is in the middle of, and how many frames the thread has begun in any world.
    [[nodiscard]] static const World* running() noexcept;
    [[nodiscard]] static std::uint64_t frames_begun() noexcept;
    /// The last known place of the task that is running, if one is.
    [[nodiscard]] std::optional<Site> running_site() const;
    /// Whether any body has ever moved, or any laser been shaped, by a function of its author's.
    [[nodiscard]] bool has_paths() const;

    // For a game's rules.

    /// A context that fires from the pattern's emitter.
    [[nodiscard]] Context context();
    /// A body in any pool; it starts at `shot.pos`, or else at `muzzle`. Actors and shots never touch the player,
    /// unless an actor is made harmful; items touch it, but do not count as hits.
    Body add(PoolKind pool_kind, const Shot& shot, cmplx muzzle, Site site = {});
    /// Makes every laser that is clearable harmless, and lets it fade.
    void kill_lasers();
    /// Cancels every bullet and laser, clearable or not, every detached task and any push; and puts time, the
    /// player's speed and the screen back as they were at the start.
    void end_phase();
    /// Moves the player there, on the field or off it. The way there is a part of its next step: it is swept, and shows
    /// in `moved`.
    void place_player(cmplx pos, Site site = {});
    /// The same as a jump, which hits nothing on the way.
    void jump_player(cmplx pos, Site site = {});
    /// Forgets the pushes that the player has had since its last step.
    void cancel_push();
    /// Gives the player these figures, but for any that the Setup fixed. `setup()` then has them. A change after frame
    /// 0 is a Fault.
    void propose_player_spec(const PlayerSpec& spec, Site site = {});
    void sound(Cue cue, Site site = {});
    [[nodiscard]] const Rules* rules() const;
    [[nodiscard]] Rules* rules();
    void set_rules(std::unique_ptr<Rules> rules);

    /// The library's own way in. Its type is not installed.
    [[nodiscard]] WorldState& state() { return *state_; }

private:
    std::unique_ptr<WorldState> state_;
};

}  // namespace argand
