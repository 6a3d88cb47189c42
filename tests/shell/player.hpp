#pragma once

#include "app/program.hpp"
#include "argand/pattern.hpp"
#include "events.hpp"
#include "player/hud/picture.hpp"
#include "player/shell/run.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/title.hpp"

namespace argand::app {

/// Someone at the game, with no window. The game has one short stage, whose waves hit a ship that stays where it is.
struct Player {
    static Task hail(Context ctx) {
        for (;; co_await frames(10)) ctx.fire({.move = move_linear(20 * ctx.aim())});
    }
    static Task idle(Context) { co_return; }
    static Task stage(Context ctx) {
        game::Stage plan(ctx, {.title = "Test"});
        plan.waves("Hail", hail);
        plan.boss({}, {{.spell = "Calm", .attack = idle, .seconds = 2}});
        co_await plan.play();
    }

    test::Sandbox box;
    Shell shell{Store(box / "")};
    NamedPattern test_stage{{"test", 1}, stage};

    void open_title() { shell.open<Title>(Campaign{{test_stage}}, std::vector<NamedPattern>{}); }
    Run& open_run(Plan::Kind kind = Plan::Kind::game) { return shell.open<Run>(Plan{kind, "Game", {test_stage}, {}}); }

    void wait(int count) {
        while (count-- > 0) shell.step();
    }
    /// Steps and draws until that screen is on top and listening.
    [[nodiscard]] bool reaches(std::string_view screen) {
        for (int frame = 0; frame < 5000 && shell.name() != screen; ++frame) shell.step();
        wait(Menu::deaf_frames);
        Picture picture({800, 600}, 0.5);
        shell.draw(picture);
        return shell.name() == screen;
    }
    void tap(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            shell.handle(key_event(key, true));
            shell.handle(key_event(key, false));
        }
    }
    [[nodiscard]] Replay last_replay() const { return read_replay(shell.store.replays().at(0)); }
};

}  // namespace argand::app
