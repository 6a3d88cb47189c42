#include "player/shell/menu.hpp"

#include <algorithm>

#include "player/shell/menu_look.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {

Menu::Menu(Shell& shell, std::function<Page()> write)
    : shell_(shell),
      write_(std::move(write)),
      page_(write_()),
      selected_(page_.first),
      cursor_(static_cast<double>(selected_)) {}

void Menu::press(const Press& press) {
    if (!press.command || (page_.sudden && age_ < deaf_frames && press.command != MenuCommand::retry)) return;
    obey(*press.command);
    rewrite();
}

void Menu::rewrite() {
    page_ = write_();
    selected_ = std::min(selected_, std::max<std::size_t>(page_.items.size(), 1) - 1);
}

void Menu::obey(MenuCommand command) {
    const Item item = page_.items.empty() ? Item{} : page_.items[selected_];
    const auto run = [&](Effect sound, const auto& action, auto... way) {
        if (!action) return;
        shell_.speaker.play(sound);
        action(way...);
    };
    switch (command) {
        case MenuCommand::up: return move(-1);
        case MenuCommand::down: return move(1);
        case MenuCommand::left: return run(Effect::move, item.adjust ? item.adjust : page_.turn, -1);
        case MenuCommand::right: return run(Effect::move, item.adjust ? item.adjust : page_.turn, 1);
        case MenuCommand::accept:
            return item.accept ? run(Effect::accept, item.accept) : run(Effect::move, item.adjust, 1);
        case MenuCommand::retry: return run(Effect::accept, page_.retry);
        case MenuCommand::back:
        case MenuCommand::pause:
            return run(
                Effect::back, page_.back ? page_.back : [this] { shell_.close(); });
    }
}

void Menu::move(int way) {
    if (page_.items.size() < 2) return;
    selected_ = cycled(selected_, way, page_.items.size());
    shell_.speaker.play(Effect::move);
}

void Menu::step(bool) {
    ++age_;
    cursor_ += 0.35 * (static_cast<double>(selected_) - cursor_);
}

void Menu::draw(Picture& picture, bool) {
    const std::string keys =
        shell_.button_for(Action::fire) + "  select      " + shell_.button_for(Action::bomb) + "  back";
    draw_menu(picture.canvas, picture.field, *this, arrival(age_ + picture.lead, page_.sudden ? deaf_frames : 10),
              keys);
}

}  // namespace argand::app
