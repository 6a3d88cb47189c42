#include "app/loader/game_choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/loader/definitions.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/library.hpp"

namespace argand::app {
namespace {

// A static function or a lambda has no name that a library exports.
std::string name_in_source(const game::PatternRef& ref) {
    return ref.task == nullptr ? ref.name : unqualified(exported_name_of(reinterpret_cast<const void*>(ref.task)));
}

bool is_same_word(std::string_view given, std::string_view name) {
    return !name.empty() && lower_case(trimmed(given)) == lower_case(name);
}

std::string title_of_stage(const game::LoadedGame& game, const GameStage& stage) try {
    const World world(game.for_ship(stage.pattern.pattern), game.setup());
    return game_state(world) == nullptr ? "" : game_state(world)->title;
} catch (const Error&) {
    return "";  // It is told to whoever chooses that stage.
}

std::string numbered(std::size_t index, const std::string& name) {
    const std::string number = std::to_string(index + 1);
    return name == number ? number : fmt::format("{} ({})", number, name);
}

}  // namespace

std::vector<GameStage> stages_of(const game::LoadedGame& game) {
    const std::vector<game::PatternRef>& refs = game.campaign.stages;
    std::vector<GameStage> stages;
    for (std::size_t at = 0; at < refs.size(); ++at) {
        const std::string name = name_in_source(refs[at]);
        const auto is_taken = [&](const GameStage& earlier) { return is_same_word(name, earlier.name); };
        const bool is_clear = !name.empty() && std::ranges::none_of(stages, is_taken) &&
                              !is_same_word(name, "ending") && !is_same_word(name, "extra");
        stages.push_back({is_clear ? name : std::to_string(at + 1), game.stages[at]});
    }
    if (game.stages.size() > refs.size()) stages.push_back({"ending", game.stages.back()});
    if (game.extra) stages.push_back({"extra", *game.extra});
    return stages;
}

GameStage find_stage(const game::LoadedGame& game, const std::string& text) {
    const std::vector<GameStage> stages = stages_of(game);
    std::vector<std::string> choices;
    for (std::size_t at = 0; at < stages.size(); ++at) {
        const bool has_number = at < game.campaign.stages.size();
        if (is_same_word(text, stages[at].name) || (has_number && is_same_word(text, std::to_string(at + 1))))
            return stages[at];
        choices.push_back(has_number ? numbered(at, stages[at].name) : stages[at].name);
    }
    for (const GameStage& stage : stages)
        if (is_same_word(text, stage.pattern.id.name) || is_same_word(text, title_of_stage(game, stage))) return stage;
    throw ChoiceError(fmt::format("--stage {}: {} has no such stage; it has {}", text, game.campaign.title,
                                  fmt::join(choices, ", ")));
}

std::vector<game::Ship> ships_of(const game::LoadedGame& game) {
    return game.campaign.ships.empty() ? std::vector<game::Ship>(1) : game.campaign.ships;
}

std::size_t find_ship(const game::LoadedGame& game, const std::string& text) {
    const std::vector<game::Ship> ships = ships_of(game);
    for (std::size_t at = 0; at < ships.size(); ++at)
        if (is_same_word(text, ships[at].name)) return at;
    std::vector<std::string> choices;
    for (std::size_t at = 0; at < ships.size(); ++at) {
        if (is_same_word(text, std::to_string(at + 1))) return at;
        choices.push_back(numbered(at, ships[at].name));
    }
    throw ChoiceError(
        fmt::format("--ship {}: {} has no such ship; it has {}", text, game.campaign.title, fmt::join(choices, ", ")));
}

}  // namespace argand::app
