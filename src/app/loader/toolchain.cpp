#include "app/loader/toolchain.hpp"

#include <algorithm>
#include <span>

#include "app/loader/build_facts.hpp"
#include "app/loader/portability.hpp"
#include "app/loader/source.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/file_reading.hpp"
#include "argand/platform/library.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* pattern_prelude = "argand/host/pattern_prelude.hpp";

// In C++23, libstdc++'s <complex> brings <format>, which makes each reload a third slower. $CXX may still ask for it.
Words standard_flag(const Compiler& compiler) {
    const auto names_standard = [](const std::string& word) { return word.starts_with("-std="); };
    return std::ranges::any_of(compiler.command, names_standard) ? Words{} : Words{"-std=c++20"};
}

// The first two keep an endless loop and a null pointer as the author wrote them, for the guard to report.
// The third leaves an import by which sqrtl is refused.
Words common_flags(const Compiler& compiler, const Engine& engine) {
    const Words own = compiler.is_clang ? Words{"-fpch-instantiate-templates"}
                                        : Words{"-frounding-math", "-fno-tree-vectorize", "-Wno-subobject-linkage"};
    return Words{"-fno-finite-loops",
                 "-fno-delete-null-pointer-checks",
                 "-fno-builtin-sqrtl",
                 "-fPIC",
                 "-ffp-contract=off",
                 "-fno-math-errno",
                 "-pipe",
                 "-I" + engine.headers.string()} +
           own + standard_flag(compiler);
}

Words test_linker(const Compiler& compiler) {
    return std::string_view(ARGAND_SANITIZERS).empty() ? compiler.command
                                                       : building_compiler() + Words{ARGAND_SANITIZERS};
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

fs::path core_of(const Engine& engine) { return engine.library.parent_path() / "libargand-core.so"; }

bool has_catch2_version_3(const Product& precompiled) {
    return std::ranges::any_of(precompiled.inputs,
                               [](const std::string& file) { return file.ends_with("/catch_test_macros.hpp"); });
}

}  // namespace

Engine find_engine() {
    const fs::path library = engine_library_file();
    const fs::path source_link = library.parent_path() / "headers.path";  // Only a build folder has it.
    if (fs::exists(source_link)) {
        const fs::path headers = first_line(read_file(source_link, 65536));
        return {library, headers, headers.parent_path() / "patterns/template"};
    }
    const auto installed = [&](const fs::path& folder) {
        return (library.parent_path() / folder.lexically_relative(ARGAND_LIBDIR)).lexically_normal();
    };
    return {library, installed(ARGAND_INCLUDEDIR), installed(ARGAND_DATADIR "/argand/template")};
}

bool is_cpp(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".cpp" || extension == ".cc" || extension == ".cxx";
}

void require_source(const fs::path& file) { static_cast<void>(read_source(file)); }

bool Compiled::is_fresh() const {
    return app::is_fresh(library) && std::ranges::all_of(objects, app::is_fresh, &ObjectFile::file);
}

Toolchain::Toolchain(Cache cache, Compiler compiler, Strictness strictness)
    : cache_(std::move(cache)),
      engine_(find_engine()),
      compiler_(std::move(compiler)),
      review_(compiler_, engine_.headers, strictness),
      identity_(version_of(engine_.library) + version_of(core_of(engine_)) + ' ' + compiler_.identity) {}

Compiled Toolchain::compile_pattern(const fs::path& file) const {
    return compile(file, optimised_prelude(), [&](const Compiled& pattern) {
        if (!may_be_unportable(pattern.library, pattern.sources)) return;
        const Compiled plain = compile(file, plain_prelude());
        require_portable(plain.library, plain.sources);
    });
}

// Each file is a library of its own, so that several may include one pattern, or use one name for different things.
TestProgram Toolchain::build_tests(const Paths& files, const std::optional<Compiled>& game) const {
    const Prelude prelude = precompile("argand/host/test_prelude.hpp", {"-O0", "-g1"});
    Paths libraries = game ? Paths{game->library} : Paths{};
    const Verifier verify = [this](const Compiled& made) { verify_included_patterns(made); };
    std::string warnings;
    for (const fs::path& file : files) {
        const Compiled test = game ? compile_game_test(file, prelude, *game) : compile(file, prelude, verify);
        libraries.push_back(test.library);
        warnings += test.warnings;
    }
    const Words catch2 =
        has_catch2_version_3(prelude.header) ? Words{"-lCatch2Main", "-lCatch2"} : Words{"-lCatch2WithMain"};
    const Words engine{engine_.library, core_of(engine_), "-Xlinker",
                       "-rpath",        "-Xlinker",       engine_.library.parent_path()};
    const Words link = Words{"-Wl,--no-as-needed"} + Words(libraries.begin(), libraries.end()) + engine + catch2;
    const Product program =
        make(cache_, recipe("tests", test_linker(compiler_) + link + compiler_.link_flags, libraries));
    return {program.file, warnings + program.warnings};
}

// Compiled alone, a pattern shows which of the suspect calls are its own.
void Toolchain::verify_included_patterns(const Compiled& test) const {
    if (!may_be_unportable(test.library, test.sources)) return;
    for (const fs::path& source : std::span(test.sources).subspan(1))
        if (has_word(source, "ARGAND_PATTERN")) static_cast<void>(compile_pattern(source));
}

Recipe Toolchain::recipe(const std::string& product, const Words& command, const Paths& inputs) const {
    std::string identity = identity_;
    for (const fs::path& input : inputs) identity += '\0' + input.string();
    return {product, command, identity, inputs};
}

Toolchain::Prelude Toolchain::precompile(const char* header, const Words& more_flags) const {
    const Words flags = common_flags(compiler_, engine_) + review_.flags() + more_flags;
    const Words source{"-c", "-MD", "-x", "c++-header", engine_.headers / header};
    return {make(cache_, recipe("prelude.gch", compiler_.command + flags + source, {})), flags};
}

Toolchain::Prelude Toolchain::optimised_prelude() const { return precompile(pattern_prelude, {"-O2"}); }

Toolchain::Prelude Toolchain::plain_prelude() const { return precompile(pattern_prelude, {"-O0", "-gdwarf-4", "-g1"}); }

Recipe Toolchain::source_recipe(const std::string& product, const fs::path& file, const Prelude& prelude,
                                const Words& flags) const {
    const fs::path absolute = real_place_of(file);
    const Words header{"-include", fs::path(prelude.header.file).replace_extension()};
    const Words source{"-MMD", "-x", "c++", spelling_of(absolute)};
    const Words command = compiler_.command + prelude.flags + compiler_.search_flags + header + flags + source;
    Recipe made = recipe(product, command, {absolute, prelude.header.file});
    made.review = std::cref(review_);
    return made;
}

Compiled Toolchain::compile(const fs::path& file, const Prelude& prelude, const Verifier& verify) const {
    Recipe library = source_recipe("library.so", file, prelude, {"-shared", "-Wl,-Bsymbolic"});
    library.command = library.command + compiler_.link_flags;
    if (verify) library.verify = [&](const Product& product) { verify(to_compiled(product, prelude)); };
    return to_compiled(make(cache_, library), prelude);
}

Compiled Toolchain::to_compiled(const Product& product, const Prelude& prelude) const {
    Compiled compiled{product.file, {}, product.warnings};
    for (const fs::path input : product.inputs)
        if (!is_within(input, engine_.headers / "argand") && input.parent_path() != prelude.header.file.parent_path())
            compiled.sources.push_back(input);
    return compiled;
}

}  // namespace argand::app
