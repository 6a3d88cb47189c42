#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace argand::app {

/// What a key or a button can be bound to.
enum class Action { left, right, up, down, fire, focus, bomb, pause, retry };

inline constexpr std::array actions{Action::left,  Action::right, Action::up,    Action::down, Action::fire,
                                    Action::focus, Action::bomb,  Action::pause, Action::retry};

/// A gamepad's button: one of SDL's, or a trigger.
enum class PadButton : int { left_trigger = SDL_CONTROLLER_BUTTON_MAX, right_trigger };

[[nodiscard]] constexpr PadButton pad_button(SDL_GameControllerButton button) { return static_cast<PadButton>(button); }

/// One key or button for each action.
template <class Button>
struct Bindings {
    std::array<Button, actions.size()> buttons;

    [[nodiscard]] Button operator[](Action action) const { return buttons[static_cast<std::size_t>(action)]; }

    [[nodiscard]] std::optional<Action> action_of(Button button) const {
        for (const Action action : actions)
            if ((*this)[action] == button) return action;
        return {};
    }

    /// An action that had `button` gets the one that is freed, so none is left without.
    void bind(Action action, Button button) {
        if (const auto other = action_of(button)) buttons[static_cast<std::size_t>(*other)] = (*this)[action];
        buttons[static_cast<std::size_t>(action)] = button;
    }

    bool operator==(const Bindings&) const = default;
};

/// Keys are places on the keyboard, so these lie together on every layout.
inline constexpr Bindings<SDL_Scancode> default_keys{{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                                      SDL_SCANCODE_DOWN, SDL_SCANCODE_Z, SDL_SCANCODE_LSHIFT,
                                                      SDL_SCANCODE_X, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R}};

inline constexpr Bindings<PadButton> default_pad{
    {pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
     pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP), pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN),
     pad_button(SDL_CONTROLLER_BUTTON_A), pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER),
     pad_button(SDL_CONTROLLER_BUTTON_B), pad_button(SDL_CONTROLLER_BUTTON_START),
     pad_button(SDL_CONTROLLER_BUTTON_BACK)}};

// The names that the settings file uses. They are read in any letter case.
[[nodiscard]] std::string_view name_of(Action action);
[[nodiscard]] std::string_view name_of(SDL_Scancode key);
[[nodiscard]] std::string_view name_of(PadButton button);
[[nodiscard]] std::optional<SDL_Scancode> key_named(const std::string& name);
[[nodiscard]] std::optional<PadButton> pad_button_named(const std::string& name);

// The names that a player sees. A key's is what the present layout prints on it.
[[nodiscard]] std::string label_of(SDL_Scancode key);
[[nodiscard]] std::string label_of(PadButton button);

}  // namespace argand::app
