#include "app/loader/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "app/loader/diagnostics.hpp"
#include "app/loader/excerpt.hpp"
#include "app/loader/mistakes.hpp"
#include "app/loader/recipe.hpp"
#include "app/loader/source.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_notes = 5;

// What the author is told of one diagnostic.
struct Message {
    Diagnostic diagnostic;
    std::optional<Mistake> mistake;
};
using Messages = std::vector<Message>;

bool asks_for_unused_variables(const Compiler& compiler) {
    const Words flags{"-Wall", "-Wmost", "-Weverything", "-Wunused", "-Wunused-variable", "-Werror=unused-variable"};
    return std::ranges::find_first_of(compiler.command, flags) != compiler.command.end();
}

bool is_authors(const SourcePlace& place, const fs::path& engine) {
    const std::string& file = place.file;
    return !file.empty() && !file.starts_with('<') && !is_within(file, engine) && !file.starts_with("/usr/include/") &&
           !file.contains("/include/c++/");
}

// Of several diagnostics within one template, the compilers name the callers of only the first.
void move_to_authors_code(std::vector<Diagnostic>& diagnostics, const fs::path& engine) {
    const auto is_own = [&](const SourcePlace& place) { return is_authors(place, engine); };
    std::optional<SourcePlace> caller;
    for (Diagnostic& diagnostic : diagnostics) {
        const auto own = std::ranges::find_if(diagnostic.callers, is_own);
        if (own != diagnostic.callers.end())
            caller = *own;
        else if (is_own(diagnostic.place))
            caller.reset();
        if (is_own(diagnostic.place) || diagnostic.place.file.empty() || !caller) continue;
        diagnostic.notes.insert(diagnostic.notes.begin(), {diagnostic.place, "note", "that line leads here"});
        diagnostic.place = *caller;
    }
}

auto key_of(const SourcePlace& place) { return std::tuple(place.file, place.line, place.column); }

Messages to_messages(const std::vector<Diagnostic>& diagnostics, bool wants_unused_variables) {
    std::set<std::tuple<std::string, int, int>> tasks;
    for (const Diagnostic& diagnostic : diagnostics)
        if (is_task_mark(diagnostic)) tasks.insert(key_of(diagnostic.place));
    Messages messages;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (const auto mistake = recognise_mistake(diagnostic, tasks.contains(key_of(diagnostic.place))))
            messages.push_back({{{mistake->place, mistake->is_error ? "error" : "warning", mistake->advice}}, mistake});
        else if (!is_task_mark(diagnostic) && (wants_unused_variables || !is_unused_variable(diagnostic)))
            messages.push_back({diagnostic, {}});
    }
    return messages;
}

bool is_error(const Message& message) { return message.diagnostic.is_error(); }
bool misleads_compiler(const Message& message) { return message.mistake && message.mistake->misleads_compiler; }

bool on_same_line(const Message& a, const Message& b) {
    return a.diagnostic.place.line == b.diagnostic.place.line && a.diagnostic.place.file == b.diagnostic.place.file;
}

// Lines with no place stay, since they may be the linker's errors.
Messages errors_among(const Messages& messages) {
    const bool is_misled = std::ranges::any_of(messages, misleads_compiler);
    const auto is_echo = [&](const Message& message) {
        const auto explains = [&](const Message& it) {
            return it.mistake && is_error(it) && on_same_line(it, message);
        };
        return is_misled ? !misleads_compiler(message) : !message.mistake && std::ranges::any_of(messages, explains);
    };
    Messages errors = messages;
    std::erase_if(errors, [&](const Message& it) { return it.diagnostic.label == "warning" || is_echo(it); });
    return errors;
}

std::string headline_of(const Remark& remark) {
    const auto& [file, line, column] = remark.place;
    if (file.empty()) return remark.text + '\n';
    return fmt::format("{}:{}:{}: {}: {}\n", file, line, column, remark.label, remark.text);
}

std::string text_of(const Diagnostic& diagnostic) {
    std::string text = headline_of(diagnostic) + excerpt_at(diagnostic.place);
    const std::vector<Remark>& notes = diagnostic.notes;
    for (std::size_t at = 0; at < std::min(notes.size(), most_notes); ++at)
        text += headline_of(notes[at]) + (at < 2 ? excerpt_at(notes[at].place) : "");
    if (notes.size() > most_notes) text += fmt::format("and {} more notes\n", notes.size() - most_notes);
    return text;
}

// A template repeats its messages for each type.
std::string text_of(const Messages& messages) {
    std::set<std::tuple<std::string, int, std::string>> told;
    std::string text;
    for (const auto& [diagnostic, mistake] : messages)
        if (told.emplace(diagnostic.place.file, diagnostic.place.line, diagnostic.text).second)
            text += text_of(diagnostic);
    return text;
}

}  // namespace

// A Task in a variable that is never used is found by its mark, among all such variables.
Review::Review(const Compiler& compiler, const fs::path& headers, Strictness strictness)
    : engine_(headers / "argand"),
      strictness_(strictness),
      wants_unused_variables_(asks_for_unused_variables(compiler)),
      flags_{strictness == Strictness::strict ? "-DARGAND_ADVICE" : "-DARGAND_LENIENT", "-Werror=return-type",
             "-fdiagnostics-color=never", "-ftemplate-backtrace-limit=0"} {
    flags_ = flags_ + (compiler.is_clang
                           ? Words{"-fno-caret-diagnostics", "-Wno-gcc-compat", "-Wno-error=user-defined-warnings"}
                           : Words{"-fdiagnostics-plain-output", "-fdiagnostics-column-unit=byte"});
    if (compiler.is_clang && !wants_unused_variables_)
        flags_ = flags_ + Words{"-Wunused-variable", "-Wno-error=unused-variable", "-Wno-unused-const-variable"};
}

std::string Review::operator()(std::string_view output, bool failed) const {
    std::vector<Diagnostic> diagnostics = parse_diagnostics(output);
    move_to_authors_code(diagnostics, engine_);
    Messages messages = to_messages(diagnostics, wants_unused_variables_);
    if (!failed && strictness_ == Strictness::lenient)
        for (Message& message : messages) message.diagnostic.label = "warning";
    if (!failed && std::ranges::none_of(messages, is_error)) return text_of(messages);
    const std::string errors = text_of(errors_among(messages));
    throw CompileError(std::string(trimmed(errors.empty() ? output : errors)));
}

}  // namespace argand::app
