// A game's own rules: events, points, items, counters and gauges.

#include "argand/game.hpp"
#include "sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;

namespace {

const BulletType moon_shard = derive(gear::item, {.name = "shard"});
const BulletType rich_point = derive(gear::item_point, {.color = colors::gold});

/// A task that counts one kind of event.
Pattern counting(int& count, std::function<NextEvent(Context)> next) {
    return [&count, next = std::move(next)](Context ctx) -> Task {
        for (;; ++count) co_await next(ctx);
    };
}

}  // namespace

TEST_CASE("every task that waits for grazes gets every one, however many a frame has") {
    int first = 0, second = 0;
    Session session = session_of(with_rules([&](Context ctx) -> Task {
        for (int* count : {&first, &second}) ctx.spawn(counting(*count, [](Context task) { return next_graze(task); }));
        for (;; co_await frames(ctx.rng().integer(1, 3)))
            for (const cmplx offset : ring(ctx.rng().integer(1, 9), 15.0))
                ctx.fire({.pos = ctx.player().pos() + offset, .lifetime = 3});
    }));
    const int grazes = hold(session, {}, 100, GameEvent::Kind::graze);
    CHECK(grazes > 150);
    CHECK(first == grazes);
    CHECK(second == grazes);
}

TEST_CASE("a kill tells its place and type, and what a boss sweeps away is none") {
    int kills = 0, moths = 0;
    Session session = session_of(with_rules([&](Context ctx) -> Task {
        ctx.spawn(counting(kills, [](Context task) { return next_kill(task); }));
        ctx.spawn(counting(moths, [](Context task) { return next_kill(task, actors::moth); }));
        hurt(ctx, enemy(ctx, {.pos = {50, 60}}), 10);
        hurt(ctx, enemy(ctx, {.type = actors::moth, .pos = {70, 60}, .sprite = bullets::star->sprite}), 10);
        const GameEvent kill = co_await next_kill(ctx);
        CHECK(kill.pos == cmplx(50, 60));
        CHECK(*kill.type == actors::drone);
    }));
    hold(session, {}, 5);
    CHECK(kills == 2);
    CHECK(moths == 1);

    kills = 0;
    Session swept = session_of([&](Context ctx) -> Task {
        ctx.spawn(counting(kills, [](Context task) { return next_kill(task); }));
        Stage stage(ctx, {});
        stage.boss({}, {{.attack = [](Context boss) -> Task { co_return void(enemy(boss, {})); }, .seconds = 1}});
        co_await stage.play();
    });
    CHECK(hold(swept, {}, 200, GameEvent::Kind::enemy_destroyed) == 1);
    CHECK(kills == 0);
}

TEST_CASE("an item of one's own does nothing but be picked up, unless it is derived from one that does") {
    int shards = 0;
    Session session = session_of(with_rules([&](Context ctx) -> Task {
        ctx.spawn(counting(shards, [](Context task) { return next_pickup(task, moon_shard); }));
        hurt(ctx, enemy(ctx, {.pos = {240, 440}, .health = 1, .drops = {.own = {moon_shard, 2}}}), 1);
        drop(ctx, {.own = {rich_point, 1}}, cmplx(240, 440));
        co_return;
    }));
    CHECK(hold(session, {}, 200, GameEvent::Kind::pickup) == 3);
    CHECK(shards == 2);
    CHECK(session.game()->stock.point_items == 1);
    CHECK(session.game()->stock.power == Stock::min_power);
}

TEST_CASE("a scoring's task hears of hits, misses, bombs and captures, in order") {
    const Scoring scoring{.task = [](Context ctx) -> Task {
        co_await next_capture(ctx);
        counter(ctx, "heard") += 1;
        co_await next_hit(ctx);
        counter(ctx, "heard") += 10;
        co_await next_miss(ctx);
        counter(ctx, "heard") += 100;
        co_await next_bomb(ctx);
        show_gauge(ctx, {.name = std::to_string(counter(ctx, "heard"))});
    }};
    Session session = session_of([&](Context ctx) -> Task {
        Stage stage(ctx, {.scoring = scoring});
        stage.boss({},
                   {{.spell = "A", .attack = [](Context) -> Task { co_return; }, .seconds = 1, .survival = true},
                    {.attack = [](Context boss) -> Task { co_return void(boss.fire({.pos = boss.player().pos()})); }}});
        co_await stage.play();
    });
    hold(session, {}, 500);
    CHECK(session.game()->gauges.empty());
    session.play({.bomb = true});
    CHECK(session.game()->gauges.at(0).name == "111");
}

TEST_CASE("points that a task adds count towards a life") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        add_score(ctx, 4'999'999);
        co_await frames(1);
        add_score(ctx, 1, cmplx(10, 10));
    }));
    CHECK(session.game()->stock.lives == 2);
    CHECK(hold(session, {}, 1, GameEvent::Kind::bonus) == 1);
    CHECK(session.game()->stock.score == 5'000'000);
    CHECK(session.game()->stock.lives == 3);
    CHECK(mentions(complaint_of([] { return World([](Context ctx) -> Task { co_return add_score(ctx, -1); }); }),
                   "0 or more"));
}

TEST_CASE("counters go from stage to stage, and into the hash") {
    const auto stage_adding = [](int amount) {
        return NamedPattern{{"test", 1}, [amount](Context ctx) -> Task {
                                counter(ctx, "moons") += amount;
                                counter(ctx, "suns") -= 1;
                                show_gauge(ctx, {.name = "sum", .text = std::to_string(counter(ctx, "moons"))});
                                co_await frames(10);
                            }};
    };
    Session session({stage_adding(3), stage_adding(40), stage_adding(500)}, Start{});
    hold(session, {}, 100);
    CHECK(session.outcome() == Outcome::cleared);
    CHECK(session.game()->gauges.at(0).text == "543");
    CHECK(verifies(session));
    CHECK(Session({stage_adding(1)}, Start{}).summary().hash != Session({stage_adding(2)}, Start{}).summary().hash);
}

TEST_CASE("a gauge replaces the one of its name, and there is room for four") {
    const auto gauges_after = [](std::vector<std::string> names) {
        const World world([&](Context ctx) -> Task {
            for (double fill = 0; const std::string& name : names)
                show_gauge(ctx, {.name = name, .fill = fill += 0.75});
            co_return;
        });
        return game_state(world)->gauges;
    };
    CHECK(gauges_after({"a", "b", "a"}).size() == 2);
    CHECK(gauges_after({"a", "b", "a"})[0].fill == 1);
    CHECK(mentions(complaint_of([&] { return gauges_after({"a", "b", "c", "d", "e"}); }), "room for 4 gauges"));
}
