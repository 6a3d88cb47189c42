#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;
using Kind = GameEvent::Kind;

namespace {

constexpr Input shooting{.focus = true, .fire = true};

Task idle(Context /*ctx*/) { co_return; }
Task pause(Context /*ctx*/) { co_await frames(100); }

/// Leaves every kind of thing behind, and none of it near the player.
Task litter(Context ctx) {
    const auto drip = [](Context own) -> Task {
        for (;; co_await frames(5)) own.fire({.pos = {20, 20}, .keep = true});
    };
    ctx.emitter().spawn(drip);
    ctx.actor({.type = actors::familiar}).spawn(drip);
    enemy(ctx, {.pos = {20, 60}, .health = 100'000}).spawn(drip);
    ctx.beam({.dir = 1, .live = 100'000});
    co_await drip(ctx);
}

Pattern duel(const Phase& phase) {
    return [phase](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({}, {phase});
        co_await stage.play();
    };
}

Task four_parts(Context ctx) {
    Stage stage(ctx, {.title = "Test"});
    stage.waves("calm", pause);
    stage.boss({.name = "Ada"}, {{.attack = idle, .seconds = 1},
                                 {.spell = "One", .attack = idle, .seconds = 1},
                                 {.spell = "Two", .attack = idle, .seconds = 1}});
    co_await stage.play();
}

std::vector<int> parts_played(const Start& start) {
    Session session = session_of(four_parts, start);
    std::vector<int> parts;
    for (; session.outcome() == Outcome::playing; session.play({}))
        if (const int part = session.game()->part; part > 0 && (parts.empty() || parts.back() != part))
            parts.push_back(part);
    return parts;
}

/// Holds `input` up to the frame on which a phase ends.
void finish_phase(Session& session, Input input) {
    while (hold(session, input, 1, Kind::phase_ended) == 0) REQUIRE(session.outcome() == Outcome::playing);
}

}  // namespace

TEST_CASE("a stage's plan is known on frame 0, and practice starts at any part of it") {
    const std::vector<Part> parts = parts_of(four_parts);
    REQUIRE(parts.size() == 4);
    CHECK(parts[1].kind == Part::Kind::attack);
    CHECK(parts[3].name == "Two");
    CHECK(parts_played({}) == std::vector{1, 2, 3, 4});
    CHECK(parts_played(practice_from(3, {})) == std::vector{3, 4});
    CHECK(parts_played(practice_only(2, {})) == std::vector{2});
    CHECK(parts_played({.setup = {.params = {{"card", 2}}}}) == std::vector{4});
    CHECK(mentions(complaint_of([] { parts_played(practice_from(5, {})); }), "from 1 to 4"));
}

TEST_CASE("waves last while their enemies do, but not for ever") {
    const auto duration = [](Input input) {
        Session session = session_of([](Context ctx) -> Task {
            Stage stage(ctx, {});
            stage.waves("one", [](Context own) -> Task { co_return static_cast<void>(enemy(own, {})); });
            stage.waves("two", pause);
            co_await stage.play();
        });
        while (session.game()->part == 1) session.play(input);
        return session.frame();
    };
    CHECK(duration(shooting) == 60);
    CHECK(duration({}) == 660);
}

TEST_CASE("a card shot down with no miss and no bomb is captured, for a bonus that falls with time") {
    Session session = session_of(duel({.spell = "Card", .attack = idle, .health = 1500, .seconds = 20}));
    finish_phase(session, shooting);
    CHECK(session.game()->stock.captures == 1);
    const auto& events = session.game()->events;
    const auto capture = std::ranges::find(events, Kind::spell_captured, &GameEvent::kind);
    REQUIRE(capture != events.end());
    CHECK(std::abs(capture->points - 750'000) < 15'000);  // Half the time has gone.
}

TEST_CASE("a bomb or a time-out loses the bonus, but outlasting a survival card wins it") {
    const auto captures = [](bool survival, int health, Input at_first) {
        Session session =
            session_of(duel({.spell = "Card", .attack = idle, .health = health, .seconds = 10, .survival = survival}));
        hold(session, {}, 100);
        hold(session, at_first, 1);
        finish_phase(session, shooting);
        return session.game()->stock.captures;
    };
    CHECK(captures(false, 1000, {}) == 1);
    CHECK(captures(false, 1000, {.bomb = true}) == 0);
    CHECK(captures(false, 100'000, {}) == 0);
    CHECK(captures(true, 1, {}) == 1);
}

TEST_CASE("nothing of a phase outlives it, and a beaten or leaving boss is harmless") {
    const bool beaten = GENERATE(true, false);
    Session session =
        session_of(duel({.attack = litter, .health = beaten ? 100 : 100'000, .seconds = 3, .place = {240, 440}}));
    finish_phase(session, shooting);
    const Counts at_the_end = session.world().counts();
    CHECK(at_the_end.fired > 0);
    CHECK(at_the_end.live == 0);
    hold(session, {.up = true}, 12);
    REQUIRE(distance(session.world().player().pos, session.game()->boss->pos) < 1);
    CHECK(hold(session, {}, 400, Kind::boss_destroyed) == (beaten ? 1 : 0));
    CHECK(session.world().counts().fired == at_the_end.fired);
    CHECK(session.world().counts().hits == 0);
    CHECK(session.outcome() == Outcome::cleared);
}

TEST_CASE("the boss's fall, the time-out and a hit on the last ship, all on one frame, give one outcome") {
    const auto mine_on_last_frame = [](Context ctx) -> Task {
        co_await frames(59);
        ctx.fire({.pos = ctx.player().pos()});
    };
    const auto start = [&](int health) {
        return session_of(duel({.spell = "Card", .attack = mine_on_last_frame, .health = health, .seconds = 1}),
                          {.state = game::to_state({.lives = 0})});
    };
    // Finds the moment to open fire at which the first shot lands on the timer's last frame.
    for (int wait = 100; wait < 150; ++wait) {
        Session session = start(1);
        hold(session, {}, wait);
        finish_phase(session, shooting);
        if (session.game()->boss->frames_left > 0) continue;
        REQUIRE(session.game()->boss->health == 0);
        REQUIRE(session.world().counts().hits == 1);
        CHECK(hold(session, {}, 400, Kind::ship_destroyed) == 0);
        CHECK(session.game()->stock.captures == 1);
        CHECK(session.outcome() == Outcome::cleared);
        return;
    }
    FAIL("no moment gave a tie");
}

TEST_CASE("a stage unfolds in a plain world, with no ship and without reading the player") {
    World world(four_parts);
    while (!world.finished()) world.step({.fire = true, .bomb = true});
    CHECK(game_state(world)->cleared);
    CHECK(game_state(world)->stock == Stock{});
    CHECK(world.pool(PoolKind::shots).born() + world.pool(PoolKind::items).born() == 0);
    CHECK(world.player_last_read() == -1);
}

TEST_CASE("mistakes in a stage name the field and the line") {
    const auto complaint = [](const Pattern& pattern) {
        std::string text = complaint_of([&] {
            for (World world(pattern); !world.finished();) world.step();
        });
        CHECK(mentions(text, "stage_test.cpp:"));
        return text;
    };
    CHECK(mentions(complaint(duel({})), ".attack"));
    CHECK(mentions(complaint(duel({.attack = idle, .health = 0})), "health"));
    CHECK(mentions(complaint(duel({.attack = idle, .seconds = -1})), "seconds"));
    CHECK(mentions(complaint(duel({.attack = idle, .place = {-5, 0}})), "place"));
    CHECK(mentions(complaint(duel({.attack = idle, .drops = {.lives = -1}})), "drops"));
    CHECK(mentions(complaint(duel({.attack = [](Context ctx) -> Task { co_return ctx.emitter().kill(); }})), "killed"));
}

TEST_CASE("a boss's own steps and task go on through its phases, and an attack's end with its phase") {
    static int beats = 0;
    beats = 0;
    const auto beat = [](Context /*ctx*/, Actor /*self*/) -> Task {
        for (;; co_await frames(1)) ++beats;
    };
    const Steps blink{then::color(colors::red), then::wait(5), then::color(colors::blue), then::wait(5), then::loop()};
    const BulletType type = derive(actors::boss_a, {.steps = blink, .task = +beat});
    const auto turn_green = [](Context ctx) -> Task {
        ctx.emitter().set_steps({then::color(colors::green), then::wait(1), then::loop()});
        co_return;
    };
    World world([&](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss(
            {.type = type},
            {{.attack = idle, .seconds = 1}, {.attack = turn_green, .seconds = 1}, {.attack = idle, .seconds = 1}});
        co_await stage.play();
    });
    const Actor boss = Selection(world, PoolKind::actors).of(type).nearest(0);
    std::vector<int> changes(4);
    for (Color before = boss.color(); boss.alive(); world.step())
        if (const GameState& state = *game_state(world);
            std::exchange(before, boss.color()) != boss.color() && state.boss->fighting)
            ++changes[static_cast<std::size_t>(state.part)];
    CHECK(changes == std::vector{0, 12, 1, 12});
    CHECK(beats >= world.frame());
}

TEST_CASE("an enemy whose task makes it harmless at once stays so") {
    const auto ghost = [](Context /*ctx*/, Actor self) -> Task {
        self.set_harmful(false);
        co_return;
    };
    const Trace t = trace(
        [=](Context ctx) -> Task {
            enemy(ctx, {.pos = ctx.player().pos(), .task = ghost});
            enemy(ctx, {.pos = ctx.player().pos()});
            co_return;
        },
        {.frames = 10});
    CHECK(t.totals().hits == 10);
}

TEST_CASE("a plan that is never played gets one warning") {
    const auto warnings_of = [](bool plays) {
        World world([plays](Context ctx) -> Task {
            game::Stage stage(ctx, {});
            stage.waves("none", [](Context) -> Task { co_return; });
            if (plays) co_await stage.play();
        });
        while (world.frame() < 400) world.step();
        return world.warnings();
    };
    CHECK(warnings_of(true).empty());
    REQUIRE(warnings_of(false).size() == 1);
    CHECK(mentions(warnings_of(false)[0], "co_await stage.play()"));
}
