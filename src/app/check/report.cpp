#include "app/check/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/cli/setup.hpp"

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
    const std::string options = to_options(report.scenario.setup);
    return report.pattern->loaded.name + (options.empty() ? "" : ' ' + options);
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
