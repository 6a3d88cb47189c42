#include "argand/testing/tested_game.hpp"

#include <fmt/format.h>

#include "argand/game/folder_game.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/library.hpp"

namespace argand {
namespace {

constexpr const char* game_library_variable = "ARGAND_GAME_LIBRARY";
constexpr const char* game_name_variable = "ARGAND_GAME_NAME";
constexpr const char* game_hash_variable = "ARGAND_GAME_HASH";

// The shipped patterns are part of the program, not of the library. Most games name them only as exhibits.
Pattern absent_pattern(const std::string& name) {
    return [name](Context) -> Task {
        throw Error(fmt::format("a test cannot run the shipped pattern {}; copy it into the game's folder", name));
    };
}

game::LoadedGame load_tested_game() {
    const std::string file = environment(game_library_variable);
    if (file.empty()) throw Error("this_game() is for a test in a game's folder, beside its game.cpp or below it");
    const SharedLibrary library(file);
    return game::load_folder_game(
        *library.function<const game::Campaign*()>("argand_game")(),
        library.function<const detail::FolderPattern*()>("argand_folder_patterns")(),
        {environment(game_name_variable), std::stoull(environment(game_hash_variable)), absent_pattern});
}

}  // namespace

const game::LoadedGame& this_game() {
    static const game::LoadedGame loaded = load_tested_game();
    return loaded;
}

Session piloted(const game::LoadedGame& game, std::size_t ship, const std::optional<Setup>& setup) {
    constexpr int an_hour = 60 * 60 * 60;
    Session session(game.stages, Start{setup.value_or(game.setup())}, game.rules(ship));
    while (session.outcome() == Outcome::playing && session.frame() < an_hour) session.play(pilot(session.world()));
    return session;
}

void detail::export_tested_game(const std::string& library, const std::string& name, std::uint64_t hash) {
    set_environment(game_library_variable, library);
    set_environment(game_name_variable, name);
    set_environment(game_hash_variable, std::to_string(hash));
}

}  // namespace argand
