#include "argand/host/warnings.hpp"

#include <mutex>
#include <set>

#include "argand/base/advice.hpp"
#include "argand/base/text.hpp"
#include "argand/base/warning_log.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/terminal.hpp"

namespace argand {
namespace {

constexpr const char* told_variable = "ARGAND_COMPILER_WARNINGS";
constexpr std::size_t longest_export = 32'000;

constexpr std::string_view warning_label = ": warning: ";

// "petals.cpp:14:"
std::string_view place_of(std::string_view warning) { return warning.substr(0, warning.find(warning_label) + 1); }

// Up to the first comma: it has no value in it, and the compiler and a run word it alike.
std::string_view opening_of(std::string_view warning) {
    const std::string_view rest = warning.substr(place_of(warning).size());
    return rest.substr(0, rest.find(','));
}

struct Told {
    std::mutex mutex;
    std::string by_compiler = environment(told_variable);
    std::set<std::string> by_worlds;
};

Told& told() {
    static Told so_far;
    return so_far;
}

void print_once(const std::string& warning) {
    const std::scoped_lock lock(told().mutex);
    const bool is_new = told().by_worlds.insert(std::string(place_of(warning)).append(opening_of(warning))).second;
    if (is_new && !has_told(told().by_compiler, warning)) write_to_stderr(warning + '\n');
}

}  // namespace

void print_warnings() { WarningLog::set_listener(print_once); }

void note_compiler_warnings(std::string_view text) {
    const std::scoped_lock lock(told().mutex);
    told().by_compiler += text;
}

void export_compiler_warnings() { set_environment(told_variable, told().by_compiler.substr(0, longest_export)); }

// Of a task that never ran, the compiler names the line that made it, and a run knows only its function.
bool has_told(std::string_view text, std::string_view warning) {
    if (warning.contains(ARGAND_UNUSED_TASK)) return text.contains(ARGAND_UNUSED_TASK);
    for (const std::string_view line : lines_of(text))
        if (line.starts_with(place_of(warning)) && line.contains(opening_of(warning))) return true;
    return false;
}

}  // namespace argand
