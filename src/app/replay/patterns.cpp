#include "app/replay/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/loader/game_choice.hpp"

namespace argand::app {

RuleSet rules_for(const Replay& replay, const game::LoadedGame* game) {
    if (replay.rules == default_rules_name && (game == nullptr || !game->find_rules(replay.rules)))
        return game::rule_set();
    if (std::optional<RuleSet> rules = (game ? *game : demo()).find_rules(replay.rules)) return std::move(*rules);
    if (game != nullptr && game != &demo())
        throw Error(fmt::format("the replay was played as \"{}\", which is not the title and a ship of the game \"{}\"",
                                replay.rules, game->campaign.title));
    throw Error(
        fmt::format("the replay was played by the rules \"{}\", which this program does not have; open it with the one "
                    "that recorded it",
                    replay.rules));
}

std::vector<NamedPattern> stages_for(const Replay& replay, const game::LoadedGame& game) {
    const std::vector<GameStage> stages = stages_of(game);
    std::vector<NamedPattern> patterns;
    for (const PatternId& id : replay.patterns) {
        const auto found = std::ranges::find(stages, id.name, [](const GameStage& it) { return it.pattern.id.name; });
        if (found == stages.end())
            throw Error(fmt::format("the replay runs {}, which the game \"{}\" lacks", id.name, game.campaign.title));
        patterns.push_back(found->pattern);
    }
    return patterns;
}

Pattern for_recorded_ship(Pattern pattern, const Replay& replay, const game::LoadedGame* game) {
    if (replay.start.mode != Mode::bare || game == nullptr) return pattern;
    for (std::size_t ship = 0; ship < ships_of(*game).size(); ++ship)
        if (game->rules(ship).name == replay.rules) return game->for_ship(std::move(pattern), ship);
    return pattern;
}

NamedPattern to_named(const LoadedPattern& loaded) { return {{loaded.name, loaded.hash}, loaded.pattern}; }

NamedPattern named_pattern(const std::string& pattern) { return to_named(load_pattern(pattern)); }

}  // namespace argand::app
