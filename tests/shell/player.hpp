#pragma once

#include "app/program.hpp"
#include "argand/pattern.hpp"
#include "events.hpp"
#include "player/hud/picture.hpp"
#include "player/shell/play_screen.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/title_screen.hpp"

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
    NamedPattern test_stage{{"test", 1}, stage};
    game::LoadedGame test_game{.campaign = {.title = "Hailstorm"}, .stages = {test_stage}};
    Shell shell{Store(box / ""), std::make_shared<BuiltInPatterns>(test_game), test_game.campaign.title};

    void open_title() { shell.open<TitleScreen>(GameOptions{test_game}); }
    PlayScreen& open_run() { return shell.open<PlayScreen>(whole_game({test_game}, {})); }

    void wait(int count) {
        while (count-- > 0) shell.step();
    }
    /// Steps and draws until that screen is on top and listening.
    [[nodiscard]] bool reaches(std::string_view screen) {
        for (int frame = 0; frame < 5000 && shell.name() != screen; ++frame) shell.step();
        wait(Menu::input_delay);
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
