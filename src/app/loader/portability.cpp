#include "app/loader/portability.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <tuple>

#include "app/loader/source.hpp"
#include "app/loader/unportable.hpp"
#include "argand/analysis/tokens.hpp"
#include "argand/base/error.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

// Advice by file, line and name. The line is 0 if it is not known.
using Uses = std::map<std::tuple<fs::path, int, std::string>, std::string_view>;

// Padded, so that every real token has two on either side.
std::vector<Token> code_of(std::string_view text) {
    std::vector<Token> tokens = tokens_of(text);
    std::erase_if(tokens, [](const Token& token) { return token.is_comment(); });
    tokens.insert(tokens.begin(), 2, {";", 1});
    tokens.insert(tokens.end(), 2, {";", 1});
    return tokens;
}

bool is_long_double_literal(std::string_view text) {
    const bool is_number = text[0] >= '0' && text[0] <= '9' && !text.contains('_');
    const bool is_real =
        text.find_first_of(text.starts_with("0x") || text.starts_with("0X") ? "pP" : ".eE") != text.npos;
    return is_number && is_real && (text.ends_with('l') || text.ends_with('L'));
}

// The language makes a literal such as 1.5_px take a long double.
bool is_literal_parameter(const std::vector<Token>& code, std::size_t at) {
    return code[at - 1] == "(" && code[at - 2].text.starts_with('_');
}

void find_types(const fs::path& source, Uses& uses) {
    const std::string text = read_source(source);
    const std::vector<Token> code = code_of(text);
    for (std::size_t at = 2; at + 2 < code.size(); ++at) {
        const Token& token = code[at];
        const bool is_long = token == "long" && (code[at + 1] == "double" || code[at - 1] == "double");
        if ((is_long && !is_literal_parameter(code, at)) || is_long_double_literal(token.text))
            uses[{source, token.line, "long double"}] = long_double_advice;
        if (token == "default_random_engine")
            uses[{source, token.line, std::string(token.text)}] = default_engine_advice;
    }
}

// Templates are compiled into the pattern, so no import shows them.
bool may_name_template(const fs::path& source) {
    const std::string text = read_source(source);
    const bool opens_std = text.contains("<random>") || text.contains("namespace std");
    const std::vector<Token> code = code_of(text);
    for (std::size_t at = 2; at + 2 < code.size(); ++at) {
        const bool is_candidate = code[at - 1] == "::" || code[at].text.ends_with("_distribution") ||
                                  (opens_std && (code[at + 1] == "(" || code[at + 1] == "<"));
        if (is_candidate && unportable_std_name(code[at].text)) return true;
    }
    return false;
}

// Both tools come with the linker.
std::istringstream output_of(const Words& command) {
    const Finished tool = Process(command).wait();
    if (tool.status != 0) throw Error(fmt::format("{} cannot read the compiled pattern: {}", command[0], tool.err));
    return std::istringstream(tool.out);
}

std::vector<Unportable> unportable_imports(const fs::path& library) {
    constexpr std::string_view undefined = " UND ";
    std::vector<Unportable> imports;
    std::istringstream table = output_of({"readelf", "--dyn-syms", "--wide", "--demangle", library});
    for (std::string row; std::getline(table, row);)
        if (const std::size_t at = row.find(undefined); at != std::string::npos)
            if (const auto found = unportable_symbol(row.substr(at + undefined.size()) + '@'))
                imports.push_back(*found);
    return imports;
}

// `place` reads "/home/me/petals.cpp:14", and may go on with a remark in brackets.
void add_if_authors(const std::string& place, const Unportable& use, const Paths& sources, Uses& uses) {
    const std::size_t colon = place.rfind(':');
    std::error_code missing;
    for (const fs::path& source : sources)
        if (colon != std::string::npos && fs::equivalent(place.substr(0, colon), source, missing))
            uses[{source, static_cast<int>(std::strtol(&place[colon + 1], nullptr, 10)), use.name}] = use.advice;
}

// Instructions are indented, and name what they refer to as <symbol>. Each stands below its place in the source.
void find_references(const fs::path& library, const Paths& sources, Uses& uses) {
    std::istringstream listing = output_of({"objdump", "--disassemble", "--line-numbers", "--demangle", library});
    std::string place;
    for (std::string row; std::getline(listing, row);) {
        if (!row.starts_with(' '))
            place = row;
        else if (const std::size_t at = row.find('<'); at != std::string::npos)
            if (const auto use = unportable_symbol(row.substr(at + 1))) add_if_authors(place, *use, sources, uses);
    }
}

std::string describe(const Uses& uses) {
    std::string lines;
    for (const auto& [use, advice] : uses) {
        const auto& [file, line, name] = use;
        lines += fmt::format("{}{}{}: a pattern cannot use {}, which {}", lines.empty() ? "" : "\n", spelling_of(file),
                             line == 0 ? "" : fmt::format(":{}", line), name, advice);
    }
    return lines;
}

Uses types_in(const Paths& sources) {
    Uses uses;
    for (const fs::path& source : sources) find_types(source, uses);
    return uses;
}

}  // namespace

bool may_be_unportable(const fs::path& library, const Paths& sources) {
    return !types_in(sources).empty() || std::ranges::any_of(sources, may_name_template) ||
           !unportable_imports(library).empty();
}

void require_portable(const fs::path& library, const Paths& sources) {
    Uses uses = types_in(sources);
    find_references(library, sources, uses);
    if (uses.empty())  // A system header may have made the call.
        for (const Unportable& use : unportable_imports(library)) uses[{sources.front(), 0, use.name}] = use.advice;
    if (!uses.empty()) throw Error(describe(uses));
}

}  // namespace argand::app
