// Reading and changing one body's motion, and what a body can outlast.

#include <vector>

#include "random_mix.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a body given another's move goes on as that one does") {
    Rng rng(GENERATE(seeds(4)));
    for (int round = 0; round < 100; ++round) {
        Stage stage({.cull = false});
        const Actor hub = stage.ctx.actor({.move = move_dampen({2, 1}, cdir(0.02))});
        const Move ride = move_relative(hub,
                                        rng.pick({move_towards(40i, cmplx(0.05, 0.01)), move_linear(1i),
                                                  move_path([](double t) { return cmplx(t, t * t / 50); })}),
                                        0.03);
        const Move move = rng.pick({random_move(rng), random_move(rng), random_follower(rng, hub), ride});
        const Bullet first = stage.ctx.fire({.pos = rng.in_box(0, field_size), .move = move});
        stage.run(rng.integer(0, 30));
        if (rng.chance(0.2)) hub.kill();
        const Bullet second = stage.ctx.fire({.pos = first.pos(), .move = first.move()});
        stage.run(40);
        CAPTURE(round, first.pos(), second.pos());
        REQUIRE(close(first.pos(), second.pos(), 1e-6));
    }
}

TEST_CASE("a path on a parent travels and turns with it, and is let go when that dies") {
    Stage stage({.cull = false});
    const auto wave = [](double t) { return cmplx(7 + 2 * t, 10 * math::sin(t / 5)); };
    const Actor hub = stage.ctx.actor({.pos = 100, .move = move_linear(3i)});
    std::vector<Bullet> riders;
    riders.reserve(20);
    for (int i = 0; i < 20; ++i)
        riders.push_back(stage.ctx.fire({.pos = 100 + i, .move = move_relative(hub, move_path(wave), 0.01 * i)}));
    stage.run(30);
    for (int i = 0; const Bullet rider : riders) {
        CHECK(close(rider.pos(), 100 + 90i + (i + wave(30) - wave(0)) * std::polar(1.0, 0.3 * i)));
        ++i;
    }
    const cmplx pos = riders[3].pos(), step = riders[3].vel();
    hub.kill();
    stage.run(10);
    CHECK(close(riders[3].pos(), pos + 10 * step));
}

TEST_CASE("speed and direction are set apart, and the law of motion stays") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_dampen(cmplx(3, 4), 0.5)});
    bullet.set_speed(10);
    CHECK(close(bullet.vel(), {6, 8}));
    bullet.set_dir(-7);
    stage.run(2);
    CHECK(close(bullet.pos(), origin - 15));

    bullet.set_speed(0);
    bullet.set_dir(-I);
    CHECK(close(bullet.dir(), -I));
    bullet.freeze();
    bullet.set_speed(2);
    bullet.thaw();
    CHECK(close(bullet.vel(), -2i));
    CHECK(says(error_of([&] { bullet.set_speed(-1); }), "a speed must be finite, and 0 or more, not -1"));
    CHECK(says(error_of([&] { bullet.set_dir(0); }), "the length of a direction"));
}

TEST_CASE("move_to hits what is on the way, where set_pos does not") {
    const bool swept = GENERATE(true, false), frozen = GENERATE(true, false);
    Stage stage;
    const cmplx player = stage.world.player().pos;
    const Bullet bullet = stage.ctx.fire({.pos = player - 100, .move = move_linear(-I), .lifetime = 5});
    if (frozen) bullet.freeze();
    swept ? bullet.move_to(player + 100) : bullet.set_pos(player + 100);
    if (swept) CHECK((bullet.vel() == 200 && bullet.dir() == 1 && bullet.pos() == player - 100));
    stage.run(1);
    CHECK(stage.world.counts().hits == (swept ? 1 : 0));
    if (!swept) return;
    CHECK(bullet.pos() == player + 100);
    stage.run(2);
    CHECK(bullet.pos() == player + 100 - (frozen ? 0 : 2i));
    CHECK(stage.last_frame_of(bullet, 50) == (frozen ? forever : 5));
}

TEST_CASE("a move_to to where it was going anyway changes nothing") {
    Rng rng(GENERATE(seeds(4)));
    Stage plain({.cull = false}), pushed({.cull = false});
    std::vector<std::pair<Bullet, Bullet>> twins;
    for (int i = 0; i < 150; ++i) {
        const Shot shot{.pos = rng.in_box(0, field_size),
                        .move = random_move(rng),
                        .lifetime = rng.integer(20, 200),
                        .steps = random_steps(rng, true)};
        if (shot.move.special.kind != Move::Special::Kind::arrive)
            twins.emplace_back(plain.ctx.fire(shot), pushed.ctx.fire(shot));
    }
    for (int frame = 1; frame < 100; ++frame) {
        plain.run(1);
        for (const auto& [model, body] : twins)
            if (model.alive() && rng.chance(0.5)) body.move_to(model.pos());
        pushed.run(1);
        for (const auto& [model, body] : twins) {
            CAPTURE(frame, model.id());
            REQUIRE(model.alive() == body.alive());
            if (model.alive()) REQUIRE(close(model.pos(), body.pos(), 1e-6));
        }
    }
}

