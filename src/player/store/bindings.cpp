#include "player/store/bindings.hpp"

#include <SDL_keyboard.h>

namespace argand::app {

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, actions.size()> names{"left",  "right", "up",    "down", "fire",
                                                                 "focus", "bomb",  "pause", "retry"};
    return names[static_cast<std::size_t>(action)];
}

std::string_view name_of(SDL_Scancode key) { return SDL_GetScancodeName(key); }

std::string_view name_of(PadButton button) {
    if (button == PadButton::left_trigger) return "lefttrigger";
    if (button == PadButton::right_trigger) return "righttrigger";
    return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
}

std::optional<SDL_Scancode> key_named(const std::string& name) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional(key);
}

std::optional<PadButton> pad_button_named(const std::string& name) {
    for (int code = 0; code <= static_cast<int>(PadButton::right_trigger); ++code)
        if (SDL_strcasecmp(name.c_str(), std::string(name_of(PadButton{code})).c_str()) == 0) return PadButton{code};
    return {};
}

std::string label_of(SDL_Scancode key) {
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    const bool plain = !printed.empty() && static_cast<unsigned char>(printed[0]) < 0x80;
    return plain ? printed : std::string(name_of(key));
}

std::string label_of(PadButton button) {
    constexpr std::array labels{"A",  "B",  "X",  "Y",        "Back",       "Guide",      "Start",      "L3",
                                "R3", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
    if (button == PadButton::left_trigger) return "LT";
    if (button == PadButton::right_trigger) return "RT";
    const auto code = static_cast<std::size_t>(button);
    return code < labels.size() ? labels[code] : std::string(name_of(button));
}

}  // namespace argand::app
