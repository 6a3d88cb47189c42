#include "app/loader/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <fstream>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/archive.hpp"
#include "app/loader/game_folder.hpp"
#include "app/loader/game_library.hpp"
#include "app/loader/source.hpp"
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

constexpr const char* demo_name = "demo";

LoadedPattern to_loaded_game(game::LoadedGame game, std::string name) {
    const auto shared = std::make_shared<const game::LoadedGame>(std::move(game));
    return {.pattern = shared->stages.front().pattern, .name = std::move(name), .game = shared};
}

LoadedPattern open_game(const Compiled& compiled, const fs::path& file, std::uint64_t hash) {
    return to_loaded_game(open_game_library(compiled.library, file, hash, compiled.objects),
                          file.parent_path().filename());
}

const char* advice_on_entry(const fs::path& file) {
    if (stamp_of(file).exists() && has_word(file, "ARGAND_GAME"))
        return "it declares a game; name it game.cpp, in a folder of its own";
    return lower_case(file.filename().string()) == "game.cpp"
               ? "it declares no game; end it with ARGAND_GAME({.stages = {first_stage}});"
               : "it names no pattern; end it with ARGAND_PATTERN(task);";
}

LoadedPattern open_pattern(const fs::path& library, const fs::path& file) try {
    const GuardedLoad guarded(file.c_str());
    const auto entry = SharedLibrary(library).function<PatternEntry()>("argand_pattern");
    if (!entry) throw Error(advice_on_entry(file));
    return {.pattern = entry().run, .name = file.stem().string()};
} catch (const Fault&) {
    throw;  // It names its own line.
} catch (const Error& failure) {
    throw Error(fmt::format("{}: {}", file.string(), failure.what()));
}

LoadedPattern with_sources(LoadedPattern loaded, Snapshot snapshot, const std::string& warnings) {
    fmt::print(stderr, "{}", warnings);
    note_compiler_warnings(warnings);
    loaded.hash = snapshot.hash();
    for (const SourceFile& source : snapshot.sources) loaded.sources.push_back(source.path);
    loaded.warnings = warnings;
    loaded.snapshot = std::move(snapshot);
    return loaded;
}

LoadedPattern open_compiled(const Compiled& compiled, const fs::path& file, Snapshot snapshot) {
    LoadedPattern loaded =
        compiled.objects.empty() ? open_pattern(compiled.library, file) : open_game(compiled, file, snapshot.hash());
    loaded.library = compiled.library;
    loaded.is_draft = std::ranges::any_of(compiled.objects, &ObjectFile::is_draft);
    return with_sources(std::move(loaded), std::move(snapshot), compiled.warnings);
}

// If a file is saved meanwhile, the snapshot may not be what was compiled. A skewed clock looks like that every time.
LoadedPattern load_cpp(const fs::path& file, const std::function<Compiled(const Toolchain&)>& compile) {
    constexpr int max_attempts = 4;
    require_source(file);
    const Toolchain toolchain;
    for (int attempt = 1;; ++attempt) {
        const Compiled compiled = compile(toolchain);
        Snapshot snapshot = take_snapshot(compiled.sources);
        if (attempt < max_attempts && !compiled.is_fresh()) continue;
        snapshot.compiler = chosen_compiler();
        for (const ObjectFile& object : compiled.objects) snapshot.game_sources.push_back(object.sources.front());
        return open_compiled(compiled, file, std::move(snapshot));
    }
}

LoadedPattern load_game_folder(const fs::path& game_file, Build build) {
    return load_cpp(game_file, [&](const Toolchain& toolchain) {
        const Paths sources = scan_game_folder(game_file).sources;
        return build == Build::draft ? toolchain.draft_game(sources) : toolchain.compile_game(sources);
    });
}

LoadedPattern load_xml(const Snapshot& snapshot, const std::string& name) {
    const bulletml::Script script = bulletml::parse(snapshot.sources.front().text, name);
    std::string warnings;
    for (const std::string& warning : script.warnings()) warnings += warning + '\n';
    return with_sources({.pattern = script, .name = snapshot.file().stem().string()}, snapshot, warnings);
}

bool is_xml(const fs::path& file) { return extension_of(file) == ".xml"; }

LoadedPattern load_file(const fs::path& file) {
    if (!is_xml(file))
        return load_cpp(file, [&](const Toolchain& toolchain) { return toolchain.compile_pattern(file); });
    require_source(file);
    return load_xml(take_snapshot({fs::absolute(file)}), file.string());
}

std::string read_library(const fs::path& library) { return read_file(library, std::size_t{1} << 30); }

// Each copy has a name of its own, or else the system would hand back a library that is loaded already.
struct LibraryCopy {
    static inline std::atomic<int> copies = 0;
    fs::path file = Cache().entry("copies", 0) / fmt::format("{}-{}{}", this_process_id(), ++copies, library_extension);

    explicit LibraryCopy(std::string_view bytes) {
        fs::create_directories(file.parent_path());
        if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush))
            throw Error(file.string() + ": cannot write it; is the disk full?");
    }
    LibraryCopy(const LibraryCopy&) = delete;
    LibraryCopy& operator=(const LibraryCopy&) = delete;
    ~LibraryCopy() {
        std::error_code left_to_trimming;
        fs::remove(file, left_to_trimming);
    }
};

