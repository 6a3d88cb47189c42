#include "app/loader/diagnostics.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "argand/base/text.hpp"

namespace argand::app {
namespace {

// Takes ":14" off the end of `text`.
std::optional<int> take_last_number(std::string_view& text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    int number = 0;
    const auto [end, failure] = std::from_chars(text.data() + colon + 1, text.data() + text.size(), number);
    if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
    text = text.substr(0, colon);
    return number;
}

// "petals.cpp:14:5" or "petals.cpp:14"
std::optional<SourcePlace> parse_place(std::string_view text) {
    const std::optional<int> last = take_last_number(text);
    if (!last) return std::nullopt;
    const std::optional<int> line = take_last_number(text);
    return SourcePlace{std::string(text), line.value_or(*last), line ? *last : 1};
}

// GCC indents the lines that say how it came to a template, and gives them no label.
std::optional<Remark> parse_remark(std::string_view line) {
    for (std::size_t end = line.find(": "); end != std::string_view::npos; end = line.find(": ", end + 1)) {
        const std::optional<SourcePlace> place = parse_place(line.substr(0, end));
        const std::string_view rest = line.substr(end + 2);
        if (!place) continue;
        if (rest.starts_with("  ")) return Remark{*place, "", std::string(trimmed(rest))};
        for (const std::string label : {"fatal error", "error", "warning", "note"})
            if (rest.starts_with(label + ": "))
                return Remark{*place, label, std::string(rest.substr(label.size() + 2))};
    }
    return std::nullopt;
}

bool only_sets_the_scene(std::string_view line) {
    const bool names_scope = line.ends_with(':') && (line.contains(": In ") || line.contains(": At "));
    return names_scope || line.starts_with("In file included from ") || trimmed(line).starts_with("from ") ||
           line.empty() || line == "compilation terminated." || line.ends_with("being treated as errors");
}

bool names_caller(const Remark& note) {
    const auto starts = {"in instantiation of",   "while substituting",     "while checking",
                         "in expansion of macro", "in definition of macro", "expanded from"};
    return note.text.ends_with("first required here") ||
           std::ranges::any_of(starts, [&](const char* start) { return note.text.starts_with(start); });
}

void add_note(Diagnostic& diagnostic, const Remark& note) {
    names_caller(note) ? diagnostic.callers.push_back(note.place) : diagnostic.notes.push_back(note);
}

}  // namespace

std::vector<Diagnostic> parse_diagnostics(std::string_view output) {
    std::vector<Diagnostic> diagnostics;
    std::vector<SourcePlace> callers;  // GCC names them beforehand.
    for (const std::string_view line : lines_of(output)) {
        const std::optional<Remark> remark = parse_remark(line);
        if (!remark && !only_sets_the_scene(line))
            diagnostics.push_back({{.text = std::string(line)}});
        else if (remark && remark->label.empty())
            callers.push_back(remark->place);
        else if (remark && remark->label == "note" && !diagnostics.empty())
            callers.clear(), add_note(diagnostics.back(), *remark);
        else if (remark)
            diagnostics.push_back({*remark, std::exchange(callers, {})});
    }
    return diagnostics;
}

}  // namespace argand::app
