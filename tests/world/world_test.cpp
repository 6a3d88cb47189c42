#include <thread>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Task drizzle(Context ctx) {
    const int drops = ctx.param("drops", 5, 1, 2000);
    const double speed = ctx.param("speed", 2, 0.5, 9);
    for (;;) {
        for (int i = 0; i < drops; ++i) {
            const cmplx velocity = ctx.rng().velocity(1, speed);
            const Bullet drop =
                ctx.fire({.move = i % 2 == 0 ? move_linear(velocity) : move_homing(velocity, ctx.player(), 0.002)});
            if (i % 100 == 0) drop.set_steps({then::wait(20), then::aim()});
            if (i % 100 == 1) drop.spawn([](Context own) -> Task { co_await frames(9), own.fire({.lifetime = 9}); });
        }
        co_await frames(1);
    }
}

std::uint64_t checksum_after(int count, const Setup& setup) {
    World world(drizzle, setup);
    while (world.frame() < count) world.step({.left = world.frame() % 7 == 0});
    return world.checksum();
}

}  // namespace

TEST_CASE("a run is a pure function of its setup, also beside other runs", "[threads]") {
    const std::uint64_t alone = checksum_after(200, {.seed = 1});
    std::uint64_t beside[2] = {};
    {
        const std::jthread first([&] { beside[0] = checksum_after(200, {.seed = 1}); });
        const std::jthread second([&] { beside[1] = checksum_after(200, {.seed = 2}); });
    }
    CHECK(beside[0] == alone);
    CHECK(beside[1] != alone);
    CHECK(checksum_after(200, {.seed = 1, .params = {{"speed", 2.0000001}}}) != alone);
}

TEST_CASE("a large pool gives the same hash on any number of threads") {
    const auto with = [](int threads) {
        return checksum_after(160, {.params = {{"drops", 1500}, {"speed", 6}}, .threads = threads});
    };
    const std::uint64_t one = with(1);
    CHECK(with(2) == one);
    CHECK(with(0) == one);
}

TEST_CASE("the checksum does not show the order of storage") {
    const auto checksum = [](bool shuffled) {
        Stage stage;
        for (const cmplx dir : ring(700)) stage.ctx.fire({.move = move_linear(dir)});
        for (const Bullet bullet : stage.ctx.bullets())
            if (shuffled && bullet.id() % 3 == 0)
                bullet.freeze(), bullet.set_scale(9), bullet.thaw(), bullet.set_scale(1);
        stage.run(200);
        return stage.world.checksum();
    };
    CHECK(checksum(true) == checksum(false));
}

TEST_CASE("parameters have defaults and ranges, and a mistake lists what is valid") {
    const auto refusal = [](const char* name, double value) {
        return error_of([&] { World(drizzle, {.params = {{name, value}}}).params().require_known("drizzle"); });
    };
    CHECK(World(drizzle).counts().fired == 5);
    CHECK(World(drizzle, {.params = {{"drops", 9}}}).counts().fired == 9);
    CHECK(refusal("speed", 2.5) == "no error");
    CHECK(refusal("drops", 2.5) == "drops=2.5: drops must be a whole number from 1 to 2000");
    CHECK(refusal("speed", 10) == "speed=10: speed must be from 0.5 to 9");
    CHECK(refusal("drop", 6) ==
          R"(drop=6: drizzle has no parameter "drop"; it has drops (1 to 2000), speed (0.5 to 9))");
    CHECK(says(error_of([] { return Stage().ctx.param("arms", 0, 1, 9); }), "the default of parameter \"arms\""));
    CHECK(Stage({.params = {{"goal.y", 7}}}).ctx.point("goal", {1, 2}) == cmplx(1, 7));
    CHECK(Stage({.difficulty = Difficulty::hard}).ctx.by_difficulty(1, 2, 3.5, 4) == 3.5);
}

TEST_CASE("the player moves 5 units a frame, or 2.25 focused, in any direction, and stays on the field") {
    const auto step = [](Input input) { return player_step(field_centre, input, {}, field_size) - field_centre; };
    CHECK(step({.left = true}) == -5);
    CHECK(step({.down = true, .focus = true}) == 2.25 * I);
    CHECK(close(step({.right = true, .up = true}), std::polar(5.0, -45_deg)));
    CHECK(step({.left = true, .right = true}) == 0);
    Stage stage;
    stage.run(200, {.left = true, .down = true});
    CHECK(stage.ctx.player().pos() == cmplx(8, 552));
}

