#include "player/window/controls.hpp"

#include "argand/testing.hpp"
#include "events.hpp"

namespace argand::app {
namespace {

struct Desk {
    Settings settings;
    Controls controls{settings};

    std::optional<Press> down(SDL_Scancode key) { return controls.handle(key_event(key, true)); }
    void up(SDL_Scancode key) { controls.handle(key_event(key, false)); }
    void poll(Gamepads& gamepads) {
        pump(gamepads, [&](const SDL_Event& event) { controls.handle(event); });
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "a tap that falls between two frames counts on exactly one") {
    down(SDL_SCANCODE_LEFT);
    up(SDL_SCANCODE_LEFT);
    CHECK(controls.take() == Input{.left = true});
    CHECK(controls.take() == Input{});
}

TEST_CASE_METHOD(Desk, "movement that has been shown is not taken back, and no press is lost to it") {
    down(SDL_SCANCODE_LEFT);
    CHECK(controls.commit_movement() == Input{.left = true});
    up(SDL_SCANCODE_LEFT);
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_X}) down(key), up(key);
    CHECK(controls.commit_movement() == Input{.left = true});
    CHECK(controls.take() == Input{.left = true, .bomb = true});
    CHECK(controls.take() == Input{.up = true});
}

TEST_CASE_METHOD(Desk, "held keys count on every frame") {
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_Z}) down(key);
    for (int frame = 0; frame < 3; ++frame) CHECK(controls.take() == Input{.up = true, .focus = true, .fire = true});
}

TEST_CASE_METHOD(Desk, "the keyboard's own repeats are not presses") {
    CHECK(down(SDL_SCANCODE_Z)->command == MenuCommand::accept);
    CHECK_FALSE(controls.handle(key_event(SDL_SCANCODE_Z, true, true)));
}

TEST_CASE_METHOD(Desk, "only a held direction repeats in menus, and only after a wait") {
    const auto repeats = [&](int frames) {
        int count = 0;
        while (frames-- > 0) count += controls.repeat().has_value();
        return count;
    };
    down(SDL_SCANCODE_DOWN);
    CHECK(repeats(15) == 0);
    CHECK(repeats(60) > 5);
    up(SDL_SCANCODE_DOWN);
    down(SDL_SCANCODE_Z);
    CHECK(repeats(60) == 0);
}

TEST_CASE_METHOD(Desk, "the press that closes a menu throws no bomb") {
    CHECK(down(SDL_SCANCODE_X)->command == MenuCommand::back);
    controls.forget();
    CHECK_FALSE(controls.take().bomb);
    up(SDL_SCANCODE_X);
    down(SDL_SCANCODE_X);
    CHECK(controls.take().bomb);
}

TEST_CASE_METHOD(Desk, "no binding can lock the player out of the menus") {
    settings.keys.bind(Action::down, SDL_SCANCODE_S);
    settings.keys.bind(Action::bomb, SDL_SCANCODE_RETURN);
    settings.keys.bind(Action::pause, SDL_SCANCODE_P);
    CHECK(down(SDL_SCANCODE_S)->command == MenuCommand::down);
    CHECK(down(SDL_SCANCODE_DOWN)->command == MenuCommand::down);
    CHECK(down(SDL_SCANCODE_RETURN)->command == MenuCommand::accept);
    CHECK(down(SDL_SCANCODE_ESCAPE)->pauses);
    CHECK(down(SDL_SCANCODE_P)->pauses);
}

TEST_CASE_METHOD(Desk, "a gamepad works whether it is attached before or after the start") {
    const bool before = GENERATE(true, false);
    std::optional<VirtualPad> pad;
    if (before) pad.emplace();
    Gamepads gamepads;
    poll(gamepads);
    if (!before) pad.emplace();
    poll(gamepads);
    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    poll(gamepads);
    CHECK(controls.take() == Input{.left = true, .fire = true});

    pad.reset();
    poll(gamepads);
    CHECK(controls.take() == Input{});
}

TEST_CASE_METHOD(Desk, "the stick has a dead zone and eight equal sectors") {
    VirtualPad pad;
    Gamepads gamepads;
    const auto pushed = [&](cmplx way) {
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, way.real());
        pad.set(SDL_CONTROLLER_AXIS_LEFTY, way.imag());
        poll(gamepads);
        controls.forget();
        return controls.take();
    };
    CHECK(pushed({0.2, -0.2}) == Input{});
    CHECK(pushed(cdir(20_deg)) == Input{.right = true});
    CHECK(pushed(cdir(25_deg)) == Input{.right = true, .down = true});
    CHECK(pushed(cdir(70_deg)) == Input{.down = true});
    CHECK(pushed(0.5 * cdir(225_deg)) == Input{.left = true, .up = true});
    CHECK(pushed(0) == Input{});
}

TEST_CASE_METHOD(Desk, "a worn stick that springs back to within the dead zone lets go") {
    const auto [dead_zone, rest, drifts] = GENERATE(table<int, double, bool>({{Settings{}.dead_zone, 0.35, false},
                                                                              {Settings{}.dead_zone, 0.55, true},
                                                                              {60, 0.55, false},
                                                                              {10, 0.2, true},
                                                                              {90, 0.85, false}}));
    settings.dead_zone = dead_zone;
    VirtualPad pad;
    Gamepads gamepads;
    for (const double travel : {0.0, 1.0, rest}) {
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, travel);
        poll(gamepads);
        if (travel == 1) CHECK(controls.take().right);
    }
    CHECK(controls.take().right == drifts);
}

TEST_CASE_METHOD(Desk, "a gamepad that SDL has no mapping for can be played, and the player is told once") {
    Gamepads gamepads;
    VirtualPad pad({SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1});
    REQUIRE_FALSE(SDL_IsGameController(SDL_NumJoysticks() - 1));
    poll(gamepads);
    const std::vector<std::string> notices = gamepads.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].contains("Options, Gamepad"));
    poll(gamepads);  // SDL takes the first value of an axis for its rest.
    SDL_JoystickSetVirtualButton(pad.joystick(), 0, 1);
    SDL_JoystickSetVirtualAxis(pad.joystick(), 0, -32767);
    SDL_JoystickSetVirtualHat(pad.joystick(), 0, SDL_HAT_DOWN);
    poll(gamepads);
    CHECK(controls.take() == Input{.left = true, .down = true, .fire = true});
    CHECK(gamepads.take_notices().empty());
}

TEST_CASE_METHOD(Desk, "pedals and throttles do not steer") {
    Gamepads gamepads;
    VirtualPad pedals(GENERATE(VirtualPad::Shape{SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0},
                               VirtualPad::Shape{SDL_JOYSTICK_TYPE_THROTTLE, 3, 8, 0}));
    poll(gamepads);
    for (const Sint16 travel : {Sint16{0}, Sint16{-32767}}) {
        SDL_JoystickSetVirtualAxis(pedals.joystick(), 0, travel);
        poll(gamepads);
    }
    CHECK(controls.take() == Input{});
    CHECK(gamepads.take_notices().empty());
}

TEST_CASE_METHOD(Desk, "a trigger can be bound like a button") {
    settings.pad.bind(Action::focus, PadButton::right_trigger);
    VirtualPad pad;
    Gamepads gamepads;
    poll(gamepads);
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    poll(gamepads);
    CHECK(controls.take() == Input{.focus = true});
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    poll(gamepads);
    CHECK(controls.take() == Input{});
}

}  // namespace argand::app
