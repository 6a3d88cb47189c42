// Conversations: who speaks, how the buttons turn the lines, and where a stage puts them.

#include "argand/game.hpp"
#include "argand/game/pilot.hpp"
#include "sessions.hpp"

using namespace argand;
using namespace argand::game;
using namespace argand::test;

namespace {

const Character keeper{.name = "八雲",
                       .portrait = bullets::star->sprite,
                       .expressions = {{"smiling", bullets::heart->sprite}, {"cross", bullets::flame->sprite}}};

Task meeting(Context ctx) {
    co_await say(ctx, keeper, "one");
    co_await say(ctx, hero(ctx), "two");
    co_await frames(50);
    co_await say(ctx, keeper["smiling"], "three");
}

Task parting(Context ctx) { co_await say(ctx, keeper, "last"); }

Task no_attack(Context /*ctx*/) { co_return; }

Task talkative_stage(Context ctx) {
    Stage stage(ctx, {});
    stage.talk(meeting);
    stage.boss({.who = keeper},
               {{.spell = "A", .attack = no_attack, .seconds = 1}, {.attack = no_attack, .seconds = 1}});
    stage.talk(parting);
    co_await stage.play();
}

std::string line_shown(const GameState& state) { return state.dialogue ? state.dialogue->text : "none"; }

void tap_fire(Session& session) { hold(session, {}, 20), session.play({.fire = true}); }

/// Each line that the pilot reads, with "+" after it if a boss is there.
std::string lines_heard(Session session) {
    std::string heard;
    while (session.outcome() == Outcome::playing && session.frame() < 5000) {
        session.play(pilot(session.world()));
        const GameState& state = *session.game();
        if (std::ranges::count(state.events, GameEvent::Kind::line_spoken, &GameEvent::kind) > 0)
            heard += state.dialogue->text + (state.boss ? "+ " : " ");
    }
    CHECK(session.outcome() == Outcome::cleared);
    return heard;
}

}  // namespace

TEST_CASE("a line waits for a press of fire, and the ship holds its fire and its bombs") {
    Session session = session_of(with_rules(meeting));
    hold(session, {}, 600);
    CHECK(line_shown(*session.game()) == "one");
    CHECK_FALSE(session.game()->dialogue->left_speaks);

    session.play({.fire = true, .bomb = true});
    CHECK(line_shown(*session.game()) == "two");
    CHECK(session.game()->dialogue->left->name == "Ship");
    CHECK(session.game()->dialogue->right->name == "八雲");
    hold(session, {.fire = true}, 200);
    CHECK(line_shown(*session.game()) == "two");
    CHECK(session.world().shots().born() == 0);
    CHECK(session.game()->stock.bombs == Stock::default_bombs);

    tap_fire(session);
    hold(session, {}, 50);
    CHECK(session.game()->dialogue->right->portrait.name == bullets::heart->sprite.name);
    tap_fire(session);
    hold(session, {.fire = true}, 5);
    CHECK(line_shown(*session.game()) == "none");
    CHECK(session.world().shots().born() > 0);
    CHECK(verifies(session));
}

TEST_CASE("fire that stays down turns a line every four seconds") {
    Session session = session_of(with_rules(meeting));
    hold(session, {.fire = true}, 239);
    CHECK(line_shown(*session.game()) == "one");
    session.play({.fire = true});
    CHECK(line_shown(*session.game()) == "two");
}

TEST_CASE("a fresh press of focus skips one whole conversation, through its pauses") {
    Session session = session_of(talkative_stage);
    hold(session, {.focus = true}, 200);
    CHECK(line_shown(*session.game()) == "one");
    session.play({});
    CHECK(hold(session, {.focus = true}, 100, GameEvent::Kind::line_spoken) == 0);
    CHECK(session.game()->spell.has_value());
    CHECK(hold(session, {.focus = true}, 600, GameEvent::Kind::line_spoken) == 1);
    CHECK(line_shown(*session.game()) == "last");
}

