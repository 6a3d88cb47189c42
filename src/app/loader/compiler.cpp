#include "app/loader/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <optional>

#include "app/loader/build_facts.hpp"
#include "app/loader/recipe.hpp"
#include "argand/base/error.hpp"
#include "argand/platform/file_reading.hpp"

namespace argand::app {
namespace {

// Older Clangs, and GCC 12, miscompile co_await expressions or give patterns the wrong source lines.
constexpr int oldest_clang = 16, oldest_gcc = 16;
constexpr int newest_clang_tried = 40;

bool is_installed(const std::string& program) { return stamp_of(find_program(program)).exists(); }

bool takes_linker_argument(const std::string& flag) {
    return flag == "-l" || flag == "-L" || flag == "-z" || flag == "-u" || flag == "-rpath" || flag == "-Xlinker";
}

bool is_linker_flag(const std::string& word) {
    const auto starts = {"-l",          "-L",        "-Wl,",    "-fuse-ld=", "--ld-path=",  "-static-lib",
                         "-shared-lib", "-rdynamic", "-rtlib=", "--rtlib=",  "-unwindlib=", "--unwindlib="};
    return word == "-s" || takes_linker_argument(word) ||
           std::ranges::any_of(starts, [&](const char* start) { return word.starts_with(start); });
}

// Stamps stand for versions, because starting the compiler to ask would take longer than most runs.
std::string identity_of(const Compiler& compiler) {
    std::string identity;
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
        identity += fmt::format("{};", fmt::join(folders_in_variable(variable), ":"));
    for (const std::string& word : compiler.command)
        if (!word.starts_with('-')) identity += ' ' + version_of(find_program(word));
    for (const std::string& word : compiler.link_flags) identity += ' ' + version_of(word);
    return identity;
}

Compiler compiler_of(const Words& words) {
    Compiler compiler{.command = {words[0]}};
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string& word = words[at];
        if (is_linker_flag(word) || takes_linker_argument(words[at - 1]))
            compiler.link_flags.push_back(word);
        else if (is_object_or_library(word))  // After -x c++, the compiler would take it for source.
            compiler.link_flags.insert(compiler.link_flags.end(), {"-Xlinker", word});
        else
            compiler.command.push_back(word);
    }
    compiler.identity = identity_of(compiler);
    return compiler;
}

// Major versions, or 0. Clang claims to be GCC 4 as well.
struct Versions {
    int clang;
    int gcc;
};

Versions versions_of(const Compiler& compiler, const Cache& cache) {
    const Words command = compiler.command + Words{"-x", "c++", "-dM", "-E", empty_file};
    const std::string macros = read_file(make(cache, {"macros", command, compiler.identity, {}}).file, 1 << 20);
    const auto number_after = [&](std::string_view definition) {
        const std::size_t at = macros.find(definition);
        return at == std::string::npos ? 0
                                       : static_cast<int>(std::strtol(&macros[at + definition.size()], nullptr, 10));
    };
    return {number_after("#define __clang_major__ "), number_after("#define __GNUC__ ")};
}

// One that fails to answer is passed over, like one that is too old.
std::optional<Compiler> as_supported_clang(const Words& words, const Cache& cache) try {
    if (!is_installed(words[0])) return std::nullopt;
    Compiler compiler = compiler_of(words);
    compiler.is_clang = versions_of(compiler, cache).clang >= oldest_clang;
    return compiler.is_clang ? std::optional(compiler) : std::nullopt;
} catch (const CompileError&) {
    return std::nullopt;
}

void require_supported(const Compiler& compiler, Versions versions) {
    const int version = compiler.is_clang ? versions.clang : versions.gcc;
    if (version == 0 || version >= (compiler.is_clang ? oldest_clang : oldest_gcc)) return;
    throw Error(fmt::format(
        "{}: {} {} is too old to compile patterns; unset CXX, or set it to Clang {} or later, or GCC {} or later",
        compiler.command[0], compiler.is_clang ? "Clang" : "GCC", version, oldest_clang, oldest_gcc));
}

Compiler named_compiler(const Words& words, const Cache& cache) {
    if (!is_installed(words[0]))
        throw Error(fmt::format("{}: there is no such compiler; install it, or set CXX to a C++20 compiler", words[0]));
    Compiler compiler = compiler_of(words);
    const Versions versions = versions_of(compiler, cache);
    compiler.is_clang = versions.clang > 0;
    require_supported(compiler, versions);
    return compiler;
}

Words program_or_default(const Words& program, const Cache& cache) {
    return (program.empty() ? default_compiler(cache) : named_compiler(program, cache)).command;
}

Words program_or_present(const Words& program, const Cache& cache) try {
    return program_or_default(program, cache);
} catch (const Error&) {
    return program_or_default(chosen_compiler().program, cache);
}

}  // namespace

Compiler find_compiler(const Cache& cache) {
    const Words words = command_in_cxx();
    return words.empty() ? default_compiler(cache) : named_compiler(words, cache);
}

Compiler find_compiler(const Cache& cache, const CompilerChoice& choice) {
    Compiler compiler = named_compiler(program_or_present(choice.program, cache) + choice.flags, cache);
    for (const auto& [flag, folder] : choice.folders) compiler.search_flags.push_back(flag + folder.string());
    return compiler;
}

Compiler default_compiler(const Cache& cache) {
    std::optional<Compiler> found = as_supported_clang(building_compiler(), cache);
    if (!found) found = as_supported_clang({"clang++"}, cache);
    for (int version = newest_clang_tried; !found && version >= oldest_clang; --version)
        found = as_supported_clang({fmt::format("clang++-{}", version)}, cache);
    if (found) return *found;
    throw Error(
        fmt::format("patterns need Clang {0} or later, and the PATH has none; install your system's package "
                    "clang, or clang-{0} if that is older",
                    oldest_clang));
}

std::string version_of(const std::filesystem::path& file) {
    const FileStamp stamp = stamp_of(file);
    return fmt::format("{}.{}.{}", stamp.file_id, stamp.size, stamp.changed.count());
}

Words building_compiler() { return split_at(ARGAND_COMPILER, ' '); }

}  // namespace argand::app
