#include "app/play/recover.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <tuple>

#include "app/cli/commands.hpp"
#include "app/play/author_patterns.hpp"
#include "argand/host/guard.hpp"
#include "argand/platform/folders.hpp"
#include "argand/platform/process.hpp"
#include "player/shell/recovery.hpp"

namespace argand::app {
namespace {

constexpr const char* at_start = "start";
constexpr const char* after_fault = "fault";
// It sets the lines that a starting game shows in its window apart from what patterns and compilers print.
constexpr std::string_view notice_mark = "notice: ";

// A frame that was slow but allowed in play is allowed in recovery too.
Words recovery_command(const char* reason) {
    export_guard_options();
    return {this_program(), std::string(recover_argument), reason};
}

const Handover* fault_handover = nullptr;

void report_and_recover(std::string_view line) {
    write_to_stderr(line);
    std::ignore = fault_handover->run();  // If that fails, the next start recovers the run.
}

void recover_if_a_pattern_exits() {
    if (World::running() == nullptr) return;
    std::fflush(nullptr);
    report_and_recover("");
}

}  // namespace

std::vector<std::string> recover_earlier_runs() try {
    if (!has_runs_to_recover(user_data_folder())) return {};
    const Finished recovery = Process(recovery_command(at_start)).wait();
    std::vector<std::string> notices;
    std::istringstream lines(recovery.err);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(notice_mark))
            notices.push_back(line.substr(notice_mark.size()));
        else
            fmt::print(stderr, "{}\n", line);
    }
    if (recovery.status != 0)
        notices.push_back(fmt::format("Saving an interrupted run crashed. Its journal is kept in {}",
                                      journal_folder_in(user_data_folder()).string()));
    return notices;
} catch (const Error& failure) {
    return {fmt::format("An interrupted run cannot be saved now: {}", failure.what())};
}

void recover_after_faults() {
    static const Handover handover(recovery_command(after_fault));
    fault_handover = &handover;
    GuardOptions options = guard_options();
    options.report = report_and_recover;
    guard_patterns(options);
    std::atexit(recover_if_a_pattern_exits);
}

int recover_main(std::string_view reason) {
    guard_patterns(inherited_guard_options());
    const std::string_view mark = reason == at_start ? notice_mark : "";
    AuthorPatterns patterns;
    recover_runs(user_folder(), patterns,
                 [&](const std::string& notice) { fmt::print(stderr, "{}{}\n", mark, notice); });
    return static_cast<int>(reason == at_start ? Status::good : Status::bad_input);
}

}  // namespace argand::app
