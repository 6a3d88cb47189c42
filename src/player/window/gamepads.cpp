#include "player/window/gamepads.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <array>

namespace argand::app {
namespace {

// Nearly every pad steers with its first two axes or its first hat. Its buttons are taken in order.
constexpr const char* guessed_layout =
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,"
    "back:b8,start:b9,leftstick:b10,rightstick:b11,guide:b12,misc1:b13,paddle1:b14,paddle2:b15,";

// Pedals, throttles and tilt sensors are joysticks too, and their axes rest off centre.
bool could_be_a_gamepad(int device) {
    const SDL_JoystickType type = SDL_JoystickGetDeviceType(device);
    if (type == SDL_JOYSTICK_TYPE_WHEEL || type == SDL_JOYSTICK_TYPE_THROTTLE) return false;
    const std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> stick(SDL_JoystickOpen(device), SDL_JoystickClose);
    return stick && SDL_JoystickNumButtons(stick.get()) >= 2 &&
           (SDL_JoystickNumAxes(stick.get()) >= 2 || SDL_JoystickNumHats(stick.get()) >= 1);
}

bool guess_mapping(int device) {
    SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device);
    model.data[2] = model.data[3] = 0;  // A checksum of the name, which mappings leave out.
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(model, guid.data(), guid.size());
    return SDL_GameControllerAddMapping(fmt::format("{},Gamepad,{}", guid.data(), guessed_layout).c_str()) >= 0;
}

std::string notice_of_guess(int device) {
    const char* name = SDL_JoystickNameForIndex(device);
    return fmt::format(
        "The layout of {} is not known, so its first button counts as A and its second as B. "
        "Rebind them under Options, Gamepad.",
        name ? fmt::format("\"{}\"", name) : "this gamepad");
}

}  // namespace

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
    for (int device = 0; started_ && device < SDL_NumJoysticks(); ++device) open(device);
}

Gamepads::~Gamepads() {
    open_.clear();
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_JOYDEVICEADDED) open(event.jdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) open_.erase(event.cdevice.which);
}

void Gamepads::open(int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (open_.contains(id)) return;
    if (!SDL_IsGameController(device) && could_be_a_gamepad(device) && guess_mapping(device))
        notices_.push_back(notice_of_guess(device));
    if (SDL_GameController* pad = SDL_GameControllerOpen(device)) open_.try_emplace(id, pad, SDL_GameControllerClose);
}

}  // namespace argand::app
