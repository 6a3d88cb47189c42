#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "app/check/report.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "app/loader/parallel.hpp"
#include "app/replay/patterns.hpp"
#include "app/replay/recorder.hpp"
#include "argand/analysis/fairness.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace {

constexpr std::size_t max_runs = 1'000'000;

// A game's options can be checked only against its field, and it has more runs than these.
std::size_t count_runs(CheckOptions options) {
    if (std::ranges::any_of(options.patterns, is_game)) options.world = {.difficulty = options.world.difficulty};
    return setups_of(options).size() * options.patterns.size();
}

// A search can be long, so this finds beforehand what would waste it.
void require_sense(const CheckOptions& options, std::size_t runs) {
    if (runs > max_runs) throw Error(fmt::format("that makes {} runs, and check takes at most {}", runs, max_runs));
    if (options.world.last_frame() > Replay::max_frames)
        throw Error(fmt::format("--frames {}: check takes at most {}", options.world.last_frame(), Replay::max_frames));
    for (const std::string& pattern : options.patterns) require_pattern(pattern);
    for (const auto& [option, path, extension] :
         {std::tuple("--replay", options.replay, ".replay"), {"--picture", options.picture, ".svg"}}) {
        if (!path) continue;
        if (runs > 1)
            throw Error(fmt::format("{} {}: it takes one pattern, one seed and one difficulty", option, *path));
        if (extension_of(*path) != extension && std::filesystem::is_regular_file(*path))
            throw Error(
                fmt::format("{} {}: that would replace a file that is not a {} file", option, *path, extension));
        const DraftFile writable(*path);
    }
}

void check(Report& report, const CheckOptions& options, const std::function<void(int)>& on_progress) {
    const DodgeOptions search{
        .effort = options.effort, .least_clearance = options.clearance, .on_progress = on_progress};
    report.findings = findings_in_run(report.scenario, report.pattern->loaded.name);
    report.dodge = widen(report.scenario, solve(report.scenario, search), search);
    if (report.dodge.verdict == Verdict::dodgeable) report.scenario.frames = report.dodge.survived;
    if (!options.replay && !options.picture) Route().swap(report.dodge.route);
}

// Each run is so many steps of the bar, by how far its longest route has come.
void check_all(std::span<Report> reports, const CheckOptions& options) {
    constexpr int steps = 100;
    Progress progress("checking", static_cast<int>(std::ranges::count(reports, 0U, &Report::proved_before)) * steps);
    std::mutex turn;
    in_parallel(reports.size(), options.world.threads, [&](std::size_t i) {
        if (reports[i].proved_before > 0) return;
        if (reports.size() > 1) reports[i].scenario.setup.threads = 1;
        if (!options.world.frames) reports[i].scenario = through_stage(reports[i].scenario);
        const int frames = reports[i].scenario.frames;
        int shown = 0;
        const auto show = [&](int survived) {
            const std::scoped_lock lock(turn);
            for (; shown < steps && shown * frames <= survived * steps; ++shown) progress.advance();
        };
        check(reports[i], options, show);
        show(frames);
    });
}

void share_proofs(std::span<Report> reports) {
    for (std::size_t at = 0; at < reports.size(); ++at) {
        if (reports[at].proved_before == 0) continue;
        const Report& proved = reports[at - reports[at].proved_before];
        reports[at].scenario.frames = proved.scenario.frames;
        reports[at].dodge = proved.dodge;
        reports[at].findings = proved.findings;
    }
}

void write_outputs(const Report& report, const CheckOptions& options, Recorder& recorder) {
    const Scenario& scenario = report.scenario;
    if (!report.dodge.repeats) return;
    if (options.picture)
        write_file(*options.picture, fairness_svg(scenario, report.dodge, safe_spots(scenario), title_of(report)));
    if (!options.replay) return;
    if (report.dodge.verdict == Verdict::impossible)
        return fmt::print(stderr, "{} is not written, since there is no route\n", *options.replay);
    Replay replay = record({report.recorded.id, scenario.pattern}, scenario.setup, report.dodge.route);
    if (report.ship) replay.rules = game_of(report.pattern->loaded)->rules(*report.ship).name;
    recorder.snapshot = report.pattern->loaded.snapshot;
    if (const std::optional<std::string> failure = recorder.keep(replay)) fmt::print(stderr, "{}\n", *failure);
    write_replay(*options.replay, replay);
}

}  // namespace

Status check_command(const CheckOptions& options) {
    require_sense(options, count_runs(options));
    Recorder recorder;
    std::vector<Inspected> patterns;
    patterns.reserve(options.patterns.size());
    for (const std::string& pattern : options.patterns) patterns.push_back(inspect(pattern));

    std::vector<Report> reports;
    for (const Inspected& pattern : patterns)
        for (Report& report : plan_checks(pattern, options)) reports.push_back(std::move(report));
    check_all(reports, options);
    share_proofs(reports);
    write_outputs(reports.front(), options, recorder);
    fmt::print("{}", options.json ? as_json(reports) : as_text(reports));
    return worst_of(reports) == Verdict::dodgeable ? Status::good : Status::failed;
}

}  // namespace argand::app
