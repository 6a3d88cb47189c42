#include "app/cli/selection.hpp"

#include <fmt/format.h>

#include "app/cli/setup.hpp"
#include "app/loader/game_choice.hpp"
#include "app/replay/patterns.hpp"

namespace argand::app {
namespace {

void refuse_outside_games(const char* option, const std::optional<std::string>& text, const LoadedPattern& loaded) {
    if (text)
        throw ChoiceError(
            fmt::format("{} {}: it chooses within a game, and {} is not one", option, *text, loaded.name));
}

}  // namespace

Selection select_within(const LoadedPattern& loaded, const WorldOptions& options) {
    Selection selection{.loaded = loaded, .setup = Setup(), .recorded = to_named(loaded)};
    const game::LoadedGame* const game = game_of(loaded);
    if (!loaded.game) refuse_outside_games("--stage", options.stage, loaded);
    if (game == nullptr) refuse_outside_games("--ship", options.ship, loaded);
    selection.setup = to_setup(options, game ? game->setup() : Setup());
    if (loaded.game) {
        const GameStage stage = options.stage ? find_stage(*game, *options.stage) : stages_of(*game).front();
        selection.stage = stage.name;
        selection.recorded = stage.pattern;
    }
    if (options.ship) selection.ship = find_ship(*game, *options.ship);
    if (game != nullptr) selection.loaded.pattern = game->for_ship(selection.recorded.pattern, selection.ship);
    return selection;
}

Selection load_selection(const std::string& name, const WorldOptions& options) {
    if (!is_game(name)) static_cast<void>(to_setup(options));
    return select_within(load_pattern(name), options);
}

}  // namespace argand::app
