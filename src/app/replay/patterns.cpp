#include "app/replay/patterns.hpp"

#include <fmt/format.h>

#include "app/catalogue/catalogue.hpp"

namespace argand::app {

const game::LoadedGame& demo() {
    static const game::LoadedGame loaded =
        game::load_game(demo_campaign(), [](const game::PatternRef& stage) { return named_pattern(stage.name); });
    return loaded;
}

RuleSet rules_for(const Replay& replay) {
    if (replay.rules == default_rules_name) return game::rule_set();
    if (std::optional<RuleSet> rules = demo().find_rules(replay.rules)) return std::move(*rules);
    throw Error(
        fmt::format("the replay was played by the rules \"{}\", which this program does not have; open it with the one "
                    "that recorded it",
                    replay.rules));
}

NamedPattern to_named(const LoadedPattern& loaded) { return {{loaded.name, loaded.hash}, loaded.pattern}; }

NamedPattern named_pattern(const std::string& pattern) { return to_named(load_pattern(pattern)); }

}  // namespace argand::app
