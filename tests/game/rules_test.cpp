#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;
using Kind = GameEvent::Kind;
using Life = ShipState::Life;

namespace {

/// The ship is hit on frame 1, and on every later frame that it is at its starting place.
Task mines(Context ctx) {
    for (;; co_await frames(1)) ctx.fire({.pos = {240, 500}, .lifetime = 2});
}

Pattern one_enemy(cmplx pos, int health, Drops drops = {}) {
    return with_rules([=](Context ctx) -> Task {
        enemy(ctx, {.pos = pos, .health = health, .drops = drops});
        co_return;
    });
}

const Stock& stock(const Session& session) { return session.game()->stock; }

/// How long the ship takes to shoot down an enemy.
int frames_to_kill(cmplx pos, int health, Input input, int power) {
    Session session = session_of(one_enemy(pos, health), {.state = game::to_state({.power = power})});
    while (hold(session, input, 1, Kind::enemy_destroyed) == 0 && session.frame() < 3000) continue;
    return session.frame();
}

}  // namespace

TEST_CASE("a pattern that uses no word of a stage is played bare, with the hash of a plain world") {
    Session session = session_of(mines);
    World plain(mines);
    for (int i = 0; i < 100; ++i) session.play({.fire = true, .bomb = true}), plain.step();
    CHECK(session.game() == nullptr);
    CHECK(session.summary().hits >= 100);
    CHECK(session.summary().hash == plain.checksum());
}

TEST_CASE("focused fire deals the damage that the manual states") {
    const Input focused{.focus = true, .fire = true};
    CHECK(std::abs(frames_to_kill({240, 400}, 1500, focused, Stock::min_power) - 600) <= 8);
    CHECK(std::abs(frames_to_kill({240, 400}, 2400, focused, Stock::max_power) - 600) <= 8);
}

TEST_CASE("the spread reaches to the side, where only the homing darts of a focused ship do") {
    const cmplx aside = 240.0 + 490i - 300i * cdir(6_deg);
    CHECK(frames_to_kill(aside, 300, {.fire = true}, 100) < 400);
    const int by_darts = frames_to_kill(aside, 300, {.focus = true, .fire = true}, 100);
    CHECK(by_darts > 1150);
    CHECK(by_darts < 1300);
}

TEST_CASE("an enemy's tasks end with it, and it drops its items") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        enemy(ctx, {.pos = {240, 300}, .drops = {.power = 1, .points = 1}}).spawn([](Context own) -> Task {
            for (;; co_await frames(1)) own.fire({.move = move_linear(5)});
        });
        co_return;
    }));
    REQUIRE(hold(session, {.focus = true, .fire = true}, 40, Kind::enemy_destroyed) == 1);
    const auto fired = session.world().counts().fired;
    CHECK(hold(session, {}, 300, Kind::pickup) == 2);
    CHECK(session.world().counts().fired == fired);
    CHECK(stock(session).power == 104);
    CHECK(stock(session).point_items == 1);
}

TEST_CASE("above the collection line every item comes to the ship at full value, and below it is worth less") {
    const auto points_for_items = [](cmplx player, int count) {
        Session session = session_of(one_enemy(player - 60i, 1, {.points = count}), {.setup = {.player = player}});
        hold(session, {.fire = true}, 1);
        while (hold(session, {}, 1, Kind::enemy_destroyed) == 0) REQUIRE(session.frame() < 10);
        const std::int64_t before = stock(session).score;
        hold(session, {}, 400);
        REQUIRE(stock(session).point_items == count);
        return stock(session).score - before;
    };
    CHECK(points_for_items({240, 165}, 12) == 12 * 10'000);
    CHECK(std::abs(points_for_items({240, 550}, 1) - 5'400) < 200);
}

TEST_CASE("life and bomb items and a high score add to the stock") {
    Session session = session_of(one_enemy({240, 100}, 1, {.lives = 1, .bombs = 1}),
                                 {.setup = {.player = {240, 160}}, .state = game::to_state({.score = 4'999'999})});
    CHECK(hold(session, {.fire = true}, 60, Kind::extra_life) == 2);
    CHECK(stock(session).lives == 4);
    CHECK(stock(session).bombs == 4);
}

TEST_CASE("a near miss is one graze, and raises the value of point items") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        ctx.fire({.pos = {255, 400}, .move = move_linear(2i)});
        co_return;
    }));
    CHECK(hold(session, {}, 100, Kind::graze) == 1);
    CHECK(session.game()->point_value() == 10'010);
    CHECK(stock(session).misses == 0);
}

TEST_CASE("a bomb saves a struck ship within the window, and not a frame later") {
    const int wait = GENERATE(range(0, Ship::Death{}.bomb_window + 2));
    Session session = session_of(with_rules(mines));
    REQUIRE(hold(session, {}, 1, Kind::ship_struck) == 1);
    hold(session, {}, wait);
    hold(session, {.bomb = true}, 30);
    const bool in_time = wait < Ship::Death{}.bomb_window;
    CHECK(stock(session).lives == (in_time ? 2 : 1));
    CHECK(stock(session).bombs == (in_time ? 2 : 3));
}

TEST_CASE("a bomb turns bullets into sparks and hurts enemies, and a held button sets off only one") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        for (cmplx place : ring(50, 100) + field_centre) ctx.fire({.pos = place});
        enemy(ctx, {.pos = {20, 20}, .health = 100, .drops = {}});
        co_return;
    }));
    CHECK(hold(session, {.bomb = true}, 400, Kind::pickup) == 50);
    CHECK(session.world().counts().live == 0);
    CHECK(stock(session).score == 50 * 200 + 100 * 100);
    CHECK(stock(session).bombs == 2);
}

TEST_CASE("a lost ship costs power, takes no input, and returns shielded") {
    Session session = session_of(with_rules(mines), {.state = game::to_state({.power = 400})});
    REQUIRE(hold(session, {}, 20, Kind::ship_destroyed) == 1);
    CHECK(stock(session).power == 340);
    CHECK(hold(session, {.left = true, .fire = true}, 30, Kind::shot) == 0);
    CHECK(session.world().player().pos == cmplx(240, 500));
    while (session.game()->ship.life == Life::wrecked) session.play({});
    CHECK(hold(session, {}, Ship::Death{}.shield - 1, Kind::ship_struck) == 0);
    CHECK(hold(session, {}, 1, Kind::ship_struck) == 1);
}

TEST_CASE("an enemy that is given no move has its type's") {
    const BulletType diver = derive(actors::drone, {.move = move_linear(2 * I)});
    Actor foe;
    World world([&](Context ctx) -> Task {
        foe = game::enemy(ctx, {.type = diver});
        co_return;
    });
    CHECK(foe.vel() == 2 * I);
}

TEST_CASE("touching an enemy is a hit") {
    Session session = session_of(one_enemy({240, 450}, 100));
    CHECK(hold(session, {.up = true}, 12, Kind::ship_struck) == 1);
}

TEST_CASE("the game waits after the last ship, and a continue costs the score") {
    Session session = session_of(with_rules(mines), {.state = game::to_state({.lives = 0, .score = 1234})});
    hold(session, {}, 100);
    REQUIRE(session.outcome() == Outcome::game_over);
    CHECK(session.frame() == 2 + Ship::Death{}.bomb_window);
    session.resume();
    CHECK(session.outcome() == Outcome::playing);
    CHECK(stock(session).score == 0);
    CHECK(stock(session).lives == 2);
    CHECK(stock(session).continues == 1);
    CHECK(hold(session, {}, 100, Kind::ship_returns) == 1);
}
