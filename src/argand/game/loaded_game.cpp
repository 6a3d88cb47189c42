#include "argand/game/loaded_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "argand/game/game_rules.hpp"

namespace argand::game {
namespace {

Ship ship_of(const Campaign& campaign, std::size_t index) {
    if (index > 0 && index >= campaign.ships.size())
        throw Error(fmt::format("the game \"{}\" has no ship {}; they count from 0", campaign.title, index));
    return campaign.ships.empty() ? Ship{} : campaign.ships[index];
}

// Whatever it looks like.
bool plays_as_stock(const Ship& ship) {
    const auto play = [](const Ship& of) {
        return std::tuple(of.spec(), of.fire, of.options.max, (*of.options.type).key(), of.options.place,
                          of.options.fire, of.bomb, of.ring, of.bomb_shield, of.death, of.task);
    };
    return play(ship) == play(Ship{});
}

Task play_with(Context ctx, Pattern pattern, Ship ship, Scoring scoring) {
    if (Game& game = Game::of(ctx, {}); !game.has_ship()) game.set_ship(ship, {}), game.set_scoring(scoring, {});
    co_await pattern(ctx);
}

}  // namespace

RuleSet LoadedGame::rules(std::size_t ship) const {
    const Ship chosen = ship_of(campaign, ship);
    const bool is_stock = ship == 0 && plays_as_stock(chosen) && !campaign.scoring;
    return make_rule_set(is_stock ? default_rules_name : campaign.title + '/' + chosen.name, chosen,
                         campaign.scoring.value_or(Scoring{}), {});
}

Pattern LoadedGame::for_ship(Pattern pattern, std::size_t ship) const {
    return [pattern = std::move(pattern), chosen = ship_of(campaign, ship),
            scoring = campaign.scoring.value_or(Scoring{})](Context ctx) {
        return play_with(ctx, pattern, chosen, scoring);
    };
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
