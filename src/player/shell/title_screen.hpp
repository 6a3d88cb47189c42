#pragma once

#include "player/shell/attract_mode.hpp"
#include "player/shell/menu.hpp"
#include "player/shell/start_menus.hpp"

namespace argand::app {

/// The name of the game and its main menu, over its picture or beside a field in which the solver dodges its exhibits.
class TitleScreen : public Screen {
public:
    TitleScreen(Shell& shell, GameOptions options);

    [[nodiscard]] std::string name() const override { return "Title"; }
    void press(const Press& press) override;
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;

private:
    [[nodiscard]] const game::Campaign& campaign() const { return options_.game.campaign; }
    [[nodiscard]] MenuPage page();
    [[nodiscard]] bool shows_exhibits() const;
    // Returns the column of the name and the main menu.
    [[nodiscard]] Rect lay_out(Picture& picture) const;
    void draw_ground(Picture& picture, Rect column, double age, bool covered) const;
    void draw_name(Canvas& canvas, Rect column, double age) const;
    void draw_items(Canvas& canvas, Rect column, double opacity) const;

    Shell& shell_;
    GameOptions options_;
    Menu menu_;
    AttractMode attract_;
    int age_ = 0;
    int idle_ = 0;  ///< Frames since the last press.
};

}  // namespace argand::app
