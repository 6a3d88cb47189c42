#include "app/loader/linking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "app/loader/definitions.hpp"
#include "app/loader/source.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/library.hpp"

namespace argand::app {
namespace {

using SymbolNames = std::set<std::string>;

// Mangled. Inline functions and variables may be defined many times, and are left out.
struct ObjectSymbols {
    SymbolNames defined;
    SymbolNames used;
    SymbolNames used_at_start;  // By the initialisers of its static objects themselves.
};

// Rows of the table end in a name. Both compilers put initialisers in the section .text.startup.
void read_symbol_row(std::string_view row, std::string_view heading, ObjectSymbols& symbols) {
    const std::string name(row.substr(row.find_last_of(" \t") + 1));
    if (heading.contains("[.text.startup"))
        symbols.used_at_start.insert(name.substr(0, name.find_first_of("+-")));
    else if (heading == "SYMBOL TABLE:" && row.contains("*UND*"))
        symbols.used.insert(name);
    else if (heading == "SYMBOL TABLE:" && (row.substr(row.find(' ')).starts_with(" g") || name == "argand_game"))
        symbols.defined.insert(name);
}

std::vector<ObjectSymbols> symbols_of(std::span<const ObjectFile> objects) {
    Words command{"env", "LC_ALL=C", "objdump", "--syms", "--reloc"};
    for (const ObjectFile& object : objects) command.push_back(object.file);
    const Finished tool = Process(command).wait();
    std::vector<ObjectSymbols> all;
    std::string_view heading;
    for (const std::string_view row : lines_of(tool.out)) {
        if (row.contains(":     file format ")) all.emplace_back(), heading = "";
        if (row.ends_with(':')) heading = row;
        if (!all.empty() && row.contains(' ')) read_symbol_row(row, heading, all.back());
    }
    // Objects for link-time optimisation cannot be read. The linker then has the last word.
    return all.size() == objects.size() ? all : std::vector<ObjectSymbols>(objects.size());
}

std::string explain_duplicate(const std::string& symbol, const ObjectFile& first, const ObjectFile& second) {
    const bool is_game = symbol == "argand_game";
    const std::string name = is_game ? "ARGAND_GAME" : demangled(symbol);
    const auto place_in = [&](const ObjectFile& object) {
        return (is_game ? first_mention(name, object.sources) : find_definition(name, object.sources))
            .value_or(spelling_of(object.sources.front()));
    };
    const std::string here = place_in(second), there = place_in(first);
    if (is_game) return fmt::format("{}: a folder is one game, and {} has ARGAND_GAME already", here, there);
    if (here != there)
        return fmt::format("{}: {} is defined here and at {}; rename one, or write static before each", here, name,
                           there);
    return fmt::format("{}: {} is defined in a file that both {} and {} include; write inline before it", here, name,
                       spelling_of(first.sources.front()), spelling_of(second.sources.front()));
}

// Which object defines each symbol.
using Definers = std::map<std::string, std::size_t>;

Definers definers_of(std::span<const ObjectSymbols> symbols, std::span<const ObjectFile> objects) {
    Definers definers;
    std::map<std::string, std::string> duplicates;
    for (std::size_t at = 0; at < objects.size(); ++at)
        for (const std::string& name : symbols[at].defined)
            if (const auto [first, is_new] = definers.emplace(name, at); !is_new && !duplicates.contains(name))
                duplicates[name] = explain_duplicate(name, objects[first->second], objects[at]);
    std::set<std::string> lines;
    for (const auto& duplicate : duplicates) lines.insert(duplicate.second);
    if (!lines.empty()) throw CompileError(fmt::format("{}", fmt::join(lines, "\n")));
    return definers;
}

// A depth-first walk, which breaks a cycle where it comes upon it.
struct DependencyOrder {
    std::span<const ObjectSymbols> symbols;
    const Definers& definers;
    SymbolNames ObjectSymbols::* needs;
    std::set<std::size_t> seen{};
    std::vector<std::size_t> order{};

    void visit(std::size_t object) {
        if (!seen.insert(object).second) return;
        for (const std::string& name : symbols[object].*needs)
            if (const auto definer = definers.find(name); definer != definers.end()) visit(definer->second);
        order.push_back(object);
    }
};

}  // namespace

// Any use may be reached from an initialiser, but where files use each other, the initialisers' own uses decide.
Words link_order(std::span<const ObjectFile> objects) {
    const std::vector<ObjectSymbols> symbols = symbols_of(objects);
    const Definers definers = definers_of(symbols, objects);
    std::vector<std::size_t> order(objects.size());
    std::iota(order.begin(), order.end(), 0);
    for (const auto needs : {&ObjectSymbols::used, &ObjectSymbols::used_at_start}) {
        DependencyOrder walk{symbols, definers, needs};
        for (const std::size_t object : order) walk.visit(object);
        order = std::move(walk.order);
    }
    Words files;
    for (const std::size_t object : order) files.push_back(objects[object].file);
    return files;
}

std::string explain_undefined(const std::string& symbol, std::span<const ObjectFile> objects) {
    const std::vector<ObjectSymbols> symbols = symbols_of(objects);
    const auto user = std::ranges::find_if(symbols, [&](const ObjectSymbols& it) { return it.used.contains(symbol); });
    const Paths& sources =
        objects[user == symbols.end() ? 0 : static_cast<std::size_t>(user - symbols.begin())].sources;
    const std::string name = demangled(symbol);
    const std::string opening = fmt::format("{}: {} is declared and used, but",
                                            first_mention(name, sources).value_or(spelling_of(sources.front())), name);
    for (const ObjectFile& object : objects)
        if (const std::optional<std::string> place = find_definition(name, object.sources))
            return fmt::format(
                "{} what {} defines is not the same: it is static, or const without extern, or has other "
                "parameters or another namespace",
                opening, *place);
    return opening + " no source of the game defines it; check its spelling, or define it in a .cpp file of the folder";
}

}  // namespace argand::app
