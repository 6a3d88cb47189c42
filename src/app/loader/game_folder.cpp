#include "app/loader/game_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/loader/source.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

bool is_named_as_game(const fs::path& file) { return lower_case(file.filename().string()) == "game.cpp"; }

bool is_file(const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(path, missing);
}

bool declares_game(const fs::path& file) { return is_file(file) && has_word(file, "ARGAND_GAME"); }

std::optional<fs::path> game_file_in(const fs::path& folder) {
    if (is_file(folder / "game.cpp")) return real_place_of(folder / "game.cpp");
    for (const fs::path& file : visible_files_in(folder))
        if (is_named_as_game(file) && is_file(file)) return real_place_of(file);
    return std::nullopt;
}

bool holds_game(const fs::path& folder) { return declares_game(game_file_in(folder).value_or("")); }

bool is_header(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".hpp" || extension == ".h" || extension == ".hh" || extension == ".hxx";
}

void add_file(GameFolder& game, const fs::path& file) {
    if (is_header(file)) game.headers.push_back(file);
    if (!is_cpp(file) || file == game.sources.front()) return;
    (lower_case(file.stem().string()).ends_with("_test") ? game.tests : game.sources).push_back(file);
}

void require_within_limits(const GameFolder& game, std::size_t files) {
    if (files <= max_game_files && game.sources.size() + game.tests.size() <= max_game_sources) return;
    throw Error(
        fmt::format("{}: a game's folder holds at most {} .cpp files, and {} files in all; give the game a "
                    "folder of its own",
                    spelling_of(game.folders.front()), max_game_sources, max_game_files));
}

}  // namespace

std::optional<fs::path> game_file_of(const fs::path& name) {
    std::error_code missing;
    if (fs::is_directory(name, missing)) return game_file_in(name);
    return is_named_as_game(name) && declares_game(name) ? std::optional(real_place_of(name)) : std::nullopt;
}

std::optional<fs::path> game_file_above(const fs::path& file) {
    for (fs::path folder = real_place_of(file).parent_path(); folder.has_relative_path(); folder = folder.parent_path())
        if (holds_game(folder)) return game_file_in(folder);
    return std::nullopt;
}

// A link to a folder is not followed, since it may lead back here.
GameFolder scan_game_folder(const fs::path& game_file) {
    GameFolder game{.sources = {game_file}, .tests = {}, .headers = {}, .folders = {game_file.parent_path()}};
    std::size_t files = 0;
    std::error_code gone;
    for (std::size_t at = 0; at < game.folders.size(); ++at)
        for (const fs::path& path : visible_files_in(game.folders[at])) {
            if (!fs::is_directory(fs::symlink_status(path, gone)))
                add_file(game, path);
            else if (!holds_game(path))
                game.folders.push_back(path);
            require_within_limits(game, ++files);
        }
    std::sort(game.sources.begin() + 1, game.sources.end());
    std::ranges::sort(game.tests);
    return game;
}

}  // namespace argand::app
