#include "app/loader/toolchain.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>

#include <algorithm>
#include <sstream>

#include "app/cli/text.hpp"
#include "app/loader/build_facts.hpp"
#include "app/loader/stamp.hpp"
#include "argand/base/error.hpp"
#include "argand/base/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

Words split(const std::string& text, char separator) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);)
        if (!word.empty()) words.push_back(word);
    return words;
}

// As with make, $CXX may hold several words, such as "ccache g++".
Words compiler_command() {
    const std::string chosen = environment("CXX");
    if (chosen.find('/') != std::string::npos && stamp_of(chosen.c_str()).exists()) return {chosen};
    const Words words = split(chosen, ' ');
    return words.empty() ? split(ARGAND_COMPILER, ' ') : words;
}

Stamp stamp_of_program(const std::string& name) {
    if (name.find('/') != std::string::npos) return stamp_of(name.c_str());
    for (std::string& folder : split(environment("PATH"), ':'))
        if (access(folder.append("/").append(name).c_str(), X_OK) == 0) return stamp_of(folder.c_str());
    return {};
}

std::string to_text(const Stamp& stamp) { return fmt::format("{}.{}.{} ", stamp.inode, stamp.size, stamp.changed); }

// Stamps stand for versions, because starting the compiler to ask would take longer than most runs.
std::string identity_of(const Words& compiler, const Engine& engine) {
    if (!stamp_of_program(compiler[0]).exists())
        throw Error(
            fmt::format("{}: there is no such compiler; install it, or set CXX to a C++20 compiler", compiler[0]));
    std::string identity = to_text(stamp_of(engine.library));
    for (const std::string& word : compiler)
        if (!word.starts_with('-')) identity += to_text(stamp_of_program(word));
    return identity + environment("CPATH") + ':' + environment("CPLUS_INCLUDE_PATH");
}

// The first two keep an endless loop and a null pointer as the author wrote them, for the guard to report.
Words common_flags(const Engine& engine) {
    return Words{"-fno-finite-loops",
                 "-fno-delete-null-pointer-checks",
                 "-Werror=return-type",
                 "-std=c++20",
                 "-fPIC",
                 "-ffp-contract=off",
                 "-fno-math-errno",
                 "-pipe",
                 "-I" + engine.headers.string()};
}

bool is_within(const fs::path& file, const fs::path& folder) {
    return file.native().starts_with(folder.native() + '/');
}

// Messages name a file as the compiler was given it: from here if it lies below, and never like an option.
std::string spelling_of(const fs::path& absolute) {
    const std::string here = fs::current_path().string();
    std::string name = is_within(absolute, here) ? absolute.string().substr(here.size() + 1) : absolute.string();
    return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

bool has_catch2_version_3(const Product& precompiled) {
    return std::ranges::any_of(precompiled.inputs,
                               [](const std::string& file) { return file.ends_with("/catch_test_macros.hpp"); });
}

}  // namespace

Engine find_engine() {
    link_map* loaded = nullptr;
    dlinfo(dlopen("libargand.so", RTLD_LAZY | RTLD_NOLOAD), RTLD_DI_LINKMAP, &loaded);
    const fs::path library = fs::canonical(loaded->l_name);
    const fs::path source_link = library.parent_path() / "headers.path";  // Only a build folder has it.
    if (fs::exists(source_link)) return {library, split(read_file(source_link, 65536), '\n').at(0)};
    const fs::path to_headers = fs::path(ARGAND_INCLUDEDIR).lexically_relative(ARGAND_LIBDIR);
    return {library, (library.parent_path() / to_headers).lexically_normal()};
}

bool is_cpp(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".cpp" || extension == ".cc" || extension == ".cxx";
}

void require_source(const fs::path& file) { static_cast<void>(read_file(file, 64 << 20)); }

Toolchain::Toolchain(Cache cache)
    : cache_(std::move(cache)),
      engine_(find_engine()),
      compiler_(compiler_command()),
      identity_(identity_of(compiler_, engine_)),
      flags_(common_flags(engine_)) {
    const Product macros = run("macros", {"-x", "c++", "-dM", "-E", "/dev/null"}, {});
    if (read_file(macros.file, 1 << 20).find("__clang__") != std::string::npos)
        flags_.emplace_back("-fpch-instantiate-templates");
    else
        flags_ = flags_ + Words{"-frounding-math", "-fno-tree-vectorize", "-Wno-subobject-linkage"};
}

Compiled Toolchain::compile_pattern(const fs::path& file) const {
    const Words flags = flags_ + Words{"-O2"};
    return compile(file, precompile("argand/host/pattern_prelude.hpp", flags), flags);
}

// Each file is a library of its own, so that several may include one pattern, or use one name for different things.
fs::path Toolchain::build_tests(const Paths& files) const {
    const Words flags = flags_ + Words{"-O0", "-g1"};
    const Product precompiled = precompile("argand/host/test_prelude.hpp", flags);
    Paths libraries;
    for (const fs::path& file : files) libraries.push_back(compile(file, precompiled, flags).library);
    const Words catch2 =
        has_catch2_version_3(precompiled) ? Words{"-lCatch2Main", "-lCatch2"} : Words{"-lCatch2WithMain"};
    const Words engine{engine_.library, "-Xlinker", "-rpath", "-Xlinker", engine_.library.parent_path()};
    const Words link = split(ARGAND_SANITIZERS " -Wl,--no-as-needed", ' ') + Words(libraries.begin(), libraries.end());
    return run("tests", link + engine + catch2, libraries).file;
}

Product Toolchain::run(const std::string& product, const Words& arguments, const Paths& inputs) const {
    std::string identity = identity_;
    for (const fs::path& input : inputs) identity += '\0' + input.string();
    return make(cache_, {product, compiler_ + arguments, identity, inputs});
}

Product Toolchain::precompile(const char* header, const Words& flags) const {
    return run("prelude.gch", flags + Words{"-MD", "-x", "c++-header", engine_.headers / header}, {});
}

Compiled Toolchain::compile(const fs::path& file, const Product& precompiled, const Words& flags) const {
    const fs::path absolute = fs::canonical(fs::absolute(file).parent_path()) / file.filename();
    const Words prelude{"-include", fs::path(precompiled.file).replace_extension()};
    const Words source{"-MMD", "-shared", "-Wl,-Bsymbolic", "-x", "c++", spelling_of(absolute)};
    const Product product = run("library.so", flags + prelude + source, {absolute, precompiled.file});
    Compiled compiled{product.file, {}};
    for (const fs::path input : product.inputs)
        if (!is_within(input, engine_.headers / "argand") && input.parent_path() != precompiled.file.parent_path())
            compiled.sources.push_back(input);
    return compiled;
}

}  // namespace argand::app
