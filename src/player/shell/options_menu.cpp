#include "player/shell/options_menu.hpp"

#include <algorithm>
#include <array>

#include "argand/assets/sound_names.hpp"
#include "player/hud/style.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

struct SliderRange {
    int min = 0;
    int max = 100;
    int step = 10;
};

MenuItem percentage(Shell& shell, std::string label, int Settings::* setting, std::string hint = {},
                    SliderRange range = {}) {
    const int now = shell.settings().*setting;
    return {.label = std::move(label),
            .adjust =
                [=, &shell](int way) { shell.set(setting, std::clamp(now + range.step * way, range.min, range.max)); },
            .value = std::to_string(now),
            .gauge = now / 100.0,
            .hint = std::move(hint)};
}

MenuItem toggle(Shell& shell, std::string label, bool Settings::* setting, std::string hint) {
    const bool now = shell.settings().*setting;
    return {.label = std::move(label),
            .adjust = [&shell, setting, now](int) { shell.set(setting, !now); },
            .value = now ? tr("On") : tr("Off"),
            .hint = std::move(hint)};
}

std::string action_label(Action action) {
    constexpr std::array labels{translatable("Left"), translatable("Right"), translatable("Up"),
                                translatable("Down"), translatable("Fire"),  translatable("Focus"),
                                translatable("Bomb"), translatable("Pause"), translatable("Retry")};
    return tr(labels[static_cast<std::size_t>(action)]);
}

// A key must come back from the settings file under its name, and must not be one that the shell keeps for itself.
bool can_bind(SDL_Scancode key, Action action) {
    return key_named(std::string(name_of(key))) == key && (key != SDL_SCANCODE_ESCAPE || action == Action::pause);
}
bool can_bind(PadButton, Action) { return true; }

// The bindings of the keyboard or of the gamepad. Choosing a line waits for the next press of that device.
template <class Button>
class BindingMenu : public Menu {
public:
    using Setting = Bindings<Button> Settings::*;
    using Awaited = std::shared_ptr<std::optional<Action>>;

    BindingMenu(Shell& shell, const char* title, Setting setting,
                const Awaited& awaited = std::make_shared<std::optional<Action>>())
        : Menu(shell, [=, &shell] { return make_page(shell, title, setting, awaited); }),
          setting_(setting),
          awaited_(awaited) {}

    void press(const Press& press) override {
        if (!*awaited_) return Menu::press(press);
        if (std::holds_alternative<std::monostate>(press.button)) return;
        const Action action = *std::exchange(*awaited_, std::nullopt);
        if (const Button* button = std::get_if<Button>(&press.button); button && can_bind(*button, action)) {
            Bindings<Button> bindings = shell_.settings().*setting_;
            bindings.bind(action, *button);
            shell_.set(setting_, bindings);
            shell_.speaker.play(menu_sounds::accept);
        }
        shell_.controls.forget();
        refresh();
    }

private:
    static MenuPage make_page(Shell& shell, const char* title, Setting setting, const Awaited& awaited) {
        MenuPage page{.title = title};
        for (const Action action : actions)
            page.items.push_back(
                {.label = action_label(action),
                 .accept = [=] { *awaited = action; },
                 .value = *awaited == action ? tr("Press it now…") : label_of((shell.settings().*setting)[action]),
                 .hint = *awaited ? tr("Escape leaves it as it is") : tr("Select, then press its new button")});
        page.items.push_back({tr("Restore defaults"), [&shell, setting] { shell.set(setting, Settings{}.*setting); }});
        return page;
    }

    Setting setting_;
    Awaited awaited_;
};

MenuPage options_page(Shell& shell) {
    return {
        .title = translatable("Options"),
        .items = {
            percentage(shell, tr("Music"), &Settings::music),
            percentage(shell, tr("Sound"), &Settings::sound),
            percentage(shell, tr("Background"), &Settings::background, tr("Dim the scenery behind the bullets")),
            toggle(shell, tr("Reduce effects"), &Settings::reduce_effects,
                   tr("A steady view, less dark, fewer sparks")),
            toggle(shell, tr("Full screen"), &Settings::fullscreen, tr("F11 or Alt+Enter at any time")),
            {tr("Keyboard…"),
             [&] { shell.open<BindingMenu<SDL_Scancode>>(translatable("Keyboard"), &Settings::keys); }},
            {tr("Gamepad…"), [&] { shell.open<BindingMenu<PadButton>>(translatable("Gamepad"), &Settings::pad); }},
            percentage(shell, tr("Stick dead zone"), &Settings::dead_zone, tr("Raise it if the ship drifts by itself"),
                       {Settings::min_dead_zone, Settings::max_dead_zone, 5})}};
}

}  // namespace

void open_options(Shell& shell) {
    shell.open<Menu>([&] { return options_page(shell); });
}

}  // namespace argand::app
