// A ship and a scoring that are not the stock ones.

#include "app/program.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;
using Kind = GameEvent::Kind;

namespace {

const BulletType lance = derive(bullets::needle, {.damage = 7});

void one_lance(const Muzzle& muzzle) { muzzle.shoot({.type = lance, .move = move_linear(-20i)}); }

const Ship lancer{.name = "Lancer",
                  .sprite = bullets::kunai->sprite,
                  .speed = 3,
                  .focused_speed = 1,
                  .hit_radius = 6,
                  .fire = {one_lance, 10},
                  .options = {.max = 0},
                  .ring = {.duration = 20, .damage = 5, .reach = 100},
                  .bomb_shield = 10,
                  .death = {.bomb_window = 0, .delay = 5, .shield = 7, .bombs = 1, .power_lost = 10, .power_items = 2}};

Task nothing(Context /*ctx*/) { co_return; }

Pattern with_enemies(std::vector<Enemy> enemies, const Setting& setting) {
    return with_rules(
        [enemies = std::move(enemies)](Context ctx) -> Task {
            for (const Enemy& kind : enemies) enemy(ctx, kind);
            co_return;
        },
        setting);
}

/// A bullet that hangs 8 units from the player's start: its radius of 4 reaches a ship of radius 6, but not a point.
Task near_miss(Context ctx) {
    for (;; co_await frames(1)) ctx.fire({.pos = {248, 500}, .lifetime = 2});
}

}  // namespace

TEST_CASE("a stage's ship moves at its own speeds, unless the setup fixes them") {
    const auto distance_flown = [](const Setup& setup, bool focus) {
        Session session = session_of(with_rules(nothing, {.ship = lancer}), {setup});
        hold(session, {.left = true, .focus = focus}, 10);
        CHECK(session.game()->ship_sprite.name == SpriteName("kunai"));
        CHECK(verifies(session));
        return 240 - session.world().player().pos.real();
    };
    CHECK(distance_flown({}, false) == 30);
    CHECK(distance_flown({}, true) == 10);
    CHECK(distance_flown({.player_spec = {.speed = 8}}, false) == 80);
    CHECK(distance_flown({.player_spec = {.speed = 8}}, true) == 10);
    CHECK(distance_flown({.fixed_figures = {.speed = true}}, false) == 50);
}

TEST_CASE("a ship's gun fires once a period, however the button is pressed, and deals its shots' damage") {
    Session session = session_of(with_enemies({{.pos = {240, 300}, .health = 71}}, {.ship = lancer}));
    const bool tapping = GENERATE(false, true);
    for (int frame = 0; frame < 100; ++frame) session.play({.fire = !tapping || frame % 2 == 0});
    CHECK(session.world().shots().born() == 10);
    CHECK(hold(session, {}, 5, Kind::enemy_destroyed) == 0);
    CHECK(hold(session, {.fire = true}, 20, Kind::enemy_destroyed) == 1);
    CHECK(verifies(session));
}

TEST_CASE("a ship's options have its own type, places and gun, and outlast a boss's arrival") {
    const Ship ship{
        .fire = {},
        .options = {
            .max = 2,
            .type = actors::familiar,
            .place = [](int index, int /*count*/, bool /*focused*/) { return cmplx(50 * index); },
            .fire = {[](const Muzzle& muzzle) { muzzle.shoot({.move = move_linear(muzzle.ctx.rng().dir())}); }, 50}}};
    Session session = session_of(
        [&](Context ctx) -> Task {
            Stage stage(ctx, {.ship = ship});
            stage.boss({}, {{.attack = nothing}});
            co_await frames(10);
            co_await stage.play();
        },
        {.state = to_state({.power = 400})});
    CHECK(hold(session, {.fire = true}, 90, Kind::enemy_destroyed) == 0);
    std::vector<double> places;
    session.world().actors().for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
        if (session.world().type(record.look.type).type == actors::familiar) places.push_back(std::round(pos.real()));
    });
    CHECK(places == std::vector<double>{240, 290});
    CHECK(session.world().shots().born() == 4);
    CHECK(verifies(session));
}

TEST_CASE("a ship's bomb has its own reach, damage and duration") {
    const Enemy weak{.pos = {240, 470}, .health = 5}, tough{.pos = {240, 470}, .health = 101};
    const Enemy distant{.pos = {240, 390}, .health = 1};
    Session session = session_of(with_enemies({weak, tough, distant}, {.ship = lancer}));
    CHECK(hold(session, {.bomb = true}, 20, Kind::enemy_destroyed) == 1);
    CHECK(session.game()->bomb->radius == 100);
    hold(session, {}, 1);
    CHECK_FALSE(session.game()->bomb);
    CHECK(session.game()->ship.shield == 10);
}

