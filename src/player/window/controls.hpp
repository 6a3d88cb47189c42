#pragma once

#include <SDL_events.h>

#include <bitset>
#include <complex>
#include <map>
#include <optional>
#include <set>
#include <variant>

#include "argand/world/player.hpp"
#include "player/store/settings.hpp"

namespace argand::app {

/// What a press means to a menu.
enum class MenuCommand { left, right, up, down, accept, back, pause, retry };

/// A key or button going down, or a stick being pushed.
struct Press {
    std::optional<MenuCommand> command{};
    std::variant<std::monostate, SDL_Scancode, PadButton> button{};  ///< Nothing for a stick.
    bool pauses = false;  ///< Whether it would pause a game. Escape does, though in a menu it goes back.
};

/// Turns events of the keyboard and of gamepads into the player's input and into menu commands.
/// Whatever the bindings, the arrows, Enter and Escape work in menus.
class Controls {
public:
    /// It follows later changes to the settings' bindings, and must not outlive them.
    explicit Controls(const Settings& settings) : settings_(settings) {}

    /// Give it every event. Only a fresh press is returned, so a button that is held as a menu opens selects nothing.
    std::optional<Press> handle(const SDL_Event& event);

    /// The input for one frame: what is held, and what was pressed since the last call, however briefly.
    [[nodiscard]] Input take();
    /// The directions and focus of the next `take`, which are fixed from now on. Call it to draw the ship between
    /// steps: what has been shown of a step cannot be taken back. Later presses count on the frame after.
    [[nodiscard]] Input commit_movement();

    /// Call once a frame in menus: gives a direction again and again while it is held.
    [[nodiscard]] std::optional<MenuCommand> repeat();

    /// Call when play begins or resumes. Presses made in a menu are dropped, and a held bomb needs a new press.
    void forget();

    [[nodiscard]] bool held(Action action) const;
    /// Whether the last press came from a gamepad.
    [[nodiscard]] bool on_gamepad() const { return last_pad_.has_value(); }
    /// Whether this event unplugs the gamepad that the last press came from.
    [[nodiscard]] bool is_lost_by(const SDL_Event& event) const {
        return event.type == SDL_CONTROLLERDEVICEREMOVED && event.cdevice.which == last_pad_;
    }

private:
    using Actions = std::bitset<actions.size()>;
    struct Pad {
        std::set<PadButton> buttons;
        std::complex<double> stick;
        Actions pushed;  ///< The stick's directions.
    };

    std::optional<Press> key(const SDL_KeyboardEvent& event);
    std::optional<Press> button(SDL_JoystickID id, PadButton which, bool down);
    std::optional<Press> axis(const SDL_ControllerAxisEvent& event);
    std::optional<Press> stick(SDL_JoystickID id);
    Press press(std::optional<Action> action);
    bool take(Action action);

    const Settings& settings_;
    std::set<SDL_Scancode> keys_;
    std::map<SDL_JoystickID, Pad> pads_;
    Actions latched_;
    std::optional<Input> movement_;  ///< Once it is committed.
    std::optional<Action> repeating_;
    int repeat_frames_ = 0;
    bool stale_bomb_ = false;
    std::optional<SDL_JoystickID> last_pad_;
};

}  // namespace argand::app
