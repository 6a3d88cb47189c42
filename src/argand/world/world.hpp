#pragma once

#include <concepts>
#include <memory>
#include <span>
#include <vector>

#include "argand/base/digest.hpp"
#include "argand/bullets/pool.hpp"
#include "argand/tasks/scheduler.hpp"
#include "argand/world/context.hpp"
#include "argand/world/counts.hpp"
#include "argand/world/groups.hpp"
#include "argand/world/lasers.hpp"
#include "argand/world/params.hpp"
#include "argand/world/player.hpp"
#include "argand/world/setup.hpp"
#include "argand/world/targets.hpp"

namespace argand {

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
    explicit World(Pattern pattern, Setup setup = {}, std::unique_ptr<Rules> rules = nullptr);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Runs the next frame: input, motion, collision and removal, rules, tasks. `threats`, if given, is filled with
    /// the passage of everything that could hit the player on that frame, wherever the player is; or, which is far
    /// quicker, at least of what comes within `range` of this player.
    void step(Input input = {}, std::vector<Threat>* threats = nullptr, double range = boundless_range);

    [[nodiscard]] int frame() const { return commons_.frame; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Params& params() const { return params_; }
    [[nodiscard]] const PlayerState& player() const { return commons_.expose_player(), player_; }
    [[nodiscard]] Counts counts() const;
    /// A hash of the present state, the same on every machine.
    [[nodiscard]] std::uint64_t checksum() const;
    /// Whether the pattern's task and its children have all returned.
    [[nodiscard]] bool finished() const { return !root_.alive(); }
    /// The last frame on which a task, a step or a motion looked at the player; -1 if none has.
    [[nodiscard]] int player_last_read() const { return player_is_exposed() ? frame() : commons_.player_last_read; }
    /// Whether the run has got at the player, or at what depends on it, through this class. From then on it counts as
    /// looking on every frame, since it may have kept a reference.
    [[nodiscard]] bool player_is_exposed() const { return commons_.player_exposed; }

    [[nodiscard]] const Pool& pool(Realm realm) const { return pools_[static_cast<std::size_t>(realm)]; }
    [[nodiscard]] const Pool& bullets() const { return pool(Realm::bullets); }
    [[nodiscard]] const Lasers& lasers() const { return lasers_; }
    [[nodiscard]] const Groups& groups() const { return groups_; }
    [[nodiscard]] const Targets& targets() const { return targets_; }
    /// The types used so far, by `Look::type`.
    [[nodiscard]] const TypeTable& types() const { return commons_.types; }
    /// This frame's sounds.
    [[nodiscard]] std::span<const Cue> cues() const { return cues_; }
    /// How many things touched the player on this frame.
    [[nodiscard]] std::size_t hits_now() const { return commons_.expose_player(), hits_now_; }

    /// The last known place of the task that is running, if one is.
    [[nodiscard]] std::optional<Site> running_site() const { return scheduler_.running_site(); }
    /// The world whose frame this thread is in the middle of, and how many frames the thread has begun in any world.
    /// A signal handler may call both.
    [[nodiscard]] static const World* running() noexcept;
    [[nodiscard]] static std::uint64_t frames_begun() noexcept;

    // For rules, and for the handles that patterns hold.

    /// A context that fires from the pattern's emitter.
    [[nodiscard]] Context context() { return Context(emitter_); }
    /// A body in any pool; it starts at `shot.pos`, or else at `muzzle`. Actors and shots never touch the player,
    /// unless an actor is made harmful; items touch it, but do not count as hits.
    Body add(Realm realm, const Shot& shot, cmplx muzzle, Site site = {}) {
        const Body body = add_idle(realm, shot, muzzle, site);
        if (shot.group != GroupId::none || shot.task != nullptr || (*shot.type)->task != nullptr)
            enlist(body, shot, site);
        return body;
    }
    /// The two halves of `add`, for a caller that has more to set up before the body's task starts.
    Body add_idle(Realm realm, const Shot& shot, cmplx muzzle, Site site) {
        const std::uint64_t id = pool(realm).born();
        return {*this, {id, pool(realm).add(shot, shot.pos.value_or(muzzle), site), realm}};
    }
    void enlist(Body body, const Shot& shot, Site site);
    /// Removes every body of a pool, and cancels their tasks.
    void clear(Realm realm);
    /// Cancels the tasks of the bodies that have died since it was last called, and wakes those that wait for them.
    void settle();
    /// Moves the player there, on the field or off it. The way there is a part of its next step: it is swept, and shows
    /// in `moved`.
    void place_player(cmplx pos, Site site = {});
    /// The same as a jump, which hits nothing on the way.
    void jump_player(cmplx pos, Site site = {});
    /// The player's state, noting that the run now depends on it.
    PlayerState read_player();
    /// A file's name for the Site of a shot, if that name is not a literal.
    [[nodiscard]] const char* keep_name(std::string_view file) { return commons_.sites.keep(file); }
    void sound(Cue cue, Site site = {});
    [[nodiscard]] const Rules* rules() const { return rules_.get(); }
    [[nodiscard]] Rules* rules() { return rules_.get(); }
    void set_rules(std::unique_ptr<Rules> rules);

    [[nodiscard]] Pool& pool(Realm realm) { return pools_[static_cast<std::size_t>(realm)]; }
    [[nodiscard]] Lasers& lasers() { return lasers_; }
    [[nodiscard]] Groups& groups() { return groups_; }
    [[nodiscard]] Targets& targets() { return targets_; }
    [[nodiscard]] Params& params() { return params_; }
    [[nodiscard]] Scheduler& scheduler() { return scheduler_; }

private:
    void run_frame(std::invocable auto&& work);
    void move_and_collide(Input input, std::vector<Threat>* threats, double range);

    Setup setup_;
    Params params_;
    PlayerState player_;
    Counts counts_;
    std::size_t hits_now_ = 0;
    mutable Commons commons_;
    std::array<Pool, std::size(realms)> pools_;
    Scheduler scheduler_;
    Lasers lasers_;
    Groups groups_;
    Targets targets_;
    std::vector<Cue> cues_;
    std::vector<Departure> settling_;
    std::unique_ptr<Rules> rules_;
    Actor emitter_;
    TaskHandle root_;
    bool failed_ = false;
};

}  // namespace argand
