// Whole games, and their music.

#include "app/replay/patterns.hpp"
#include "game/sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;

namespace {

using Names = std::vector<std::string>;

Task wait_a_moment(Context /*ctx*/) { co_await frames(10); }

/// Waves, a mid-boss, waves and a last boss.
Pattern short_stage(const Setting& setting, const Boss& mid_boss = {}, const Boss& last_boss = {}) {
    return [=](Context ctx) -> Task {
        Stage stage(ctx, setting);
        for (const Boss& boss : {mid_boss, last_boss}) {
            stage.waves("Waves", wait_a_moment);
            stage.boss(boss, {{.attack = wait_a_moment, .seconds = 1}});
        }
        co_await stage.play();
    };
}

NamedPattern any_stage(const PatternRef& stage) { return {{stage.name}, short_stage({})}; }

/// Each piece of music that a stage asks for, in order.
Names music_of(const Pattern& pattern) {
    Names played;
    for (World world(pattern); !world.finished(); world.step())
        if (const char* name = game_state(world)->music.name(); played.empty() || played.back() != name)
            played.emplace_back(name);
    return played;
}

}  // namespace

TEST_CASE("a stage that names no music has its background's, until its last boss") {
    CHECK(music_of(short_stage({.background = Background::plane})) == Names{"tide", "duel", ""});
    CHECK(music_of(short_stage({.background = Background::lattice})) == Names{"lattice", "duel", ""});
    CHECK(music_of(short_stage({.background = Background::nebula})) == Names{"nebula", "eclipse", ""});
    CHECK(music_of(short_stage({.background = Background::roses})) == Names{"ending", "duel", ""});
}

TEST_CASE("a stage and each of its bosses can name their music, or silence") {
    const Setting setting{.background = Background::nebula, .music = MusicName("march")};
    CHECK(music_of(short_stage(setting, {.music = Theme::duel}, {.music = MusicName("waltz")})) ==
          Names{"march", "duel", "march", "waltz", ""});
    CHECK(music_of(short_stage({.music = MusicName()})) == Names{"", "duel", ""});
}

TEST_CASE("the demo has three stages and an ending, and the stock rules") {
    Names names;
    for (const NamedPattern& stage : app::demo().stages) names.push_back(stage.id.name);
    CHECK(names == Names{"stage1", "stage2", "stage3", "ending"});
    CHECK(app::demo().rules().name == default_rules_name);
    CHECK(app::demo().setup().field == field_size);
}

TEST_CASE("a campaign's field, ship and scoring hold through its stages, and its replay needs its rules") {
    const LoadedGame game = load_game({.title = "Moon",
                                       .field = {300, 400},
                                       .stages = {"one"},
                                       .ending = "two",
                                       .ships = {{.name = "Hare"}, {.name = "Snail", .speed = 0.25}},
                                       .scoring = Scoring{.clear = 1, .clear_per_life = 0, .clear_per_bomb = 0}},
                                      any_stage);
    Session session(game.stages, Start{game.setup()}, game.rules(1));
    while (session.stage() == 0) session.play({});
    hold(session, {.left = true}, 100);
    CHECK(session.world().player().pos == cmplx(150 - 25, 340));
    while (session.outcome() == Outcome::playing) session.play({});
    CHECK(session.summary().score == 2 * 2);  // Two stages, on Normal.

    CHECK(verifies(session, game.find_rules(session.replay().rules).value()));
    CHECK(mentions(complaint_of([&] { verifies(session, game.rules(0)); }), R"("Moon/Snail", not "Moon/Hare")"));
    CHECK_FALSE(game.find_rules("Moon/Tortoise"));
}

TEST_CASE("a campaign that cannot be played is refused") {
    const auto complaint = [](const Campaign& campaign, std::size_t ship = 0) {
        return complaint_of([&] { return load_game(campaign, any_stage).rules(ship); });
    };
    CHECK(mentions(complaint({.title = "Moon"}), "no stages"));
    CHECK(mentions(complaint({.stages = {"one"}, .ships = {Ship{}, Ship{}}}), "two ships named"));
    CHECK(mentions(complaint({.stages = {"one"}}, 1), "no ship 1"));
    CHECK(mentions(complaint_of([] { return rule_set(default_rules_name, {}); }), "another name"));
}

TEST_CASE("a first ship that differs from the stock one only in its looks keeps the stock rules' name") {
    const Ship restyled{.name = "Red", .color = colors::red, .who = {.name = "Ada"}};
    const LoadedGame game = load_game({.title = "Moon", .stages = {"one"}, .ships = {restyled, Ship{}}}, any_stage);
    CHECK(game.rules(0).name == default_rules_name);
    CHECK(game.rules(1).name == "Moon/Ship");
    CHECK(Session(game.stages, Start{}, game.rules(0)).game()->hero.name == "Ada");
    CHECK(load_game({.title = "Moon", .stages = {"one"}, .ships = {{.bomb_shield = 1}}}, any_stage).rules().name ==
          "Moon/Ship");
}

TEST_CASE("a world with no session can have a ship's figures") {
    const LoadedGame game = load_game({.stages = {"one"}, .ships = {Ship{}, {.name = "Slow", .speed = 3}}}, any_stage);
    const World world(game.for_ship(game.stages[0].pattern, 1));
    CHECK(world.setup().player_spec.speed == 3);
    CHECK(game_state(world)->hero.name == "Slow");
}
