#pragma once

#include "player/shell/game_options.hpp"
#include "player/shell/menu.hpp"
#include "player/store/history.hpp"

// Lines that several menus have.
namespace argand::app {

/// A line that changes `ship`, and then calls `changed`. None if the game has no choice of ships.
[[nodiscard]] std::optional<MenuItem> ship_item(const game::LoadedGame& game, std::size_t& ship,
                                                const std::function<void()>& changed = {});
/// The same for the difficulty, and then that one.
[[nodiscard]] std::vector<MenuItem> choice_items(const game::LoadedGame& game, Choice& choice,
                                                 const std::function<void()>& changed);

/// A card with its tally. The hint has those of both the game and practice.
[[nodiscard]] MenuItem card_item(const History& history, CardKey key);

}  // namespace argand::app