TEST_CASE("a ship is hit within its own radius, and dies and returns by its own rules") {
    Session point = session_of(with_rules(near_miss));
    CHECK(hold(point, {}, 10, Kind::ship_struck) == 0);

    Session session =
        session_of(with_rules(near_miss, {.ship = lancer}), {.state = to_state({.bombs = 0, .power = 200})});
    REQUIRE(hold(session, {}, 1, Kind::ship_struck) == 1);
    REQUIRE(hold(session, {}, 1, Kind::ship_destroyed) == 1);
    CHECK(session.game()->stock.bombs == 1);
    CHECK(session.game()->stock.power == 190);
    CHECK(session.world().pool(PoolKind::items).size() == 2);
    CHECK(hold(session, {}, 4, Kind::ship_returns) == 0);
    CHECK(hold(session, {}, 1, Kind::ship_returns) == 1);
    CHECK(session.game()->ship.shield == 7);
}

TEST_CASE("a stage's scoring sets what hits, kills and items give, the collection line and the extends") {
    const Scoring scoring{
        .hit = 1, .kill = 2, .point_item = 333, .power_item = 50, .collection_line = 520, .extends = {20, 500, 9999}};
    const Enemy rich{.pos = {240, 300}, .health = 14, .drops = {.power = 1, .points = 3}};
    Session session = session_of(with_enemies({rich}, {.ship = lancer, .scoring = scoring}));
    hold(session, {.fire = true}, 100);
    CHECK(session.game()->stock.score == 2 * 1 + 14 * 2 + 3 * 333);
    CHECK(session.game()->stock.power == 150);
    CHECK(session.game()->stock.lives == 2 + 2);
    CHECK(verifies(session));
}

TEST_CASE("a scoring's bonuses count three times on Hard") {
    const Scoring scoring{.capture = 7, .clear = 100, .clear_per_life = 1000, .clear_per_bomb = 10'000};
    const auto card = [&](Context ctx) -> Task {
        Stage stage(ctx, {.scoring = scoring});
        stage.boss({}, {{.spell = "Card", .attack = nothing, .seconds = 1, .survival = true, .drops = {}}});
        co_await stage.play();
    };
    Session session = session_of(card, {.setup = {.difficulty = Difficulty::hard}});
    while (session.outcome() == Outcome::playing) session.play({});
    CHECK(session.summary().score == 3 * (7 + 100 + 2 * 1000 + 3 * 10'000));
}

TEST_CASE("a mistake in a ship or a scoring names the field and the line") {
    const auto complaint = [](const Setting& setting, int wait = 0) {
        const auto pattern = [&](Context ctx) -> Task {
            if (wait > 0) co_await frames(wait);
            const Stage stage(ctx, setting);
        };
        std::string text = complaint_of([&] { World(pattern).step(); });
        CHECK(mentions(text, "ship_test.cpp:"));
        return text;
    };
    CHECK(mentions(complaint({.ship = Ship{.speed = 0}}), "speed"));
    CHECK(mentions(complaint({.ship = Ship{.fire = {one_lance, 0}}}), "period"));
    CHECK(mentions(complaint({.ship = Ship{.options = {.max = 5}}}), "options.max"));
    CHECK(mentions(complaint({.ship = Ship{.ring = {.duration = 0}}}), "ring.duration"));
    CHECK(mentions(complaint({.ship = Ship{.death = {.bombs = 9}}}), "death.bombs"));
    CHECK(mentions(complaint({.ship = lancer}, 1), "frame 0"));
    CHECK(mentions(complaint({.scoring = Scoring{.graze = -1}}), "scoring.graze"));
    CHECK(mentions(complaint({.scoring = Scoring{.collection_line = 560}}), "collection_line"));
}

TEST_CASE("run and check take the player's figures from a stage file's ship, unless an option gives them") {
    Sandbox box;
    box.write("fat.cpp", R"(#include <argand/pattern.hpp>
using namespace argand;
using namespace argand::game;
Task fat(Context ctx) {
    const Stage stage(ctx, {.ship = Ship{.speed = 0.1, .focused_speed = 0.1, .hit_radius = 6}});
    ctx.fire({.pos = {248, 500}, .lifetime = 5});
    co_await frames(20);
}
ARGAND_PATTERN(fat);
)");
    CHECK_FALSE(mentions(box.run({"argand", "run", "fat.cpp", "--frames", "10"}).out, "hits=0"));
    CHECK(mentions(box.run({"argand", "run", "fat.cpp", "--frames", "10", "--hit-radius", "0"}).out, "hits=0"));
    CHECK(box.run({"argand", "check", "fat.cpp", "--frames", "10"}).status == 1);
    CHECK(box.run({"argand", "check", "fat.cpp", "--frames", "10", "--speed", "64,64", "--hit-radius", "0", "--replay",
                   "fat.replay"})
              .status == 0);
    CHECK(box.run({"argand", "replay", "fat.replay", "--verify"}).status == 0);
}
