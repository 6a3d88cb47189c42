#include "argand/world/world.hpp"

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/world/world_state.hpp"

namespace argand {
namespace {

// Only for reports of a crash or a hang; nothing in a run reads them.
[[gnu::tls_model("initial-exec")]] thread_local const World* running_world = nullptr;
[[gnu::tls_model("initial-exec")]] thread_local std::uint64_t frames_of_thread = 0;

class RunningScope {
public:
    explicit RunningScope(const World& world) : before_(std::exchange(running_world, &world)) { ++frames_of_thread; }
    RunningScope(const RunningScope&) = delete;
    RunningScope& operator=(const RunningScope&) = delete;
    ~RunningScope() { running_world = before_; }

private:
    const World* before_;
};

void run_frame(WorldState& state, std::invocable auto&& work) {
    if (state.failed) throw Error("this world cannot go on after its error");
    const RunningScope running(state.world);
    const WarningLog::Scope logging(state.warnings);
    state.failed = state.shared.in_frame = true;
    try {
        work();
        state.run_tasks();
    } catch (const Fault& fault) {
        throw Fault(fault, state.frame());
    }
    state.failed = state.shared.in_frame = false;
    state.counts.peak = std::max(state.counts.peak, state.pool(PoolKind::bullets).size());
}

// Tasks and rules go before the rest, because they may use the world as they are destroyed.
void shut_down(WorldState& state) {
    state.scheduler.cancel_all();
    state.rules.reset();
}

}  // namespace

World::World(Pattern pattern, Setup setup, std::unique_ptr<Rules> rules)
    : state_(std::make_unique<WorldState>(*this, std::move(setup))) {
    try {
        run_frame(*state_, [&] {
            set_rules(std::move(rules));
            state_->emitter = add(PoolKind::actors, {.type = actors::unseen, .keep = true}, state_->setup.origin);
            state_->root = context().spawn(std::move(pattern));
        });
    } catch (...) {
        shut_down(*state_);
        throw;
    }
}

World::~World() { shut_down(*state_); }

void World::step(Input input, std::vector<Threat>* threats, double range) {
    WorldState& state = *state_;
    run_frame(state, [&] {
        state.scheduler.begin(++state.shared.frame);
        state.cues.clear();
        if (threats != nullptr) threats->clear();
        for (PoolStore& store : state.pools) store.begin_frame();
        state.move_and_collide(state.rules ? state.rules->before_motion(*this, input) : input, threats, range);
        state.groups.prune();
        state.settle();
        if (state.rules) state.rules->before_tasks(*this);
    });
}

int World::frame() const { return state_->frame(); }
const Setup& World::setup() const { return state_->setup; }
const Params& World::params() const { return state_->params; }
const std::vector<std::string>& World::warnings() const { return state_->warnings.lines(); }
const PlayerState& World::player() const { return state_->shared.expose_player(), state_->player; }
PlayerModifiers World::player_modifiers() const { return state_->player_modifiers; }
std::uint64_t World::checksum() const { return state_->shared.expose_player(), state_->checksum(); }
bool World::finished() const { return !state_->root.alive(); }
int World::player_last_read() const { return player_is_exposed() ? frame() : state_->shared.player_last_read; }
bool World::player_is_exposed() const { return state_->shared.player_exposed; }

Counts World::counts() const {
    state_->shared.expose_player();
    Counts counts = state_->counts;
    counts.fired = bullets().born();
    counts.live = bullets().size();
    return counts;
}

const Pool& World::pool(PoolKind pool_kind) const { return state_->pool(pool_kind); }
const Lasers& World::lasers() const { return state_->lasers; }
std::size_t World::type_count() const { return state_->shared.types.size(); }
const TypeInfo& World::type(std::size_t index) const { return state_->shared.types[index]; }

std::vector<std::pair<std::string_view, Ref>> World::group_members() const {
    std::vector<std::pair<std::string_view, Ref>> living;
    for (const auto& [name, group] : state_->groups.names())
        for (const Groups::Member& member : state_->groups.members(group))
            if (state_->groups.is_current(member)) living.emplace_back(name, member.body);
    return living;
}

bool World::time_is_stopped() const { return state_->time_stop.is_on(); }
std::span<const Cue> World::cues() const { return state_->cues; }
std::span<const Strike> World::strikes() const { return state_->targets.strikes(); }
std::size_t World::hits_now() const { return state_->shared.expose_player(), state_->hits_now; }

const World* World::running() noexcept { return running_world; }
std::uint64_t World::frames_begun() noexcept { return frames_of_thread; }
std::optional<Site> World::running_site() const { return state_->scheduler.running_site(); }
bool World::has_paths() const {
    return std::ranges::any_of(state_->pools, &PoolStore::has_paths) || state_->lasers.has_shapes();
}

Context World::context() { return Context(state_->emitter); }

Body World::add(PoolKind pool_kind, const Shot& shot, cmplx muzzle, Site site) {
    return state_->add(pool_kind, shot, muzzle, site);
}

void World::kill_lasers() { state_->lasers.kill_clearable(); }

void World::end_phase() {
    state_->lasers.kill_all();
    state_->clear(PoolKind::bullets);
    state_->detached_emitters.kill_all();
    state_->time_stop.stop_for(0);
    state_->player_modifiers = {};
    Screen(*this).reset();
}

void World::place_player(cmplx pos, Site site) {
    if (!is_finite(pos)) refuse(site, "the player's place", "finite", pos.real() + pos.imag());
    state_->shared.expose_player();
    state_->player.pos = state_->shared.player = pos;
}

void World::jump_player(cmplx pos, Site site) {
    place_player(pos, site);
    PlayerState& player = state_->player;
    player.from = player.to = pos, player.moved = 0;
}

void World::cancel_push() { state_->player_modifiers.push = 0; }

void World::propose_player_spec(const PlayerSpec& spec, Site site) try {
    const Setup next = checked(with_player_spec(state_->given, spec));
    Setup& setup = state_->setup;
    if (next.player_spec == setup.player_spec) return;
    if (frame() > 0) throw Error("the player's speeds, margin and radii can be set only on frame 0");
    setup.player_spec = next.player_spec;
    if (state_->player.pos == std::exchange(setup.player, next.player))
        state_->player = {state_->shared.player = next.player};
} catch (const Error& error) {
    throw Fault(site, error.what());
}

void World::sound(Cue cue, Site site) {
    if (state_->cues.size() == limits::sounds_a_frame)
        refuse_runaway(site, limits::sounds_a_frame, "sounds on one frame");
    state_->cues.push_back(cue);
}

const Rules* World::rules() const { return state_->rules.get(); }
Rules* World::rules() { return state_->rules.get(); }

void World::set_rules(std::unique_ptr<Rules> rules) {
    if (rules && rules->depends_on_player()) state_->shared.player_exposed = true;
    state_->rules = std::move(rules);
}

}  // namespace argand