TEST_CASE("aiming from the player's own place is straight down") {
    CHECK(Stage({.origin = {9, 9}, .player = {9, 9}}).ctx.aim() == I);
    CHECK(close(Stage({.origin = {10, 10}, .player = {40, 50}}).ctx.aim(), {0.6, 0.8}));
}

TEST_CASE("the emitter moves by a Move, and sounds last one frame") {
    Stage stage;
    stage.ctx.emitter().set_move(move_arrive({100, 100}, 10));
    stage.run(10);
    stage.ctx.sound(Sound::chime);
    CHECK(stage.ctx.fire({}).pos() == cmplx(100, 100));
    REQUIRE(stage.world.cues().size() == 1);
    CHECK(stage.world.cues()[0].pos == cmplx(100, 100));
    stage.run(1);
    CHECK(stage.world.cues().empty());
}

TEST_CASE("random calls on living and dead handles keep the world whole") {
    const auto play = [](std::uint64_t seed) {
        Stage stage;
        Rng rng(seed);
        const Context ctx = stage.ctx;
        const Group group = ctx.group();
        std::vector<Body> bodies{ctx.fire({})};
        for (int call = 0; call < 20000; ++call) {
            const Body body = rng.pick(bodies), other = rng.pick(bodies);
            const Anchor anchor = other.alive() ? Anchor(other) : Anchor(ctx.player());
            const cmplx velocity = rng.velocity(0, 9), place = field_centre + rng.in_disc(450);
            const int count = rng.integer(1, 40);
            const Move move = rng.pick({move_linear(velocity), move_dampen(velocity, 0.9), move_arrive(anchor, count),
                                        move_chase(anchor, 3), move_homing(velocity, anchor, 0.1),
                                        move_relative(anchor, move_linear(1), 0.02), move_orbit(anchor),
                                        move_path([](double t) { return t * cdir(t / 9); })});
            const Steps steps{then::speed(2, count), then::aim(), then::type(bullets::orb),
                              count % 2 == 0 ? then::loop(3) : then::vanish()};
            const Shot shot{.pos = place,
                            .move = move,
                            .lifetime = 9 * count,
                            .delay = count % 3,
                            .steps = count % 4 == 0 ? steps : Steps(),
                            .edges = count % 5 == 0 ? wrap(2) : bounce(count % 2),
                            .group = group};
            switch (rng.integer(0, 17)) {
                case 0: body.kill(); break;
                case 1: body.freeze(); break;
                case 2: body.thaw(); break;
                case 3: body.set_move(move); break;
                case 4: body.set_steps(steps); break;
                case 5: body.set_pos(place); break;
                case 6: body.detach(), body.set_scale(count / 10.0); break;
                case 7: body.spawn([=](Context) -> Task { co_await frames(count), other.kill(); }); break;
                case 8: ctx.spawn([=](Context) -> Task { co_await body.gone(), other.thaw(); }); break;
                case 9: bodies.push_back(count < 4 ? ctx.target(shot) : ctx.actor(shot)); break;
                case 10:
                    bodies.push_back(ctx.curved_laser({.pos = place, .move = move, .lifetime = count}).head());
                    break;
                case 11:
                    if (body.alive()) bodies.push_back(ctx.from(body).beam({.warning = 2, .live = count}).head());
                    break;
                case 12: rng.chance(0.01) ? ctx.clear() : group.within(place, 30).kill(); break;
                case 13:
                case 14: stage.run(1, {.left = count < 20, .right = count > 20}); break;
                default: bodies.push_back(ctx.fire(shot));
            }
            if (bodies.size() > 150) bodies.erase(bodies.begin());
        }
        CHECK(std::ranges::distance(ctx.bullets()) == ctx.bullets().count());
        CHECK(std::ranges::all_of(group, [](Body body) { return is_finite(body.pos()); }));
        return stage.world.checksum();
    };
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    CHECK(play(seed) == play(seed));
}
