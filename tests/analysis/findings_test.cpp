#include "argand/analysis/findings.hpp"

#include "analysis/failure.hpp"
#include "analysis/scenes.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("bullets born on the player are found, unless they give a warning") {
    const int line = __LINE__ + 3;
    const auto pattern = [](Context ctx) -> Task {
        for (co_await frames(7);; co_await frames(50)) {
            ctx.fire({.pos = ctx.player().pos() + 6, .move = move_linear(I)});
            ctx.fire({.pos = ctx.player().pos(), .move = move_linear(I), .delay = 30});
            ctx.fire({.pos = ctx.player().pos() + 60, .move = move_linear(I)});
        }
    };
    const std::vector<Finding> findings = findings_in_run({pattern, {}, 110}, "p");
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].line == line);
    CHECK_THAT(findings[0].message, Says("3 bullets born on top of the player, the first on frame 7"));
}

TEST_CASE("bullets that never leave are found once they are 30 seconds old") {
    const int line = __LINE__ + 2;
    const auto pattern = [](Context ctx) -> Task {
        ctx.fire({.move = move_dampen(2, 0.9)});
        ctx.fire({.lifetime = 900});
        co_await hexagon(ctx);
    };
    CHECK(findings_in_run({pattern, {}, 1799}, "p").empty());
    const std::vector<Finding> findings = findings_in_run({pattern, {}, 1800}, "p");
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].line == line);
    CHECK(findings[0].kind == Finding::Kind::never_leaves);
}

TEST_CASE("the search for findings stays within the scenario's frames") {
    int last = 0;
    const auto pattern = [&last](Context ctx) -> Task {
        for (;; co_await frames(1)) last = ctx.frame();
    };
    CHECK(findings_in_run({pattern, {}, 60}, "p").empty());
    CHECK(last == 60);
}

TEST_CASE("any text can be searched") {
    Rng rng(5);
    for (int round = 0; round < 2000; ++round) {
        std::string text = "/* not meant */ ";
        for (int i = rng.integer(0, 12); i > 0; --i)
            text += rng.pick({"(", ")", ".", "R\"", "\"", "'", "\\", "/*", "//", "\n", "1", "::", "\xff", "{", ","});
        REQUIRE_FALSE(is_demonstration(text));
    }
}

TEST_CASE("a demonstration says so in a comment") {
    CHECK(is_demonstration("int a;\n// A demonstration: not meant to be played.\n"));
    CHECK_FALSE(is_demonstration("auto a = \"not meant to be played\";"));
}

TEST_CASE("findings allow for the player's size and the field's") {
    const auto pattern = [](Context ctx) -> Task {
        ctx.fire({.pos = ctx.player().pos() + 20});  // Its hitbox is 16 from the player's centre.
        co_return;
    };
    CHECK(findings_in_run({pattern, {.player_spec = {.hit_radius = 3}}, 1}, "p").empty());
    CHECK(findings_in_run({pattern, {.player_spec = {.hit_radius = 5}}, 1}, "p").size() == 1);
    CHECK(findings_in_run({pattern, {.field = {3000, 500}}, 2999}, "p").empty());
    CHECK_THAT(findings_in_run({pattern, {.field = {3000, 500}}, 3000}, "p").at(0).message, Says("after 50 seconds"));
}
