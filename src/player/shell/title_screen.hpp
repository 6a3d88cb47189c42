#pragma once

#include "player/shell/attract_mode.hpp"
#include "player/shell/menu.hpp"
#include "player/shell/start_menus.hpp"

namespace argand::app {

/// The name of the game and its main menu, beside a field in which the solver dodges the game's exhibits.
class TitleScreen : public Screen {
public:
    TitleScreen(Shell& shell, GameOptions options);

    [[nodiscard]] std::string name() const override { return "Title"; }
    void press(const Press& press) override { menu_.press(press); }
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;

private:
    [[nodiscard]] const game::Campaign& campaign() const { return options_.game.campaign; }
    [[nodiscard]] MenuPage page();
    // `top` is the middle of the top of their column.
    void draw_name(Canvas& canvas, Point top, double seconds) const;
    void draw_items(Canvas& canvas, Point top, double opacity) const;

    Shell& shell_;
    GameOptions options_;
    Menu menu_;
    AttractMode attract_;
    int age_ = 0;
};

}  // namespace argand::app
