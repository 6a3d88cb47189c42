#include "argand/testing.hpp"
#include "player.hpp"
#include "player/shell/replay_screen.hpp"

namespace argand::app {
namespace {

constexpr SDL_Scancode up = SDL_SCANCODE_UP, down = SDL_SCANCODE_DOWN, left = SDL_SCANCODE_LEFT,
                       right = SDL_SCANCODE_RIGHT, fire = SDL_SCANCODE_Z, escape = SDL_SCANCODE_ESCAPE,
                       retry = SDL_SCANCODE_R;

SDL_Event focus_lost() {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    return event;
}

}  // namespace

TEST_CASE_METHOD(Player, "a gamepad alone goes from the title to a saved score and replay") {
    Gamepads gamepads;
    VirtualPad pad;
    const auto push = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons)
            for (const bool held : {false, true, false}) {
                pad.set(button, held);
                pump(gamepads, [&](const SDL_Event& event) { shell.handle(event); });
            }
    };
    open_title();
    push({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
    REQUIRE(reaches("Game"));
    push({SDL_CONTROLLER_BUTTON_START});
    REQUIRE(reaches("Paused"));
    push({SDL_CONTROLLER_BUTTON_START});
    REQUIRE(reaches("Continue?"));
    push({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A});
    REQUIRE(reaches("Game over"));
    push({SDL_CONTROLLER_BUTTON_B});
    CHECK(reaches("Title"));

    const Score score = Store(box / "").scores().on(Difficulty::hard).at(0);
    CHECK(read_replay(box / "replays" / score.replay).summary == last_replay().summary);
    CHECK(last_replay().summary.hits == 3);
    CHECK(last_replay().summary.score == score.points);
}

TEST_CASE_METHOD(Player, "a gamepad that is released or unplugged during a pause is released") {
    Gamepads gamepads;
    std::optional<VirtualPad> pad(std::in_place);
    const auto poll = [&] { pump(gamepads, [&](const SDL_Event& event) { shell.handle(event); }); };
    const Session& session = open_run().session();
    poll();
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    poll();
    wait(2);
    if (GENERATE(true, false)) {
        pad.reset();
    } else {
        tap({escape});
        pad->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    }
    poll();
    REQUIRE(reaches("Paused"));
    tap({escape});
    wait(5);
    CHECK(session.frame() == 7);
    CHECK(session.world().player().pos == cmplx(240 - 2 * PlayerSpec{}.speed, 500));
}

TEST_CASE_METHOD(Player, "unplugging a gamepad that is not in use pauses nothing") {
    Gamepads gamepads;
    VirtualPad pad;
    std::optional<VirtualPad> spare(std::in_place);
    const auto poll = [&] { pump(gamepads, [&](const SDL_Event& event) { shell.handle(event); }); };
    open_run();
    poll();
    pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    poll();
    REQUIRE(shell.controls.on_gamepad());
    spare.reset();
    poll();
    CHECK(shell.name() == "Game");
}

TEST_CASE_METHOD(Player, "fire that is held or hammered as the last ship is lost takes no continue") {
    const Session& session = open_run().session();
    shell.handle(key_event(fire, true));
    while (shell.name() == "Game") wait(1);
    for (int frame = 0; frame < 20; ++frame, wait(1)) tap({SDL_SCANCODE_RETURN});
    for (int frame = 0; frame < 100; ++frame, wait(1)) shell.handle(key_event(fire, true, true));
    REQUIRE(shell.name() == "Continue?");
    shell.handle(key_event(fire, false));
    tap({fire});
    CHECK(shell.name() == "Game");
    CHECK(session.summary().continues == 1);
}

TEST_CASE_METHOD(Player, "the score that a continue wipes out is still ranked") {
    const Session& session = open_run().session();
    REQUIRE(reaches("Continue?"));
    const std::int64_t first_credit = session.summary().score;
    REQUIRE(first_credit > 0);
    tap({fire});
    shell.quit();
    CHECK(shell.store.scores().best(Difficulty::normal) == first_credit);
}

TEST_CASE_METHOD(Player, "losing focus pauses, and neither pauses, drawing nor effects change the run") {
    const int draw_every = GENERATE(1, 7, 1000);
    shell.set(&Settings::reduce_effects, draw_every == 7);
    const Session& session = open_run().session();
    Session plain({test_stage}, Start{});
    for (int frame = 1; frame <= 200; ++frame) {
        wait(1);
        plain.play({});
        Picture picture({800, 600}, 0.3);
        if (frame % draw_every == 0) shell.draw(picture);
        if (frame % 50 != 0) continue;
        shell.handle(focus_lost());
        REQUIRE(reaches("Paused"));
        tap({SDL_SCANCODE_X});
    }
    CHECK(session.summary() == plain.summary());
}

TEST_CASE_METHOD(Player, "practice starts at a chosen card, and one key starts it afresh") {
    open_title();
    tap({down, fire, down, down, fire});
    REQUIRE(shell.name() == "Calm");
    wait(30);
    tap({retry});
    wait(30);
    tap({retry});
    const std::vector<std::filesystem::path> files = shell.store.replays();
    CHECK(read_replay(files.at(0)).summary == read_replay(files.at(1)).summary);
    CHECK(last_replay().start.setup.params.at("from") == 2);
    REQUIRE(reaches("Cleared"));
    tap({escape});
    CHECK(shell.name() == "Practice");
    CHECK(shell.store.scores() == Scores{});
}

TEST_CASE_METHOD(Player, "a game that is played to its end is ranked as all clear") {
    test_game.stages.push_back(test_stage);
    shell.open<PlayScreen>(whole_game({test_game}, {.params = {{"from", 2}}}));
    REQUIRE(reaches("All clear"));
    const Score score = shell.store.scores().on(Difficulty::normal).at(0);
    CHECK(score.cleared);
    CHECK(score.stage == 2);
}

TEST_CASE_METHOD(Player, "the retry key does not throw a whole game away") {
    const Session& session = open_run().session();
    wait(10);
    tap({retry});
    wait(10);
    CHECK(shell.store.replays().empty());
    CHECK(session.frame() == 20);
}

TEST_CASE_METHOD(Player, "closing the window saves the run") {
    open_run();
    wait(25);
    tap({escape});
    shell.handle(SDL_Event{SDL_QUIT});
    CHECK_FALSE(shell.running());
    CHECK(last_replay().last_frame() == 25);
}

TEST_CASE_METHOD(Player, "options and new bindings are saved at once") {
    open_title();
    tap({up, up, fire, left, left, down, down, down, fire, down, down, fire});
    REQUIRE(reaches("Keyboard"));
    tap({fire, SDL_SCANCODE_A, down, fire, escape, down, fire, SDL_SCANCODE_X});
    tap({SDL_SCANCODE_F11});
    Settings expected{.music = 50, .reduce_effects = true, .fullscreen = true};
    expected.keys.buttons = {SDL_SCANCODE_A, right, SDL_SCANCODE_X, down, fire, SDL_SCANCODE_LSHIFT, up, escape, retry};
    CHECK(Store(box / "").settings() == expected);
}

TEST_CASE_METHOD(Player, "the dead zone is set in the options, within its limits") {
    open_title();
    tap({up, up, fire, up, right, right});
    CHECK(Store(box / "").settings().dead_zone == Settings{}.dead_zone + 10);
    for (int press = 0; press < 20; ++press) tap({left});
    CHECK(Store(box / "").settings().dead_zone == Settings::min_dead_zone);
}

TEST_CASE_METHOD(Player, "a replay can be paused, sped up and sought") {
    Session live({test_stage}, Start{});
    std::vector<std::uint64_t> hashes{live.summary().hash};
    while (live.frame() < 400) {
        live.play({.left = live.frame() % 80 < 40, .right = live.frame() % 80 >= 40});
        hashes.push_back(live.summary().hash);
    }
    const Session& shown =
        shell.open<ReplayScreen>("a.replay", std::make_unique<SessionPlayback>(Session({test_stage}, live.replay())))
            .session();
    const auto is_at = [&](std::size_t frame) { return shown.summary().hash == hashes[frame]; };
    tap({up, up});
    wait(10);
    CHECK(is_at(40));
    tap({fire, right});
    wait(10);
    CHECK(is_at(40 + ReplayScreen::seek_frames));
    tap({left, down, down, down, fire});
    wait(10);
    CHECK(is_at(45));
    CHECK(reaches("End of replay"));
    CHECK_FALSE(shown.divergence());
}

TEST_CASE_METHOD(Player, "a replay that cannot be played leaves the game running") {
    box.write("replays/cut.replay", "ARG");
    open_title();
    tap({down, down, fire, fire});
    CHECK(reaches("Replays"));
}

TEST_CASE_METHOD(Player, "the title plays a route of the solver, untouched") {
    const cmplx field = GENERATE(cmplx(480, 560), cmplx(1280, 720));
    AttractMode attract(shell.settings(), {{{"hail", 2}, hail}}, {.field = field});
    REQUIRE(test::eventually([&] { return attract.step(), attract.session() != nullptr; }));
    while (!attract.session()->at_end()) attract.step();
    CHECK(attract.session()->frame() == AttractMode::frames_each);
    CHECK(attract.session()->world().setup().field == field);
    CHECK(attract.session()->summary().hits == 0);
}

TEST_CASE_METHOD(Player, "a game of one's own has its name and its field, and plays its replays") {
    test_game.campaign.field = {384, 448};
    open_title();
    wait(1);
    CHECK(shell.window_title() == "Hailstorm: Title");
    tap({fire, fire});
    REQUIRE(reaches("Continue?"));
    tap({escape});
    REQUIRE(reaches("Game over"));
    CHECK(last_replay().start.setup.field == cmplx(384, 448));
    CHECK(shell.store.scores().best(Difficulty::normal) == last_replay().summary.score);
    tap({escape, down, down, down, fire, fire});
    CHECK(reaches("End of replay"));
}

TEST_CASE_METHOD(Player, "a game on another field or with another player is saved, but not ranked") {
    const Setup setup = GENERATE(Setup{.field = {384, 448}}, Setup{.player_spec = {.hit_radius = 1}});
    shell.open<PlayScreen>(whole_game({test_game}, setup));
    REQUIRE(reaches("Continue?"));
    shell.quit();
    CHECK(last_replay().summary.score > 0);
    CHECK(Store(box / "").scores() == Scores{});
}

TEST_CASE_METHOD(Player, "a game with no parts has an empty practice menu") {
    test_game.stages = {{{"hail", 2}, hail}};
    open_title();
    tap({down, fire, right, fire});
    CHECK(reaches("Practice"));
}

TEST_CASE("the field keeps its shape and its place in a window of any size") {
    const auto [width, height, scale] =
        GENERATE(table<int, int, double>({{800, 600, 1}, {1200, 901, 1.5}, {2561, 1200, 2}}));
    const render::View view = Picture({width, height}, 0).field_view();
    CHECK(view.scale == Approx(scale));
    CHECK(view.area.centre().imag() == Approx(height / 2.0).margin(0.51));
    CHECK(view.area.centre().real() == Approx(width / 2.0 - 136 * scale).margin(0.51));
}

}  // namespace argand::app
