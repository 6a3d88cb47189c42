#include "argand/game/loaded_game.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace argand::game {

RuleSet LoadedGame::rules(std::size_t ship) const {
    if (ship > 0 && ship >= campaign.ships.size())
        throw Error(fmt::format("the game \"{}\" has no ship {}; they count from 0", campaign.title, ship));
    if (campaign.ships.empty() && !campaign.scoring) return rule_set();
    const Ship chosen = campaign.ships.empty() ? Ship{} : campaign.ships[ship];
    return rule_set(campaign.title + '/' + chosen.name, chosen, campaign.scoring.value_or(Scoring{}));
}

std::optional<RuleSet> LoadedGame::find_rules(std::string_view name) const {
    for (std::size_t ship = 0; ship == 0 || ship < campaign.ships.size(); ++ship)
        if (RuleSet found = rules(ship); found.name == name) return found;
    return std::nullopt;
}

LoadedGame load_game(const Campaign& campaign, const std::function<NamedPattern(const PatternRef&)>& find) {
    if (campaign.stages.empty()) throw Error(fmt::format("the game \"{}\" has no stages", campaign.title));
    for (const Ship& ship : campaign.ships)
        if (std::ranges::count(campaign.ships, ship.name, &Ship::name) > 1)
            throw Error(fmt::format("the game \"{}\" has two ships named \"{}\", which replays could not tell apart",
                                    campaign.title, ship.name));
    LoadedGame game{campaign};
    for (const PatternRef& name : campaign.stages) game.stages.push_back(find(name));
    if (!campaign.ending.empty()) game.stages.push_back(find(campaign.ending));
    for (const PatternRef& name : campaign.exhibits) game.exhibits.push_back(find(name));
    if (!campaign.extra.empty()) game.extra = find(campaign.extra);
    return game;
}

}  // namespace argand::game
