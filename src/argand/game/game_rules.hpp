#pragma once

#include "argand/game/game.hpp"
#include "argand/replay/rule_set.hpp"

namespace argand::game {

/// The shmup's rules. They change nothing, not even the checksum, until the pattern uses a word of stage.hpp.
class GameRules final : public SessionRules {
public:
    /// With no stock no ship flies. `site` is where the ship and the scoring were given.
    explicit GameRules(const std::optional<Stock>& stock, Ship ship = {}, Scoring scoring = {}, Site site = {},
                       Counters counters = {})
        : stock_(stock),
          counters_(std::move(counters)),
          ship_(std::move(ship)),
          scoring_(std::move(scoring)),
          site_(site) {}

    Input before_motion(World& world, Input input) override;
    void before_tasks(World& world) override;
    void add_to(Digest& digest) const override;
    [[nodiscard]] bool depends_on_player() const override { return stock_.has_value(); }

    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] CarriedState carried() const override;
    void resume(World& world) override;
    void summarize(Summary& summary) const override;

    /// The game, which begins now if it had not.
    Game& begin(World& world);
    [[nodiscard]] const GameState* state() const { return game_ ? &game_->state : nullptr; }

private:
    std::optional<Stock> stock_;
    Counters counters_;
    Ship ship_;
    Scoring scoring_;
    Site site_;
    std::optional<Game> game_;
};

/// As `rule_set`, under any name.
[[nodiscard]] RuleSet make_rule_set(std::string name, const Ship& ship, const Scoring& scoring, Site site);

}  // namespace argand::game
