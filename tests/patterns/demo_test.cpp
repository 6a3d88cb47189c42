// The demo's ships, its art and its Extra stage.
#include <set>

#include "app/replay/patterns.hpp"
#include "argand/assets/backdrop.hpp"
#include "argand/assets/sprite.hpp"
#include "argand/game/pilot.hpp"
#include "argand/world/world.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::test;

namespace {

constexpr std::size_t unit = 0, modulus = 1, argument = 2;
constexpr int minute = 3600;

std::size_t each_ship() { return GENERATE(range(std::size_t{0}, app::demo().campaign.ships.size())); }

/// Lets the pilot play to the end, with any continues that it needs, and calls `watch` on each frame.
void fly_through(Session& session, const std::function<void(const GameState&)>& watch) {
    while (session.outcome() != Outcome::cleared) {
        REQUIRE(session.frame() < 15 * minute);
        for (int frame = 0; frame < minute && session.outcome() != Outcome::cleared; ++frame) {
            session.obey({pilot(session.world()), session.outcome() == Outcome::game_over});
            watch(*session.game());
        }
    }
}

/// What a ship at (240, 500) deals in ten seconds of focused fire to each of some enemies that stand still.
std::vector<int> damage_dealt(std::size_t ship, int power, const std::vector<cmplx>& places) {
    std::vector<Target> targets;
    const auto range = [&](Context ctx) -> Task {
        for (cmplx place : places)
            targets.emplace_back(game::enemy(ctx, {.type = actors::boss_a, .pos = place, .health = 100'000}));
        co_return;
    };
    Session session({{{"range", 1}, with_rules(range)}}, {.state = game::to_state({.power = power})},
                    app::demo().rules(ship));
    hold(session, {.focus = true, .fire = true}, 600);
    std::vector<int> damage;
    damage.reserve(targets.size());
    for (const Target& target : targets) damage.push_back(static_cast<int>(target.damage()));
    return damage;
}

}  // namespace

TEST_CASE("each ship deals within a fifth of the stock ship's damage to an enemy straight ahead") {
    const std::size_t ship = each_ship();
    CHECK(damage_dealt(ship, 100, {{240, 200}})[0] == Approx(1500).epsilon(0.2));
    CHECK(damage_dealt(ship, 400, {{240, 200}})[0] == Approx(2400).epsilon(0.2));
}

TEST_CASE("only the Modulus hits an enemy behind another as hard as the first") {
    const std::size_t ship = each_ship();
    const std::vector<int> damage = damage_dealt(ship, 400, {{240, 300}, {240, 200}});
    CHECK((damage[1] > 0.9 * damage[0]) == (ship == modulus));
}

TEST_CASE("off to one side, the Argument does most of its damage and the Modulus none") {
    const auto aside = [](std::size_t ship) { return damage_dealt(ship, 400, {{60, 200}})[0]; };
    CHECK(aside(modulus) == 0);
    CHECK(aside(unit) < 1000);
    CHECK(aside(argument) > 1700);
}

TEST_CASE("each ship's bomb clears the bullets about it, hurts an enemy ahead, and ends") {
    Actor target;
    const auto cornered = [&](Context ctx) -> Task {
        target = game::enemy(ctx, {.type = actors::boss_a, .pos = {240, 200}, .health = 300});
        for (cmplx place : ring(12, 50) + ctx.player().pos()) ctx.fire({.pos = place});
        co_return;
    };
    Session session({{{"cornered", 1}, with_rules(cornered)}}, Start{}, app::demo().rules(each_ship()));
    hold(session, {.bomb = true}, 2);
    hold(session, {}, 300);
    CHECK(session.world().pool(PoolKind::bullets).size() == 0);
    CHECK(!target.alive());
    CHECK(!session.game()->bomb);
}

TEST_CASE("the pilot clears the demo with every ship, and each boss has a portrait and a backdrop of its own") {
    const std::size_t ship = each_ship();
    Session session(app::demo().stages, Start{}, app::demo().rules(ship));
    std::set<std::string> portraits, backdrops;
    fly_through(session, [&](const GameState& game) {
        if (!game.spell || game.spell->age != 1) return;
        CHECK(find_asset<SpriteAsset>(game.spell->portrait.name));
        CHECK(find_asset<BackdropAsset>(game.spell->background));
        portraits.insert(game.spell->portrait.name.name());
        backdrops.insert(game.spell->background.name());
    });
    CHECK(portraits.size() == 6);
    CHECK(backdrops.size() == 6);
    CHECK(verifies(session, app::demo().rules(ship)));
}

TEST_CASE("the pilot clears the Extra with every ship, in five minutes or more, of which about half is waves") {
    const std::size_t ship = each_ship();
    Session session({*app::demo().extra}, Start{}, app::demo().rules(ship));
    int waves = 0, talk = 0;
    std::set<std::string> cards, speakers;
    fly_through(session, [&](const GameState& game) {
        if (game.spell) cards.insert(game.spell->name);
        waves += game.boss || !cards.empty() ? 0 : 1;
        if (!game.dialogue) return;
        ++talk;
        const DialogueState::Speaker& speaker =
            *(game.dialogue->left_speaks ? game.dialogue->left : game.dialogue->right);
        if (speakers.insert(speaker.portrait.name.name()).second) CHECK(find_asset<SpriteAsset>(speaker.portrait.name));
    });
    CHECK(session.frame() - talk >= 5 * minute);
    CHECK(waves == Approx(0.5 * (session.frame() - talk)).epsilon(0.2));
    CHECK(cards.size() == 6);
    CHECK(speakers.contains(app::demo().campaign.ships[ship].who["glad"].portrait.name.name()));
    CHECK(verifies(session, app::demo().rules(ship)));
}

// The heights of the zeros are Odlyzko's. The pens start at the first, and climb by 0.016 a frame.
TEST_CASE("the critical line throws a ring at each zero of the zeta function, and at no other time") {
    const std::vector<double> zeros{14.1347, 21.0220, 25.0109, 30.4249, 32.9351, 37.5862, 40.9187, 43.3271, 48.0052};
    std::vector<int> rings;
    World world(app::demo().extra->pattern, {.params = {{"card", 5}}});
    while (rings.size() < zeros.size() && world.frame() < minute) {
        world.step();
        for (Bullet bullet : world.context().bullets().of(bullets::ball))
            if (bullet.age() == 0 && (rings.empty() || rings.back() != world.frame())) rings.push_back(world.frame());
    }
    REQUIRE(rings.size() == zeros.size());
    for (std::size_t i = 0; i < zeros.size(); ++i)
        CHECK(zeros[0] + 0.016 * (rings[i] - rings[0]) == Approx(zeros[i]).margin(0.1));
}

// The test "dodgeable" proves every part for the stock ship, and `argand check demo --difficulty all` for all three.
TEST_CASE("every card can be dodged by the other ships on Lunatic", "[proofs]") {
    const std::size_t ship = GENERATE(as<std::size_t>(), modulus, argument);

    std::vector<NamedPattern> stages = app::demo().stages;
    stages.push_back(*app::demo().extra);
    int cards = 0;
    for (const NamedPattern& stage : stages)
        for (int number = 0; const Part& part : parts_of(stage.pattern)) {
            if (++number, part.kind != Part::Kind::spell) continue;
            INFO(part.name << " for " << app::demo().campaign.ships[ship].name);
            const Setup setup{.difficulty = Difficulty::lunatic, .params = {{"from", number}, {"to", number}}};
            const Scenario card = through_stage({app::demo().for_ship(stage.pattern, ship), setup});
            CHECK(solve(card, {.ample_clearance = 4}).verdict == Verdict::dodgeable);
            ++cards;
        }
    CHECK(cards == 18);
}
