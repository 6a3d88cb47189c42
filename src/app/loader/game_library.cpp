#include "app/loader/game_library.hpp"

#include <fmt/format.h>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/source.hpp"
#include "argand/base/near_names.hpp"
#include "argand/game/folder_game.hpp"
#include "argand/host/guard.hpp"
#include "argand/platform/library.hpp"
#include "argand/world/entry.hpp"
#include "player/words/language_files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* advice_on_order =
    "; if one of them needs another file's, define that in a header, as in inline const Atlas art = ...";

Pattern shipped_for_game(const std::string& name, const detail::FolderPattern* own) {
    if (const Shipped* found = find_shipped(name)) return found->entry().run;
    Words names;
    for (; own != nullptr; own = own->previous) names.push_back(fs::path(own->file).stem());
    for (const Shipped& known : catalogue()) names.emplace_back(known.name);
    throw Error(
        fmt::format("\"{}\" is neither a file of the folder that says ARGAND_PATTERN, nor a shipped pattern; {}", name,
                    suggest_names(name, names)));
}

game::LoadedGame game_in(const SharedLibrary& library, const std::string& folder_name, std::uint64_t hash) {
    const auto campaign = library.function<const game::Campaign*()>("argand_game");
    if (!campaign)
        throw Error(
            "it declares no game; include <argand/game.hpp>, and end it with "
            "ARGAND_GAME({.title = \"My Game\", .stages = {first_stage}});");
    read_font_and_translation(*campaign());  // So that every command tells of a mistake, and a replay keeps both.
    const detail::FolderPattern* own = library.function<const detail::FolderPattern*()>("argand_folder_patterns")();
    const auto find_other = [own](const std::string& name) { return shipped_for_game(name, own); };
    return game::load_folder_game(*campaign(), own, {folder_name, hash, find_other});
}

}  // namespace

game::LoadedGame open_game_library(const fs::path& library, const fs::path& game_file, std::uint64_t hash,
                                   std::span<const ObjectFile> objects) {
    const std::string file = spelling_of(game_file);
    try {
        const GuardedLoad guarded(file.c_str(), advice_on_order);
        return game_in(SharedLibrary(library), game_file.parent_path().filename(), hash);
    } catch (const Fault&) {
        throw;  // It names its own line.
    } catch (const UndefinedSymbol& failure) {
        throw Error(objects.empty() ? failure.what() : explain_undefined(failure.symbol, objects));
    } catch (const std::exception& failure) {
        throw Error(fmt::format("{}: {}", file, failure.what()));
    }
}

}  // namespace argand::app