// The lenient way comes second, because it needs a precompiled header of its own.
Compiled compile_kept(const Cache& cache, const Compiler& compiler, const Unpacked& kept) {
    const auto compile = [&](const Toolchain& toolchain) {
        return kept.game_sources.empty() ? toolchain.compile_pattern(kept.file)
                                         : toolchain.compile_game(kept.game_sources);
    };
    try {
        return compile(Toolchain(cache, compiler));
    } catch (const CompileError&) {
        return compile(Toolchain(cache, compiler, Strictness::lenient));
    }
}

// Most replays of a game are of its sources as they still are, and the cache has all their objects. The names of its
// assets follow from the working folder.
std::optional<Compiled> compile_in_place(const Cache& cache, const Snapshot& snapshot) try {
    if (snapshot.game_sources.empty() || snapshot.working_folder != fs::current_path()) return std::nullopt;
    for (const auto& [path, text] : snapshot.sources)
        if (read_source(path) != text) return std::nullopt;
    Compiled game = Toolchain(cache, find_compiler(cache, snapshot.compiler)).compile_game(snapshot.game_sources);
    if (take_snapshot(game.sources).hash() != snapshot.hash() || !game.is_fresh()) return std::nullopt;
    return game;
} catch (const Error&) {
    return std::nullopt;
}

// It loads a copy so that static objects, which read their data files only once, are made anew.
LoadedPattern open_copy(Compiled compiled, const fs::path& file, const Snapshot& snapshot) {
    const LibraryCopy copy(read_library(compiled.library));
    compiled.library = copy.file;
    return open_compiled(compiled, file, snapshot);
}

LoadedPattern load_unpacked(const Cache& cache, const Compiler& compiler, const Unpacked& kept,
                            const Snapshot& snapshot) try {
    return open_copy(compile_kept(cache, compiler, kept), kept.file, snapshot);
} catch (const Error& failure) {
    throw PatternRefused(failure.what());
}

bool is_demo(std::string_view name) { return lower_case(name) == demo_name; }

void require_built_in(std::string_view name) {
    std::error_code missing;
    if (is_demo(name) || find_shipped(name)) return;
    if (fs::is_directory(name, missing))
        throw Error(fmt::format("{}: the folder has no game.cpp; argand new NAME --game writes a game", name));
    static_cast<void>(shipped(name));
}

LoadedPattern load_built_in(std::string_view name) {
    require_built_in(name);
    return is_demo(name) ? load_demo() : load_shipped(name);
}

}  // namespace

LoadedPattern load_pattern(std::string_view name, Build build) {
    take_over_old_cache();
    const std::optional<fs::path> game_file = game_file_of(name);
    if (!game_file && !is_cpp(name) && !is_xml(name)) return load_built_in(name);
    LoadedPattern loaded = game_file ? load_game_folder(*game_file, build) : load_file(name);
    if (loaded.snapshot) keep_recent(*loaded.snapshot);
    return loaded;
}

LoadedPattern load_shipped(std::string_view name) {
    const Shipped& found = shipped(name);
    return {.pattern = found.entry().run, .name = std::string(found.name), .hash = found.hash()};
}

const game::LoadedGame& demo() {
    static const game::LoadedGame loaded = game::load_game(demo_campaign(), [](const game::PatternRef& stage) {
        const LoadedPattern found = load_shipped(stage.name);
        return NamedPattern{{found.name, found.hash}, found.pattern};
    });
    return loaded;
}

LoadedPattern load_demo() { return to_loaded_game(demo(), demo_name); }

const game::LoadedGame* game_of(const LoadedPattern& loaded) {
    if (loaded.game) return loaded.game.get();
    const Shipped* found = loaded.snapshot ? nullptr : find_shipped(loaded.name);
    return found != nullptr && found->shelf == Shelf::stages && found->hash() == loaded.hash ? &demo() : nullptr;
}

bool is_game(std::string_view name) { return is_demo(name) || game_file_of(name); }

PatternImage image_of(const LoadedPattern& loaded, const std::string& name) {
    if (!loaded.library.empty())
        return {name, read_library(loaded.library), loaded.game ? loaded.sources.front().string() : ""};
    return {name, loaded.snapshot ? loaded.snapshot->sources.front().text : ""};
}

LoadedPattern load_image(const PatternImage& image) {
    const auto& [name, bytes, game_file] = image;
    if (!game_file.empty()) return open_game({LibraryCopy(bytes).file}, game_file, 0);
    if (is_cpp(name)) return open_pattern(LibraryCopy(bytes).file, name);
    if (is_xml(name)) return {.pattern = bulletml::parse(bytes, name), .name = fs::path(name).stem().string()};
    return load_built_in(name);
}

void require_pattern(std::string_view name) {
    if (is_game(name)) return;
    is_cpp(name) || is_xml(name) ? require_source(name) : require_built_in(name);
}

LoadedPattern load_snapshot(const Snapshot& snapshot, const std::function<void(const fs::path&)>& on_unpacked) {
    if (is_xml(snapshot.file())) return load_xml(snapshot, snapshot.file().string());
    const Cache cache;
    if (std::optional<Compiled> game = compile_in_place(cache, snapshot)) {
        on_unpacked({});
        return open_copy(std::move(*game), snapshot.file(), snapshot);
    }
    const Unpacked unpacked = unpack(snapshot, cache);
    on_unpacked(unpacked.root);
    return load_unpacked(cache, find_compiler(cache, unpacked.compiler), unpacked, snapshot);
}

}  // namespace argand::app
