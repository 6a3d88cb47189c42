#include "argand/world/world.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/world/topics.hpp"

namespace argand {
namespace {

// Only for reports of a crash or a hang; nothing in a run reads them.
[[gnu::tls_model("initial-exec")]] thread_local const World* running_world = nullptr;
[[gnu::tls_model("initial-exec")]] thread_local std::uint64_t frames_of_thread = 0;

class Running {
public:
    explicit Running(const World& world) : before_(std::exchange(running_world, &world)) { ++frames_of_thread; }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { running_world = before_; }

private:
    const World* before_;
};

Setup checked(Setup setup) {
    if (!is_finite(setup.origin) || !is_finite(setup.player))
        throw Error("the places of the origin and of the player must be finite");
    if (setup.bullet_limit < 1 || setup.bullet_limit > Setup::most_bullet_limit)
        throw Error(
            fmt::format("the bullet limit must be from 1 to {}, not {}", Setup::most_bullet_limit, setup.bullet_limit));
    setup.player = within_player_bounds(setup.player);
    return setup;
}

}  // namespace

const World* World::running() noexcept { return running_world; }
std::uint64_t World::frames_begun() noexcept { return frames_of_thread; }

void World::run_frame(std::invocable auto&& work) {
    if (failed_) throw Error("this world cannot go on after its error");
    const Running running(*this);
    failed_ = commons_.in_frame = true;
    try {
        work();
        scheduler_.run();
        lasers_.after_tasks();
    } catch (const Fault& fault) {
        throw Fault(fault, frame());
    }
    failed_ = commons_.in_frame = false;
    counts_.peak = std::max(counts_.peak, bullets().size());
}

World::World(Pattern pattern, Setup setup, std::unique_ptr<Rules> rules)
    : setup_(checked(std::move(setup))),
      params_(setup_.params),
      player_{setup_.player},
      commons_{.player = setup_.player, .cull = setup_.cull, .threads = setup_.threads},
      pools_{Pool(Realm::actors, commons_, limits::actors), Pool(Realm::items, commons_, Setup{}.bullet_limit),
             Pool(Realm::shots, commons_, Setup{}.bullet_limit), Pool(Realm::bullets, commons_, setup_.bullet_limit)},
      scheduler_(setup_.seed),
      lasers_(*this, commons_),
      groups_(*this),
      targets_(*this) {
    try {
        run_frame([&] {
            set_rules(std::move(rules));
            emitter_ = add(Realm::actors, {.type = actors::unseen, .keep = true}, setup_.origin);
            root_ = context().spawn(std::move(pattern));
        });
    } catch (...) {
        scheduler_.cancel_all();
        throw;
    }
}

// Tasks go first, because their locals may use the world as they are destroyed.
World::~World() { scheduler_.cancel_all(); }

void World::step(Input input, std::vector<Threat>* threats, double range) {
    run_frame([&] {
        scheduler_.begin(++commons_.frame);
        cues_.clear();
        if (threats != nullptr) threats->clear();
        for (Pool& pool : pools_) pool.begin_frame();
        move_and_collide(rules_ ? rules_->before_motion(*this, input) : input, threats, range);
        groups_.prune();
        settle();
        if (rules_) rules_->before_tasks(*this);
    });
}

void World::move_and_collide(Input input, std::vector<Threat>* threats, double range) {
    const cmplx from = player_.to, to = input == Input{} ? player_.pos : player_step(player_.pos, input);
    player_ = {to, to - from, input, from};
    commons_.player = to;
    commons_.anchors.look_ahead(commons_, from);
    targets_.before_motion();
    lasers_.before_motion();

    hits_now_ = 0;
    const auto count = [this](Touches touches) { hits_now_ += touches.hits, counts_.grazes += touches.grazes; };
    count(pool(Realm::actors).step({from, to, nullptr, threats}));
    pool(Realm::items).step({from, to});
    for (const Realm realm : {Realm::shots, Realm::bullets}) {
        const Touches touches = pool(realm).step({from, to, targets_.grid_for(realm), threats, range});
        if (realm == Realm::bullets) count(touches);
        targets_.count_contacts(realm);
    }
    count(lasers_.step({from, to, nullptr, threats}));
    counts_.hits += hits_now_;
}

void World::enlist(Body body, const Shot& shot, Site site) {
    if (!body.alive()) return;
    if (shot.group != GroupId::none) groups_.add(shot.group, body.ref());
    const BodyTask task = shot.task != nullptr ? shot.task : (*shot.type)->task;
    if (task == nullptr) return;
    scheduler_.require_room(site);
    body.spawn(task);
}

void World::clear(Realm realm) {
    pool(realm).clear();
    settle();
}

void World::settle() {
    if (commons_.departed.empty()) return;
    // A cancelled task's destructors may kill more bodies, and so come back here.
    std::vector<Departure> departed = std::exchange(commons_.departed, std::move(settling_));
    std::ranges::sort(departed, {}, [](const Departure& d) { return std::pair(d.body.realm, d.body.id); });
    for (const Departure& departure : departed) {
        scheduler_.cancel_all(commons_.extras[departure.extra].tasks);
        scheduler_.signal(death_of(departure.body));
        commons_.extras.release(departure.extra);
    }
    departed.clear();
    settling_ = std::move(departed);
}

void World::place_player(cmplx pos, Site site) {
    if (!is_finite(pos)) refuse(site, "the player's place", "finite", pos.real() + pos.imag());
    commons_.expose_player();
    player_.pos = commons_.player = pos;
}

void World::jump_player(cmplx pos, Site site) {
    place_player(pos, site);
    player_.from = player_.to = pos, player_.moved = 0;
}

PlayerState World::read_player() {
    commons_.player_last_read = frame();
    return player_;
}

void World::set_rules(std::unique_ptr<Rules> rules) {
    if (rules && rules->depends_on_player()) commons_.player_exposed = true;
    rules_ = std::move(rules);
}

void World::sound(Cue cue, Site site) {
    if (cues_.size() == limits::sounds_a_frame) refuse_runaway(site, limits::sounds_a_frame, "sounds on one frame");
    cues_.push_back(cue);
}

Counts World::counts() const {
    commons_.expose_player();
    Counts counts = counts_;
    counts.fired = bullets().born();
    counts.live = bullets().size();
    return counts;
}

std::uint64_t World::checksum() const {
    commons_.expose_player();
    Digest digest;
    digest.add(frame(), player_.pos, counts_.peak, counts_.hits, counts_.grazes);
    for (const Pool& pool : pools_) {
        digest.add(pool.born(), pool.size());
        pool.for_each([&](const Record& record, cmplx pos, cmplx vel) {
            const Look& look = record.look;
            const int tint = look.color.r << 16 | look.color.g << 8 | look.color.b;
            digest.add(record.id, pos + cmplx(), vel + cmplx(), tint, look.type, double{look.scale});
        });
    }
    lasers_.add_to(digest);
    if (rules_) rules_->add_to(digest);
    return digest.value();
}

}  // namespace argand