TEST_CASE("a boss is there for the talks on either side of it, and practice has none") {
    CHECK(lines_heard(session_of(talkative_stage)) == "one+ two+ three+ last+ ");
    CHECK(lines_heard(session_of(talkative_stage, practice_only(1, Setup()))).empty());
    CHECK(lines_heard(session_of(talkative_stage, practice_only(2, Setup()))).empty());
    CHECK(parts_of(talkative_stage).size() == 2);
    CHECK(parts_of(talkative_stage)[1].name == "八雲");
}

TEST_CASE("a talk needs no boss, and may be all that a stage has") {
    const auto with_waves = [](Context ctx) -> Task {
        Stage stage(ctx, {.title = "Waves"});
        stage.talk(parting);
        stage.waves("none", no_attack);
        stage.talk(parting);
        co_await stage.play();
    };
    const auto alone = [](Context ctx) -> Task {
        Stage stage(ctx, {.title = "The end"});
        stage.talk(meeting);
        co_await stage.play();
    };
    CHECK(lines_heard(session_of(with_waves)) == "last last ");
    CHECK(lines_heard(session_of(alone)) == "one two three ");
}

TEST_CASE("with no ship a line lasts two seconds, whatever is pressed") {
    World world(meeting);
    while (!world.finished()) world.step({.focus = world.frame() % 2 == 0, .fire = world.frame() % 3 == 0});
    CHECK(world.frame() == 3 * 120 + 50);
    CHECK(world.player_last_read() == -1);
}

TEST_CASE("during a line the ship cannot be hit, and a card's timer stands still") {
    Session session = session_of([](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({}, {{.spell = "A",
                         .attack = [](Context boss) -> Task {
                             boss.fire({.pos = boss.player().pos()});
                             co_await parting(boss);
                         },
                         .seconds = 2}});
        co_await stage.play();
    });
    hold(session, {}, 1000);
    CHECK(session.game()->boss->frames_left == 120);
    CHECK(session.game()->stock.misses == 0);
    tap_fire(session);
    CHECK(hold(session, {}, 3, GameEvent::Kind::ship_struck) == 1);
}

TEST_CASE("a line goes with its task, and two speakers take turns") {
    Session session = session_of(with_rules([](Context ctx) -> Task {
        const TaskHandle first = ctx.spawn(meeting);
        const TaskHandle second = ctx.spawn(parting);
        co_await frames(100);
        first.cancel();
        co_await frames(100);
        second.cancel();
    }));
    for (const char* expected : {"one", "last", "none"}) {
        hold(session, {}, 90);
        CHECK(line_shown(*session.game()) == expected);
    }
}

TEST_CASE("any buttons through a conversation replay exactly") {
    Rng rng(14);
    for (int run = 0; run < 10; ++run) {
        Session session = session_of(talkative_stage);
        while (session.outcome() == Outcome::playing)
            hold(session, {.focus = rng.integer(0, 9) == 0, .fire = rng.integer(0, 1) == 0}, rng.integer(1, 30));
        CHECK(verifies(session));
    }
}

TEST_CASE("a wrong expression names its line and the near ones") {
    const std::string complaint = complaint_of([] { return keeper["smilling"]; });
    CHECK(mentions(complaint, "dialogue_test.cpp:" + std::to_string(__LINE__ - 1)));
    CHECK(mentions(complaint, "did you mean \"smiling\"?"));
}

TEST_CASE("a card has its own portrait and backdrop, or else its boss's") {
    Session session = session_of([](Context ctx) -> Task {
        Stage stage(ctx, {});
        stage.boss({.who = keeper, .background = Background::roses}, {{.spell = "A", .attack = no_attack, .seconds = 1},
                                                                      {.spell = "B",
                                                                       .attack = no_attack,
                                                                       .background = Background::tide,
                                                                       .portrait = keeper["cross"].portrait}});
        co_await stage.play();
    });
    hold(session, {}, 40);
    CHECK(session.game()->spell->background == Background::roses);
    CHECK(session.game()->spell->portrait.name == keeper.portrait.name);
    CHECK(session.game()->casts.at(0).actor == session.game()->boss->actor);
    hold(session, {}, 300);
    CHECK(session.game()->spell->background == Background::tide);
    CHECK(session.game()->spell->portrait.name == bullets::flame->sprite.name);
    CHECK(session.game()->casts.empty());
}
