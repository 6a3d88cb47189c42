#pragma once

#include "player/shell/attract.hpp"
#include "player/shell/menu.hpp"
#include "player/shell/start.hpp"

namespace argand::app {

/// The name of the game and its main menu, beside a field in which the solver dodges `exhibits`.
class Title : public Screen {
public:
    Title(Shell& shell, Campaign campaign, std::vector<NamedPattern> exhibits);

    [[nodiscard]] std::string name() const override { return "Title"; }
    void press(const Press& press) override { menu_.press(press); }
    void step(bool covered) override;
    void draw(Picture& picture, bool covered) override;

private:
    [[nodiscard]] Page page();
    void draw_name(Canvas& canvas, double seconds) const;
    void draw_items(Canvas& canvas, double opacity) const;

    Shell& shell_;
    Campaign campaign_;
    Menu menu_;
    Attract attract_;
    int age_ = 0;
};

}  // namespace argand::app
