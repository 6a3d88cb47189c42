#pragma once

#include <functional>

#include "argand/game/campaign.hpp"
#include "argand/game/session.hpp"

namespace argand::game {

/// A campaign, with the patterns that it names.
struct LoadedGame {
    Campaign campaign;
    std::vector<NamedPattern> stages{};  ///< The ending is the last.
    std::vector<NamedPattern> exhibits{};
    std::optional<NamedPattern> extra{};

    /// Its field, and the starting places that follow from that.
    [[nodiscard]] Setup setup() const { return {.field = campaign.field}; }
    /// Its scoring, with one of its ships. Unless both play as the stock ones, replays know them as "TITLE/SHIP".
    [[nodiscard]] RuleSet rules(std::size_t ship = 0) const;
    /// A pattern for a world with no Session, where no ship flies, but with that ship's figures and its hero.
    [[nodiscard]] Pattern for_ship(Pattern pattern, std::size_t ship = 0) const;
    /// Those of its rules that have this name, if any do.
    [[nodiscard]] std::optional<RuleSet> find_rules(std::string_view name) const;
};

/// Gets each pattern that the campaign names from `find`. Throws an Error if the campaign cannot be played.
[[nodiscard]] LoadedGame load_game(const Campaign& campaign,
                                   const std::function<NamedPattern(const PatternRef&)>& find);

}  // namespace argand::game
