#include "app/loader/loader.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <memory>

#include "app/catalogue/catalogue.hpp"
#include "app/cli/text.hpp"
#include "app/loader/archive.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/files.hpp"
#include "argand/bulletml.hpp"
#include "argand/host/guard.hpp"
#include "argand/world/entry.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

// "…/library.so: undefined symbol: _Z5petalv" becomes "petal() is used but not defined".
std::string explain(const std::string& loader_message) {
    constexpr std::string_view undefined = "undefined symbol: ";
    const std::size_t at = loader_message.find(undefined);
    if (at == std::string::npos) return loader_message;
    const std::string symbol = loader_message.substr(at + undefined.size());
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return fmt::format("{} is used but not defined", name ? name.get() : symbol);
}

PatternEntry open_library(const fs::path& library, const fs::path& file) {
    const GuardedLoad guarded(file.c_str());
    void* handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle) throw Error(fmt::format("{}: {}", file.string(), explain(dlerror())));
    void* entry = dlsym(handle, "argand_pattern");
    if (!entry) throw Error(fmt::format("{}: it names no pattern; end it with ARGAND_PATTERN(task);", file.string()));
    return reinterpret_cast<PatternEntry (*)()>(entry)();
}

LoadedPattern load_cpp(const fs::path& file) {
    require_source(file);
    const Compiled compiled = Toolchain().compile_pattern(file);
    return {.pattern = open_library(compiled.library, file).run,
            .sources = compiled.sources,
            .warnings = compiled.warnings};
}

LoadedPattern load_xml(const fs::path& file) {
    const bulletml::Script script = bulletml::load(file.string());
    LoadedPattern loaded{.pattern = script, .sources = {fs::absolute(file)}};
    for (const std::string& warning : script.warnings()) loaded.warnings += warning + '\n';
    return loaded;
}

bool is_xml(const fs::path& file) { return extension_of(file) == ".xml"; }

LoadedPattern load_file(const fs::path& file) {
    LoadedPattern loaded = is_xml(file) ? load_xml(file) : load_cpp(file);
    fmt::print(stderr, "{}", loaded.warnings);
    loaded.name = file.stem().string();
    loaded.hash = hash_of_sources(loaded.sources);
    return loaded;
}

LoadedPattern load_shipped(const Shipped& shipped) {
    return {.pattern = shipped.entry().run, .name = std::string(shipped.name), .hash = shipped.hash()};
}

}  // namespace

LoadedPattern load_pattern(std::string_view name) {
    if (!is_cpp(name) && !is_xml(name)) return load_shipped(shipped(name));
    LoadedPattern loaded = load_file(name);
    archive_sources(loaded.hash, loaded.sources);
    return loaded;
}

void require_pattern(std::string_view name) {
    if (is_cpp(name) || is_xml(name)) return require_source(name);
    static_cast<void>(shipped(name));
}

std::optional<LoadedPattern> find_pattern(std::uint64_t hash) {
    for (const Shipped& shipped : catalogue())
        if (shipped.hash() == hash) return load_shipped(shipped);
    const std::optional<fs::path> file = archived_file(hash);
    return file ? std::optional(load_file(*file)) : std::nullopt;
}

}  // namespace argand::app
