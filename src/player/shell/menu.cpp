#include "player/shell/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/assets/sound_names.hpp"
#include "player/shell/draw_menu.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {

Menu::Menu(Shell& shell, std::function<MenuPage()> make_page)
    : shell_(shell),
      make_page_(std::move(make_page)),
      page_(make_page_()),
      selected_(page_.first),
      cursor_(static_cast<double>(selected_)) {}

void Menu::press(const Press& press) {
    if (!press.command || (page_.interrupts_play && age_ < input_delay && press.command != MenuCommand::retry)) return;
    execute(*press.command);
    refresh();
}

void Menu::refresh() {
    page_ = make_page_();
    selected_ = std::min(selected_, std::max<std::size_t>(page_.items.size(), 1) - 1);
}

void Menu::execute(MenuCommand command) {
    const MenuItem item = page_.items.empty() ? MenuItem{} : page_.items[selected_];
    const auto run = [&](SoundName sound, const auto& action, auto... way) {
        if (!action) return;
        shell_.speaker.play(sound);
        action(way...);
    };
    switch (command) {
        case MenuCommand::up: return move(-1);
        case MenuCommand::down: return move(1);
        case MenuCommand::left: return run(menu_sounds::move, item.adjust ? item.adjust : page_.turn, -1);
        case MenuCommand::right: return run(menu_sounds::move, item.adjust ? item.adjust : page_.turn, 1);
        case MenuCommand::accept:
            return item.accept ? run(menu_sounds::accept, item.accept) : run(menu_sounds::move, item.adjust, 1);
        case MenuCommand::retry: return run(menu_sounds::accept, page_.retry);
        case MenuCommand::back:
        case MenuCommand::pause: return run(menu_sounds::back, page_.back ? page_.back : [this] { shell_.close(); });
    }
}

void Menu::move(int way) {
    if (page_.items.size() < 2) return;
    selected_ = cycled(selected_, way, page_.items.size());
    if (page_.items[selected_].heads_columns) return move(way);
    shell_.speaker.play(menu_sounds::move);
}

void Menu::step(bool) {
    ++age_;
    cursor_ += 0.35 * (static_cast<double>(selected_) - cursor_);
}

double Menu::shown(double lead) const { return arrival(age_ + lead, page_.interrupts_play ? input_delay : 10); }

std::string Menu::keys() const {
    return fmt::format("{}  {}      {}  {}", shell_.button_for(Action::fire), tr("select"),
                       shell_.button_for(Action::bomb), tr("back"));
}

void Menu::draw(Picture& picture, bool) {
    draw_menu_ground(picture, shown(picture.lead), keys());
    draw_menu(picture, *this, shown(picture.lead));
}

}  // namespace argand::app
