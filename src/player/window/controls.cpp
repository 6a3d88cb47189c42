#include "player/window/controls.hpp"

#include <algorithm>

namespace argand::app {
namespace {

constexpr int repeat_delay = 22;
constexpr int repeat_period = 5;
constexpr double trigger_dead_zone = 0.3;

constexpr std::size_t bit(Action action) { return static_cast<std::size_t>(action); }

std::optional<MenuCommand> command_of(Action action) {
    switch (action) {
        case Action::left: return MenuCommand::left;
        case Action::right: return MenuCommand::right;
        case Action::up: return MenuCommand::up;
        case Action::down: return MenuCommand::down;
        case Action::fire: return MenuCommand::accept;
        case Action::bomb: return MenuCommand::back;
        case Action::pause: return MenuCommand::pause;
        case Action::retry: return MenuCommand::retry;
        case Action::focus: break;
    }
    return {};
}

std::optional<MenuCommand> fixed_command(SDL_Scancode key) {
    switch (key) {
        case SDL_SCANCODE_LEFT: return MenuCommand::left;
        case SDL_SCANCODE_RIGHT: return MenuCommand::right;
        case SDL_SCANCODE_UP: return MenuCommand::up;
        case SDL_SCANCODE_DOWN: return MenuCommand::down;
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER: return MenuCommand::accept;
        case SDL_SCANCODE_ESCAPE: return MenuCommand::back;
        default: return {};
    }
}

// An axis engages a little beyond its dead zone, so that it does not chatter at the edge.
bool engaged(double travel, double dead_zone, bool was_engaged) {
    return travel > dead_zone + (was_engaged ? 0 : 0.05);
}

}  // namespace

std::optional<Press> Controls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key(event.key);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return button(event.cbutton.which, PadButton{event.cbutton.button}, event.cbutton.state);
        case SDL_CONTROLLERAXISMOTION: return axis(event.caxis);
        case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); return {};
        default: return {};
    }
}

std::optional<Press> Controls::key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode code = event.keysym.scancode;
    if (event.type == SDL_KEYUP) keys_.erase(code);
    if (event.type == SDL_KEYUP || event.repeat || !keys_.insert(code).second) return {};
    last_pad_.reset();
    const std::optional<Action> action = settings_.keys.action_of(code);
    Press result = press(action);
    result.button = code;
    if (const auto command = fixed_command(code)) result.command = command;
    if (!action && code == SDL_SCANCODE_ESCAPE) result.pauses = true;
    return result;
}

std::optional<Press> Controls::button(SDL_JoystickID id, PadButton which, bool down) {
    Pad& pad = pads_[id];
    if (!down) pad.buttons.erase(which);
    if (!down || !pad.buttons.insert(which).second) return {};
    last_pad_ = id;
    Press result = press(settings_.pad.action_of(which));
    result.button = which;
    return result;
}

std::optional<Press> Controls::axis(const SDL_ControllerAxisEvent& event) {
    Pad& pad = pads_[event.which];
    const double travel = event.value / 32767.0;
    const auto trigger = [&](PadButton which) {
        return button(event.which, which, engaged(travel, trigger_dead_zone, pad.buttons.contains(which)));
    };
    switch (event.axis) {
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return trigger(PadButton::left_trigger);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return trigger(PadButton::right_trigger);
        case SDL_CONTROLLER_AXIS_LEFTX: pad.stick.real(travel); return stick(event.which);
        case SDL_CONTROLLER_AXIS_LEFTY: pad.stick.imag(travel); return stick(event.which);
        default: return {};
    }
}

// A round dead zone, then eight equal sectors.
std::optional<Press> Controls::stick(SDL_JoystickID id) {
    constexpr double sector_edge = 0.3827;  // sin 22.5 degrees
    Pad& pad = pads_[id];
    const Actions before = pad.pushed;
    const double travel = std::abs(pad.stick);
    const bool pushed = engaged(travel, settings_.dead_zone / 100.0, before.any());
    const std::array along{-pad.stick.real(), pad.stick.real(), -pad.stick.imag(), pad.stick.imag()};
    std::optional<Press> result;
    for (std::size_t way = 0; way < along.size(); ++way) {
        pad.pushed[way] = pushed && along[way] > sector_edge * travel;
        if (pad.pushed[way] && before.none()) result = press(actions[way]);
    }
    if (result) last_pad_ = id;
    return result;
}

Press Controls::press(std::optional<Action> action) {
    if (!action) return {};
    latched_.set(bit(*action));
    if (action == Action::bomb) stale_bomb_ = false;
    repeating_ = *action <= Action::down ? action : std::nullopt;
    repeat_frames_ = 0;
    return {.command = command_of(*action), .pauses = action == Action::pause};
}

bool Controls::held(Action action) const {
    return keys_.contains(settings_.keys[action]) || std::ranges::any_of(pads_, [&](const auto& pad) {
               return pad.second.pushed[bit(action)] || pad.second.buttons.contains(settings_.pad[action]);
           });
}

bool Controls::take(Action action) {
    const bool tapped = latched_[bit(action)];
    latched_.reset(bit(action));
    return tapped || held(action);
}

Input Controls::commit_movement() {
    if (!movement_)
        movement_ = {.left = take(Action::left),
                     .right = take(Action::right),
                     .up = take(Action::up),
                     .down = take(Action::down),
                     .focus = take(Action::focus)};
    return *movement_;
}

Input Controls::take() {
    Input input = commit_movement();
    movement_.reset();
    input.fire = take(Action::fire);
    input.bomb = take(Action::bomb) && !stale_bomb_;
    return input;
}

std::optional<MenuCommand> Controls::repeat() {
    if (!repeating_ || !held(*repeating_)) return {};
    const int past_delay = ++repeat_frames_ - repeat_delay;
    return past_delay >= 0 && past_delay % repeat_period == 0 ? command_of(*repeating_) : std::nullopt;
}

void Controls::forget() {
    latched_.reset();
    movement_.reset();
    repeating_.reset();
    stale_bomb_ = true;
}

}  // namespace argand::app
