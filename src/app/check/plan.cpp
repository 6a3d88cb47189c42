#include <fmt/format.h>

#include <algorithm>

#include "app/check/report.hpp"
#include "app/cli/selection.hpp"
#include "app/cli/setup.hpp"
#include "app/loader/game_choice.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace {

// One report for each part. A stage that has none is checked whole.
std::vector<Report> split_into_parts(const Report& whole) {
    const std::vector<Part> parts = parts_of(whole.scenario.pattern, whole.scenario.setup);
    std::vector<Report> reports(std::max<std::size_t>(parts.size(), 1), whole);
    for (std::size_t at = 0, cards = 0; at < parts.size(); ++at) {
        const auto number = static_cast<double>(parts[at].kind == Part::Kind::spell ? ++cards : at + 1);
        reports[at].part = parts[at].name;
        reports[at].scenario.setup.params = parts[at].kind == Part::Kind::spell
                                                ? ParamValues{{"card", number}}
                                                : ParamValues{{"from", number}, {"to", number}};
    }
    return reports;
}

// Those that are given one ship get one report.
void add_for_ships(std::vector<Report>& reports, Report report, const game::LoadedGame& game) {
    const std::vector<game::Ship> ships = ships_of(game);
    if (report.ship) return reports.push_back(std::move(report));
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
        const auto first_alike = std::ranges::find(ships, ships[ship].spec(), &game::Ship::spec);
        report.ship = ship;
        report.proved_before = ship - static_cast<std::size_t>(first_alike - ships.begin());
        report.scenario.pattern = game.for_ship(report.recorded.pattern, ship);
        reports.push_back(report);
    }
}

std::vector<Report> plan_stage(Report stage, const Selection& selection, const CheckOptions& options) {
    const game::LoadedGame& game = *selection.loaded.game;
    stage.scenario.pattern = game.for_ship(stage.recorded.pattern, selection.ship);
    std::vector<Report> reports;
    for (const Setup& setup : setups_of(options, game.setup())) {
        stage.scenario.setup = setup;
        for (const Report& part : options.world.stage ? std::vector{stage} : split_into_parts(stage))
            add_for_ships(reports, part, game);
    }
    return reports;
}

std::vector<Report> plan_game(const Report& first, const Selection& selection, const CheckOptions& options) {
    if (options.world.stage) return plan_stage(first, selection, options);
    if (!options.world.params.empty() || options.replay || options.picture)
        throw Error(fmt::format("{}: --set, --replay and --picture are for one stage; choose it with --stage",
                                selection.loaded.name));
    std::vector<Report> reports;
    for (const GameStage& stage : stages_of(*selection.loaded.game)) {
        const Report whole{first.pattern, first.scenario, stage.pattern, stage.name, first.ship};
        for (Report& report : plan_stage(whole, selection, options)) reports.push_back(std::move(report));
    }
    return reports;
}

}  // namespace

std::vector<Setup> setups_of(const CheckOptions& options, const Setup& defaults) {
    WorldOptions world = options.world;
    const bool all = lower_case(world.difficulty.value_or("")) == "all";
    if (all) world.difficulty.reset();
    const Setup first = to_setup(world, defaults);
    std::vector<Setup> setups;
    for (const Difficulty difficulty : difficulties) {
        for (int i = 0; i < options.seeds && (all || difficulty == first.difficulty); ++i) {
            setups.push_back(first);
            setups.back().difficulty = difficulty;
            setups.back().seed += static_cast<std::uint64_t>(i);
        }
    }
    return setups;
}

std::vector<Report> plan_checks(const Inspected& pattern, const CheckOptions& options) {
    WorldOptions world = options.world;
    world.difficulty.reset();
    const Selection selection = select_within(pattern.loaded, world);
    const std::vector<Setup> setups = setups_of(options, Setup{.field = selection.setup.field});
    Report first{
        &pattern, {selection.loaded.pattern, setups.front(), world.last_frame()}, selection.recorded, selection.stage};
    if (world.ship || (pattern.loaded.game && (options.replay || options.picture))) first.ship = selection.ship;
    if (!world.params.empty() && (world.stage || !pattern.loaded.game))
        require_known_params(selection.loaded, setups.front(),
                             (world.frames ? first.scenario : through_stage(first.scenario)).frames);
    if (pattern.loaded.game) return plan_game(first, selection, options);
    std::vector<Report> reports(setups.size(), first);
    for (std::size_t at = 0; at < setups.size(); ++at) reports[at].scenario.setup = setups[at];
    return reports;
}

}  // namespace argand::app
