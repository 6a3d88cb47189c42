#include "app/check/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/cli/setup.hpp"
#include "app/loader/game_choice.hpp"

namespace argand::app {
namespace {

constexpr Verdict worst_first[] = {Verdict::impossible, Verdict::unknown, Verdict::dodgeable};

std::string findings_text(std::span<const Report> reports) {
    std::string text;
    std::set<std::tuple<std::string, int, Finding::Kind>> said;
    for (const Report& report : reports)
        for (const Finding& finding : report.findings)
            if (said.emplace(finding.file, finding.line, finding.kind).second) text += to_string(finding) + '\n';
    return text;
}

}  // namespace

std::string title_of(const Report& report) {
    const game::LoadedGame* const game = game_of(report.pattern->loaded);
    const std::string options = to_options(report.scenario.setup, game ? game->campaign.field : field_size);
    std::string title = game ? shell_word(report.pattern->loaded.name) : report.pattern->loaded.name;
    if (report.stage) title += " --stage " + shell_word(*report.stage);
    if (report.ship) title += " --ship " + shell_word(ship_name_of(report));
    if (!options.empty()) title += ' ' + options;
    return report.part.empty() ? title : fmt::format("{} ({})", title, report.part);
}

std::string ship_name_of(const Report& report) {
    return report.ship ? ships_of(*game_of(report.pattern->loaded))[*report.ship].name : "";
}

Verdict worst_of(std::span<const Report> reports) {
    for (const Verdict verdict : worst_first)
        if (std::ranges::any_of(reports, [&](const Report& report) { return report.dodge.verdict == verdict; }))
            return verdict;
    return Verdict::dodgeable;
}

std::string as_text(std::span<const Report> reports) {
    std::string text;
    for (const Verdict verdict : worst_first)
        for (const Report& report : reports)
            if (report.dodge.verdict == verdict)
                text += fmt::format("{} {}: {}{}\n", name_of(verdict), title_of(report), describe(report.dodge),
                                    report.pattern->demonstration ? " (not meant to be played)" : "");
    return text + findings_text(reports);
}

}  // namespace argand::app
