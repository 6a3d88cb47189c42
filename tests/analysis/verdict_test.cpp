// Verdicts on patterns that spin, that get at the player behind the solver's back, and that are whole stages.

#include "argand/game/state.hpp"
#include "argand/testing.hpp"
#include "argand/world/world.hpp"

using namespace argand;
using namespace argand::game;

namespace {

using Door = bool (*)(World&);

// Under these rules the field is spared while the left button is held.
class Watchful : public Rules {
public:
    Input before_motion(World& /*world*/, Input input) override { return left = input.left, input; }
    void before_tasks(World& /*world*/) override {}
    void add_to(Digest& /*digest*/) const override {}

    bool left = false;
};

void cover_field(Context ctx) { ctx.fire({.type = bullets::bubble, .pos = field_centre, .scale = 30}); }

// On frame 12 the field is covered, unless the door shows that the player has gone left, to graze a bullet and a beam.
Pattern spare_who_goes_left(Door door) {
    return [door](Context ctx) -> Task {
        ctx.fire({.pos = {180, 515}});
        ctx.beam({.pos = cmplx(190, 485), .dir = -1, .width = 2, .warning = 0});
        bool spared = false;
        for (; ctx.frame() < 12; co_await frames(1)) spared = spared || door(ctx.world());
        if (!spared) cover_field(ctx);
    };
}

Task wait_for_ever(Context /*ctx*/) { co_await frames(forever); }
Task trickle(Context ctx) {
    for (;; co_await frames(60)) ctx.fire({.move = move_linear(2 * I)});
}
Task doom(Context ctx) { co_return cover_field(ctx); }

Scenario stage_ending_in(Task (*attack)(Context)) {
    return through_stage({[attack](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({}, {{.attack = trickle, .seconds = 70}, {.attack = attack, .seconds = 5}});
        co_await stage.play();
    }});
}

}  // namespace

TEST_CASE("a spinning blade that sweeps the whole field is impossible, and a short one is dodged") {
    const auto blade = [](double length) {
        return [length](Context ctx) -> Task {
            const BulletType type = derive(bullets::needle, {.hitbox = Hitbox::capsule(length, 4)});
            ctx.fire({.type = type, .pos = field_centre + 100i, .spin = 10_deg});
            co_return;
        };
    };
    CHECK(solve({blade(1000), {}, 60}).verdict == Verdict::impossible);
    const Scenario short_blade{blade(280), {.player = {360, 400}}, 60};
    CHECK(Trace(short_blade).totals().hits > 0);
    CHECK(solve(short_blade).verdict == Verdict::dodgeable);
}

TEST_CASE("nothing is proved impossible that a door to the player makes possible") {
    const Door door = GENERATE(
        as<Door>(), [](World& world) { return world.player().pos.real() < 200; },
        [](World& world) { return world.counts().grazes > 0; },
        [](World& world) { return !world.bullets().grazed().empty(); },
        [](World& world) { return world.lasers().grazes_now() > 0; },
        [](World& world) { return world.lasers().all()[0].grazed; },
        [](World& world) {
            if (world.frame() == 0) world.set_rules(std::make_unique<Watchful>());
            return dynamic_cast<Watchful&>(*world.rules()).left;
        });
    const Scenario scenario{spare_who_goes_left(door), {}, 14};
    REQUIRE(Trace(scenario, scripted({{10, {.left = true}}})).totals().hits == 0);
    REQUIRE(Trace(scenario).totals().hits > 0);
    const Dodge dodge = solve(scenario, {.effort = 0.02});
    CHECK(dodge.verdict != Verdict::impossible);
    CHECK(dodge.opaque);
}

TEST_CASE("a reference to the player that is kept from frame 0 hides nothing, nor does a button that moves nobody") {
    const auto pattern = [](Context ctx) -> Task {
        const PlayerState& player = ctx.world().player();
        co_await frames(1);
        if (!player.input.fire) cover_field(ctx);
    };
    CHECK(solve({pattern, {}, 2}).verdict == Verdict::dodgeable);
}

TEST_CASE("a pattern that uses the World for something else can still be proved impossible") {
    const Dodge dodge = solve({spare_who_goes_left([](World& world) { return world.bullets().size() > 1; }), {}, 14});
    CHECK(dodge.verdict == Verdict::impossible);
    CHECK(dodge.fatal_frame == 13);
}

TEST_CASE("a pattern that pulls the player gets a true verdict") {
    const auto pulled_by = [](double pull) {
        const auto pattern = [pull](Context ctx) -> Task {
            const cmplx well = ctx.fire({.type = bullets::bubble, .pos = {240, 400}, .scale = 3}).pos();
            for (;; co_await frames(1))
                ctx.world().place_player(ctx.player().pos() + pull * direction(ctx.player().pos(), well));
        };
        return solve({pattern, {}, 120}, {.effort = 0.03});
    };
    CHECK(pulled_by(4).verdict == Verdict::dodgeable);
    const Dodge strong = pulled_by(6);
    CHECK(strong.verdict == Verdict::unknown);
    CHECK(strong.repeats);
    CHECK(strong.survived >= 35);  // It starts 40 units from the well's rim, and loses at least one on each frame.
    CHECK(strong.survived <= 40);
}

TEST_CASE("a stage is checked to its end") {
    const Dodge fatal = solve(stage_ending_in(doom));
    CHECK(fatal.verdict == Verdict::impossible);
    CHECK(fatal.fatal_frame > 70 * 60);

    const Scenario fair = stage_ending_in(trickle);
    const Dodge dodge = solve(fair);
    REQUIRE(dodge.verdict == Verdict::dodgeable);
    const Trace route({fair.pattern, {}, dodge.survived}, following(dodge.route));
    CHECK_FALSE(game_state(route.world(dodge.survived - 1))->cleared);
    CHECK(game_state(route.world(dodge.survived))->cleared);
    CHECK(through_stage({trickle}).frames == 3600);
}

TEST_CASE("a stage that lasts longer for a player who dodges is checked to that end") {
    // A bullet drives the player from the start, and a player who has left it brings on the doom.
    const auto script = [](Context ctx) -> Task {
        ctx.fire({.type = bullets::bubble, .move = move_linear(9 * I)});
        co_await frames(45);
        if (ctx.player().pos() == Setup().player) co_return;
        co_await frames(600);
        cover_field(ctx);
    };
    const Scenario scenario = through_stage({[=](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.waves("drive", script);
        co_await stage.play();
    }});
    REQUIRE(scenario.frames < 600);
    CHECK(solve(scenario, {.effort = 0.02}).verdict == Verdict::unknown);
}

TEST_CASE("a stage that never ends is not called dodgeable") {
    const Dodge dodge = solve(through_stage({[](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.waves("stuck", wait_for_ever);
        co_await stage.play();
    }}));
    CHECK(dodge.verdict == Verdict::unknown);
    CHECK_THAT(describe(dodge), Catch::Matchers::StartsWith("a route lasts to frame"));
}
