// The shmup's rules on other fields than the default.

#include "app/replay/patterns.hpp"
#include "argand/game/pilot.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;
using Kind = GameEvent::Kind;

namespace {

const std::vector<cmplx> other_fields{{384, 448}, {1280, 720}, {64, 64}, {4000, 6000}};

Task keep_wandering(Context ctx) {
    for (;; co_await frames(20)) wander(ctx);
}

}  // namespace

TEST_CASE("a point is fitted to a field in proportion, and keeps its distance beyond an edge") {
    CHECK(fit_to_field({960, 280}, {120, 140}) == cmplx(240, 70));
    CHECK(fit_to_field({960, 280}, {500, -20}) == cmplx(980, -20));
    CHECK(fit_to_field(field_size, {0.1, 600.3}) == cmplx(0.1, 600.3));
}

TEST_CASE("a boss comes from above any field, and wanders about its upper middle") {
    const cmplx field = GENERATE(from_range(other_fields));
    const auto duel = [](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({}, {{.attack = keep_wandering}});
        co_await stage.play();
    };
    World world(duel, {.field = field});
    const BossState& boss = *game_state(world)->boss;
    CHECK(distance(boss.pos, {0.75 * field.real(), -60}) < 1e-9);
    while (!boss.fighting) world.step();
    double left = 1, right = 0;
    for (int frame = 0; frame < 2000; ++frame, world.step()) {
        left = std::min(left, boss.pos.real() / field.real());
        right = std::max(right, boss.pos.real() / field.real());
        REQUIRE(std::abs(boss.pos.imag() / field.imag() - 0.23) < 0.08);
    }
    CHECK((left > 0.27 && left < 0.4));
    CHECK((right > 0.6 && right < 0.73));
}

TEST_CASE("a bomb in one corner of any field reaches the opposite one") {
    const cmplx field = GENERATE(from_range(other_fields));
    const auto corner = [](Context ctx) -> Task {
        ctx.fire({.pos = ctx.field_size()});
        enemy(ctx, {.pos = ctx.field_size(), .health = 1, .drops = {.points = 1}});
        co_return;
    };
    Session session = session_of(with_rules(corner), {{.field = field, .player = 0}});
    CHECK(hold(session, {.bomb = true}, 1000, Kind::pickup) == 2);
    CHECK(session.game()->collection_line == Approx(field.imag() * 170 / 560));
}

TEST_CASE("a lost ship returns at the foot of any field") {
    const cmplx field = GENERATE(from_range(other_fields));
    const auto mine = [](Context ctx) -> Task { co_return static_cast<void>(ctx.fire({.pos = {20, 20}})); };
    Session session = session_of(with_rules(mine), {{.field = field, .player = {20, 20}}});
    REQUIRE(hold(session, {}, 100, Kind::ship_returns) == 1);
    CHECK(session.world().player().pos == cmplx(field.real() / 2, std::max(8.0, field.imag() - 60)));
}

TEST_CASE("the pilot clears the demo on a small field and on a wide one, and the replay verifies") {
    const cmplx field = GENERATE(cmplx(384, 448), cmplx(1280, 720));
    Session session(app::demo().stages, Start{{.difficulty = Difficulty::easy, .field = field}});
    while (session.outcome() != Outcome::cleared)
        session.obey({pilot(session.world()), session.outcome() == Outcome::game_over});
    CHECK(session.game()->stock.captures > 0);
    CHECK(verifies(session));
}
