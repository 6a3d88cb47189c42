#pragma once

#include <functional>
#include <span>

#include "player/shell/game_options.hpp"
#include "player/shell/menu.hpp"

namespace argand::app {

/// Shows one ship at a time, with whoever flies it, above a row of them all. The ships must outlive it.
class ShipMenu : public Menu {
public:
    ShipMenu(Shell& shell, std::span<const game::Ship> ships, Choice first,
             const std::function<void(std::size_t ship)>& chosen);

    void press(const Press& press) override;
    void draw(Picture& picture, bool covered) override;

private:
    std::span<const game::Ship> ships_;
};

}  // namespace argand::app
