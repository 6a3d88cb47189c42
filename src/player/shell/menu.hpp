#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "argand/bullets/color.hpp"
#include "player/shell/screen.hpp"

namespace argand::app {

class Shell;

/// One line of a menu.
struct MenuItem {
    std::string label;
    std::function<void()> accept{};
    std::function<void(int way)> adjust{};  ///< Left is -1 and right is 1.
    std::string note{};                     ///< In the middle of the line, small.
    std::string value{};                    ///< At its end.
    std::optional<double> gauge{};          ///< From 0 to 1: a bar before the value.
    std::string hint{};                     ///< Below the menu, while the line is selected.
    std::optional<Color> tint{};
    bool heads_columns = false;  ///< It names the columns of the lines below it, and is never selected.
};

/// A figure that a page reports above its items.
struct MenuFigure {
    std::string label;
    std::string value;
};

/// What a menu shows and does.
struct MenuPage {
    std::string title;  ///< In English, since it names the screen. All other words are translated.
    std::string subtitle{};
    std::vector<MenuFigure> figures{};
    std::vector<MenuItem> items{};
    std::function<void(int way)> turn{};  ///< Left and right, on an item that does not adjust.
    std::function<void()> back{};         ///< If there is none, going back closes the menu.
    std::function<void()> retry{};        ///< For the retry key.
    std::size_t first = 0;                ///< The item selected as it opens.
    bool interrupts_play = false;         ///< If so, it ignores the first moment's presses.
    std::string footnote{};
};

/// A page and the selection on it. `make_page` is called again after each press, so the page always shows the present.
class Menu : public Screen {
public:
    /// How many frames a page that interrupts play ignores presses.
    static constexpr int input_delay = 40;

    Menu(Shell& shell, std::function<MenuPage()> make_page);

    [[nodiscard]] std::string name() const override { return page_.title; }
    [[nodiscard]] bool is_menu() const override { return true; }
    void press(const Press& press) override;
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;
    void uncover() override { refresh(); }

    void select_last() { selected_ = page_.items.size() - 1; }

    [[nodiscard]] const MenuPage& page() const { return page_; }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    /// The selection, as it glides from line to line.
    [[nodiscard]] double cursor() const { return cursor_; }

protected:
    void refresh();
    [[nodiscard]] int age() const { return age_; }
    /// From 0 to 1, as it opens.
    [[nodiscard]] double shown(double lead) const;
    /// Which keys work.
    [[nodiscard]] std::string keys() const;

    Shell& shell_;

private:
    void execute(MenuCommand command);
    void move(int way);

    std::function<MenuPage()> make_page_;
    MenuPage page_;
    std::size_t selected_;
    double cursor_;
    int age_ = 0;
};

/// The place `way` steps on from `index`, in a ring of `count`.
[[nodiscard]] constexpr std::size_t cycled(std::size_t index, int way, std::size_t count) {
    return (index + (way < 0 ? count - 1 : 1)) % count;
}

}  // namespace argand::app