TEST_CASE("a body that a wind carries still bounces, and a rider keeps the place to which it is moved") {
    Stage stage;
    const Bullet ball = stage.ctx.fire({.pos = 470 + 100i, .move = move_linear(8), .edges = bounce()});
    const Actor hub = stage.ctx.actor({.move = move_linear(1)});
    const Bullet rider = stage.ctx.fire({.move = move_orbit(hub)});
    ball.move_to(486 + 100i);
    rider.move_to(origin + 50i);
    stage.run(3);
    CHECK(close(ball.pos(), 458 + 100i));
    CHECK(close(rider.pos(), origin + 2 + 50i));
}

TEST_CASE("a wind carries a body on a path or on a parent as far as it does any other") {
    Stage stage;
    for (const Move& move : {move_linear(I), move_path([](double t) { return t * I; }),
                             move_relative(stage.ctx.emitter(), move_linear(I))})
        stage.ctx.fire({.move = move});
    for (; stage.world.frame() < 15; stage.run(1))
        stage.ctx.bullets().move_to([](Bullet bullet) { return bullet.pos() + bullet.vel() + 2; });
    CHECK(stage.ctx.within(origin + 30 + 15i, 1e-9).count() == 3);
}

TEST_CASE("a body that is carried off the field is still there to be carried back") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_linear(I)});
    bullet.move_to(-100 + 100i);
    stage.run(50);
    CHECK(stage.last_frame_of(bullet) == 601);
}

TEST_CASE("what is not clearable outlasts a clear, but not a kill or its phase") {
    Stage stage;
    const Bullet plain = stage.ctx.fire({}), lasting = stage.ctx.fire({.clearable = false}), later = stage.ctx.fire({});
    later.set_clearable(false);
    CHECK(stage.ctx.bullets().clearable().count() == 1);
    stage.ctx.clear();
    stage.ctx.clear();
    CHECK((!plain.alive() && lasting.alive() && later.alive()));
    later.set_clearable(true);
    stage.ctx.clear();
    CHECK((lasting.alive() && !later.alive()));
    GENERATE(true, false) ? stage.world.end_phase() : stage.ctx.bullets().kill();
    CHECK_FALSE(lasting.alive());
}

TEST_CASE("a body is in one group at a time, and carries its own number") {
    Stage stage;
    const Group red = stage.ctx.group("red"), blue = stage.ctx.group();
    const Bullet first = stage.ctx.fire({.group = red, .value = 2.5}), second = stage.ctx.fire({.group = red});
    CHECK((first.value() == 2.5 && second.value() == 0));
    first.set_group(blue);
    CHECK((red.count() == 1 && blue.count() == 1));
    red.set_group(blue);
    first.set_group(red);
    first.set_group(red);
    stage.run(GENERATE(0, 100));
    CHECK((red.count() == 1 && *red.begin() == first && blue.count() == 1 && *blue.begin() == second));
    CHECK(stage.world.group_members().size() == 1);
    first.set_group({});
    CHECK(red.empty());
    first.kill();
    CHECK(stage.ctx.fire({.alpha = 0.5}).value() == 0);
}

TEST_CASE("a selection does to each what a handle does") {
    Stage stage;
    const Group group = stage.ctx.group();
    for (const cmplx dir : ring(4)) stage.ctx.fire({.move = move_linear(dir), .group = group});
    group.set_speed(3), group.set_dir(I), group.set_scale(2), group.set_alpha(0.75), group.set_value(9);
    group.set_pos(100), group.set_facing(-1), group.set_harmful(false), group.set_clearable(false);
    group.move_to([](Bullet bullet) { return bullet.pos() + static_cast<double>(bullet.id()); });
    group.spawn([](Context, Bullet self, int wait) -> Task { co_await frames(wait), self.kill(); }, 5);
    const TaskHandle waiter = stage.ctx.spawn([=](Context) -> Task { co_await group.gone(); });
    stage.ctx.clear();
    stage.run(2);
    REQUIRE(group.count() == 4);
    for (const Bullet bullet : group) {
        const Record& record = *stage.world.bullets().find(bullet.ref());
        CHECK(close(bullet.pos(), 100 + static_cast<double>(bullet.id()) + 3i));
        CHECK((bullet.scale() == 2 && bullet.alpha() == 0.75 && bullet.value() == 9));
        CHECK((stage.world.bullets().facing(record) == -1 && !stage.world.bullets().harmful(record)));
    }
    CHECK(waiter.alive());
    stage.run(4);
    CHECK((group.empty() && !waiter.alive()));
}

TEST_CASE("a detached task outlives its bullet, fires from where that died, and leaves nothing behind") {
    Stage stage;
    const auto echo = [](Context ctx, int wait) -> Task {
        co_await frames(wait);
        ctx.fire({.type = bullets::star});
        ctx.beam({.warning = 0, .live = 20, .fade = 0});
    };
    stage.ctx.fire({.move = move_linear(2), .lifetime = 10}).spawn([=](Context ctx) -> Task {
        ctx.spawn_detached(echo, 30);
        co_return;
    });
    const bool phase_ends = GENERATE(false, true);
    stage.run(20);
    if (phase_ends) stage.world.end_phase();
    stage.run(20);
    CHECK(stage.ctx.within(origin + 20, 1e-9).of(bullets::star).count() == (phase_ends ? 0 : 1));
    CHECK(stage.world.lasers().all().size() == (phase_ends ? 0 : 1));
    stage.run(20);
    CHECK(stage.world.actors().size() == 1);
}
