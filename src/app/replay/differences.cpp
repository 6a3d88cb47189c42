#include "app/replay/differences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/source.hpp"

namespace argand::app {
namespace {

constexpr const char* blame_on_engine =
    "a fault that Argand has mended since, or another compiler or its flags, shows in this run; see the changelog";

// Files are compared by their content, since the user's may lie elsewhere now.
Words changed_sources(const PatternMatch& match) {
    Words names;
    if (!match.kept || !match.loaded.snapshot) return names;
    const auto hash_of = [](const SourceFile& source) { return content_hash(source.text); };
    for (const SourceFile& source : match.loaded.snapshot->sources)
        if (std::ranges::count(match.kept->sources, hash_of(source), hash_of) == 0)
            names.push_back(spelling_of(source.path.lexically_normal()));
    return names;
}

// With nothing kept, any file may be another than the recorded one.
Words suspect_data(const PatternMatch& match, const DataFiles* data) {
    Words names;
    if (data == nullptr || !match.loaded.snapshot) return names;
    for (const auto& file : data->files()) {
        const auto is_recorded = [&](const auto& kept) {
            return kept.first.filename() == file.first.filename() && kept.second == file.second;
        };
        if (!match.kept || std::ranges::none_of(match.kept->data, is_recorded))
            names.push_back(spelling_of(file.first));
    }
    for (const std::filesystem::path& name : data->unreadable()) names.push_back(spelling_of(name));
    return names;
}

std::string not_as_recorded(const Words& names) {
    return fmt::format("{} {} not as recorded", fmt::join(names, " and "), names.size() == 1 ? "is" : "are");
}

std::optional<std::string> other_compiler(const PatternMatch& match) {
    if (!match.kept || !match.kept->knows_compiler || !match.loaded.snapshot) return std::nullopt;
    const auto words_of = [](const CompilerChoice& choice) { return choice.program + choice.flags; };
    const Words recorded = words_of(match.kept->compiler);
    if (recorded == words_of(match.loaded.snapshot->compiler)) return std::nullopt;
    return recorded.empty() ? "with no CXX" : fmt::format("with CXX=\"{}\"", fmt::join(recorded, " "));
}

}  // namespace

std::string why_it_differs(const PatternMatch& match, const DataFiles* data) {
    const std::string text = "the text of " + match.name();
    const Words suspects = suspect_data(match, data);
    if (match.has_changed()) {
        const Words sources = changed_sources(match);
        return not_as_recorded((sources.empty() ? Words{text} : sources) + (match.kept ? suspects : Words{}));
    }
    if (match.is_released_stage)
        return match.recorded.name +
               " is the recorded stage, which is never meant to play differently; please report this";
    if (match.kept && !suspects.empty()) return not_as_recorded(suspects);
    if (!suspects.empty())
        return fmt::format(
            "{} is the recorded one, but {} may have changed, since no copy was kept with the replay; if not, {}", text,
            fmt::join(suspects, " or "), blame_on_engine);
    if (const std::optional<std::string> compiler = other_compiler(match))
        return fmt::format("{} is the recorded one, but it was compiled {}", text, *compiler);
    return fmt::format("{} is the recorded one, so {}", text, blame_on_engine);
}

}  // namespace argand::app
