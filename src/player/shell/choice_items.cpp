#include "player/shell/choice_items.hpp"

#include "player/shell/options_menu.hpp"
#include "player/words/words.hpp"

namespace argand::app {

std::optional<MenuItem> ship_item(const game::LoadedGame& game, std::size_t& ship,
                                  const std::function<void()>& changed) {
    const std::size_t count = game.campaign.ships.size();
    if (count < 2) return {};
    const auto adjust = [&ship, count, changed](int way) {
        ship = cycled(ship, way, count);
        if (changed) changed();
    };
    return MenuItem{.label = tr("Ship"), .adjust = adjust, .value = ship_name(game, ship)};
}

std::vector<MenuItem> choice_items(const game::LoadedGame& game, Choice& choice, const std::function<void()>& changed) {
    const auto adjust = [&choice, changed](int way) {
        choice.difficulty = cycled(choice.difficulty, way);
        changed();
    };
    std::vector<MenuItem> items{{.label = tr("Difficulty"), .adjust = adjust, .value = label_of(choice.difficulty)}};
    if (std::optional<MenuItem> ship = ship_item(game, choice.ship, changed)) items.push_back(std::move(*ship));
    return items;
}

MenuItem card_item(const History& history, CardKey key) {
    const std::string shown = captures_of_tries(history.of(key));
    const auto in = [&](bool practice) {
        key.practice = practice;
        return captures_of_tries(history.of(key));
    };
    return {.label = key.card,
            .value = shown,
            .hint = tr("Captures / tries: {game} in the game, {practice} in practice",
                       {{"game", in(false)}, {"practice", in(true)}})};
}

}  // namespace argand::app
