#include "app/loader/loader.hpp"

#include <fmt/format.h>

#include <atomic>
#include <fstream>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/archive.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/text.hpp"
#include "argand/bulletml.hpp"
#include "argand/host/guard.hpp"
#include "argand/host/warnings.hpp"
#include "argand/platform/file_reading.hpp"
#include "argand/platform/library.hpp"
#include "argand/world/entry.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

PatternEntry open_library(const fs::path& library, const fs::path& file) try {
    const GuardedLoad guarded(file.c_str());
    const auto entry = SharedLibrary(library).function<PatternEntry()>("argand_pattern");
    if (!entry) throw Error("it names no pattern; end it with ARGAND_PATTERN(task);");
    return entry();
} catch (const Error& failure) {
    throw Error(fmt::format("{}: {}", file.string(), failure.what()));
}

LoadedPattern to_loaded_pattern(Pattern pattern, Snapshot snapshot, const std::string& warnings) {
    fmt::print(stderr, "{}", warnings);
    note_compiler_warnings(warnings);
    LoadedPattern loaded{std::move(pattern), snapshot.file().stem().string(), snapshot.hash(), {}, warnings, {}};
    for (const SourceFile& source : snapshot.sources) loaded.sources.push_back(source.path);
    loaded.snapshot = std::move(snapshot);
    return loaded;
}

// If a file is saved meanwhile, the snapshot may not be what was compiled. A skewed clock looks like that every time.
LoadedPattern load_cpp(const fs::path& file) {
    constexpr int max_attempts = 4;
    require_source(file);
    const Toolchain toolchain;
    for (int attempt = 1;; ++attempt) {
        const Compiled compiled = toolchain.compile_pattern(file);
        Snapshot snapshot = take_snapshot(compiled.sources);
        if (attempt < max_attempts && !is_fresh(compiled.library)) continue;
        snapshot.compiler = chosen_compiler();
        LoadedPattern loaded =
            to_loaded_pattern(open_library(compiled.library, file).run, std::move(snapshot), compiled.warnings);
        loaded.library = compiled.library;
        return loaded;
    }
}

LoadedPattern load_xml(const Snapshot& snapshot, const std::string& name) {
    const bulletml::Script script = bulletml::parse(snapshot.sources.front().text, name);
    std::string warnings;
    for (const std::string& warning : script.warnings()) warnings += warning + '\n';
    return to_loaded_pattern(script, snapshot, warnings);
}

bool is_xml(const fs::path& file) { return extension_of(file) == ".xml"; }

LoadedPattern load_file(const fs::path& file) {
    if (!is_xml(file)) return load_cpp(file);
    require_source(file);
    return load_xml(take_snapshot({fs::absolute(file)}), file.string());
}

std::string read_library(const fs::path& library) { return read_file(library, std::size_t{1} << 30); }

// Each copy has a name of its own, or else the system would hand back a library that is loaded already.
PatternEntry open_library_copy(std::string_view library, const fs::path& file) {
    static std::atomic<int> copies = 0;
    const fs::path folder = Cache().entry("copies", 0);
    const fs::path copy = folder / fmt::format("{}-{}{}", this_process_id(), ++copies, library_extension);
    fs::create_directories(folder);
    if (!(std::ofstream(copy, std::ios::binary) << library << std::flush))
        throw Error(copy.string() + ": cannot write it; is the disk full?");
    const PatternEntry entry = open_library(copy, file);
    fs::remove(copy);
    return entry;
}

// The lenient way comes second, because it needs a precompiled header of its own.
Compiled compile_kept(const Cache& cache, const Compiler& compiler, const fs::path& file) try {
    return Toolchain(cache, compiler).compile_pattern(file);
} catch (const CompileError&) {
    return Toolchain(cache, compiler, Strictness::lenient).compile_pattern(file);
}

// It loads a copy so that static objects, which read their data files only once, are made anew.
LoadedPattern load_unpacked(const Cache& cache, const Compiler& compiler, const fs::path& file,
                            const Snapshot& snapshot) try {
    const Compiled compiled = compile_kept(cache, compiler, file);
    return to_loaded_pattern(open_library_copy(read_library(compiled.library), file).run, snapshot, compiled.warnings);
} catch (const Error& failure) {
    throw PatternRefused(failure.what());
}

LoadedPattern load_shipped(const Shipped& shipped) {
    return {.pattern = shipped.entry().run, .name = std::string(shipped.name), .hash = shipped.hash()};
}

}  // namespace

LoadedPattern load_pattern(std::string_view name) {
    take_over_old_cache();
    if (!is_cpp(name) && !is_xml(name)) return load_shipped(shipped(name));
    LoadedPattern loaded = load_file(name);
    if (loaded.snapshot) keep_recent(*loaded.snapshot);
    return loaded;
}

PatternImage image_of(const LoadedPattern& loaded, const std::string& name) {
    if (is_cpp(name)) return {name, read_library(loaded.library)};
    return {name, loaded.snapshot ? loaded.snapshot->sources.front().text : ""};
}

LoadedPattern load_image(const PatternImage& image) {
    const auto& [name, bytes] = image;
    if (!is_cpp(name) && !is_xml(name)) return load_shipped(shipped(name));
    return {.pattern = is_cpp(name) ? Pattern(open_library_copy(bytes, name).run) : bulletml::parse(bytes, name),
            .name = fs::path(name).stem().string()};
}

void require_pattern(std::string_view name) {
    if (is_cpp(name) || is_xml(name)) return require_source(name);
    static_cast<void>(shipped(name));
}

LoadedPattern load_snapshot(const Snapshot& snapshot, const std::function<void(const fs::path&)>& on_unpacked) {
    if (is_xml(snapshot.file())) return load_xml(snapshot, snapshot.file().string());
    const Cache cache;
    const Unpacked unpacked = unpack(snapshot, cache);
    on_unpacked(unpacked.root);
    return load_unpacked(cache, find_compiler(cache, unpacked.compiler), unpacked.file, snapshot);
}

}  // namespace argand::app
