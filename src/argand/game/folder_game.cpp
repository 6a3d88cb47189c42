#include "argand/game/folder_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "argand/base/text.hpp"

namespace argand::game {
namespace {

// "Cards\Petals" and "moon/cards/petals.cpp" both end in "/cards/petals".
std::string comparable_path(std::string_view path) {
    std::string text = '/' + lower_case(path);
    std::ranges::replace(text, '\\', '/');
    for (const std::string_view extension : {".cpp", ".cc", ".cxx"})
        if (text.ends_with(extension)) text.resize(text.size() - extension.size());
    return text;
}

// Of files that have one name, that nearest to the top.
const detail::FolderPattern* find_folder_pattern(const detail::FolderPattern* patterns, const std::string& name) {
    const detail::FolderPattern* found = nullptr;
    for (const detail::FolderPattern* it = patterns; it != nullptr; it = it->previous)
        if (comparable_path(it->file).ends_with(comparable_path(name)) &&
            (found == nullptr || std::string_view(it->file).size() < std::string_view(found->file).size()))
            found = it;
    return found;
}

void name_by_place(LoadedGame& game) {
    for (std::size_t at = 0; at < game.stages.size(); ++at)
        game.stages[at].id.name = at < game.campaign.stages.size() ? fmt::format("stage{}", at + 1) : "ending";
    for (std::size_t at = 0; at < game.exhibits.size(); ++at)
        game.exhibits[at].id.name = fmt::format("exhibit{}", at + 1);
    if (game.extra) game.extra->id.name = "extra";
}

}  // namespace

LoadedGame load_folder_game(Campaign campaign, const detail::FolderPattern* patterns, const FolderFacts& facts) {
    if (campaign.title.empty()) campaign.title = facts.name;
    LoadedGame game = load_game(campaign, [&](const PatternRef& ref) -> NamedPattern {
        if (ref.task != nullptr) return {{"", facts.hash}, ref.task};
        const detail::FolderPattern* const own = find_folder_pattern(patterns, ref.name);
        return {{"", facts.hash}, own != nullptr ? own->run : facts.find_other(ref.name)};
    });
    name_by_place(game);
    return game;
}

}  // namespace argand::game
