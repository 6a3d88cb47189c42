#include "player/shell/game_options.hpp"

#include <random>

#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

bool is_games_own(const game::LoadedGame& game, const Setup& setup) {
    const Setup own = game.setup();
    return setup.field == own.field && setup.player_spec == own.player_spec && setup.fixed_figures == own.fixed_figures;
}

std::size_t last_flown(const Store& store, const game::LoadedGame& game) try {
    if (game.campaign.ships.size() < 2) return 0;
    const std::vector<std::filesystem::path> replays = store.replays();
    return replays.empty() ? 0 : ship_flown_by(game, read_replay(replays.front()).rules).value_or(0);
} catch (const Error&) {
    return 0;  // The menu of replays reports it.
}

}  // namespace

std::string StagePlan::heading() const {
    const std::string place = number ? tr("Stage {number}", {{"number", *number}}) : tr("Extra");
    return title.empty() ? place : place + " · " + title;
}

std::vector<StagePlan> plans_of(const game::LoadedGame& game, Choice choice) {
    Setup setup = game.setup();
    setup.difficulty = choice.difficulty;
    std::vector<StagePlan> plans;
    const auto add = [&](const NamedPattern& pattern, std::optional<std::size_t> number) {
        const Session opening({pattern}, Start{setup}, game.rules(choice.ship));
        if (opening.game() && !opening.game()->parts.empty())
            plans.push_back({pattern, number, opening.game()->title, opening.game()->parts});
    };
    for (std::size_t number = 0; const NamedPattern& pattern : game.stages) add(pattern, ++number);
    if (game.extra) add(*game.extra, {});
    return plans;
}

Choice first_choice(const Shell& shell, const GameOptions& options) {
    return {options.difficulty.value_or(shell.settings().difficulty),
            options.ship ? *options.ship : last_flown(shell.store, options.game)};
}

std::optional<std::size_t> ship_flown_by(const game::LoadedGame& game, std::string_view rules) {
    for (std::size_t ship = 0; ship < game.campaign.ships.size(); ++ship)
        if (game.rules(ship).name == rules) return ship;
    return {};
}

std::string ship_name(const game::LoadedGame& game, std::size_t ship) {
    return game.campaign.ships.empty() ? game::Ship().name : game.campaign.ships[ship].name;
}

// By name, so that scores stay with their ship when the ships are reordered.
ScoreTable score_table(const game::LoadedGame& game, std::size_t ship, bool extra) {
    return {game.rules(ship).name == default_rules_name ? "" : ship_name(game, ship), extra};
}

Setup setup_of(const GameOptions& options, Difficulty difficulty) {
    Setup setup = options.setup;
    setup.difficulty = difficulty;
    if (!options.fixed_seed) setup.seed = std::random_device{}();
    return setup;
}

RunSpec whole_game(const GameOptions& options, const Setup& setup, std::optional<std::size_t> ship) {
    const std::size_t flown = ship.value_or(options.ship.value_or(0));
    RunSpec run{.kind = RunSpec::Kind::game,
                .title = "Game",
                .patterns = options.game.stages,
                .start = {setup},
                .last_frame = options.last_frame,
                .rules = options.game.rules(flown),
                .ranked = is_games_own(options.game, setup),
                .table = score_table(options.game, flown, false)};
    if (run.ranked) run.history_ship = ship_name(options.game, flown);
    return run;
}

RunSpec extra_stage(const GameOptions& options, const Setup& setup, std::size_t ship) {
    RunSpec run = whole_game(options, setup, ship);
    run.title = "Extra";
    run.patterns = {options.game.extra.value()};
    run.table.extra = true;
    return run;
}

RunSpec practice_run(const GameOptions& options, const StagePlan& stage, const Start& start, std::size_t ship) {
    RunSpec run = whole_game(options, start.setup, ship);
    run.kind = RunSpec::Kind::practice;
    run.patterns = {stage.pattern};
    run.start = start;
    run.ranked = false;
    run.table.extra = !stage.number;
    return run;
}

}  // namespace argand::app
