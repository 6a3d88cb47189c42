#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/loader/pattern_image.hpp"
#include "app/loader/snapshot.hpp"
#include "argand/game/loaded_game.hpp"
#include "argand/world/world.hpp"

namespace argand::app {

/// A pattern that is ready to run. Its code stays loaded for as long as the process lives.
struct LoadedPattern {
    Pattern pattern;
    std::string name;                            ///< The shipped name, or the file's name without its extension.
    std::uint64_t hash = 0;                      ///< Of its text, and of that of its own headers.
    std::vector<std::filesystem::path> sources;  ///< The file and then those headers; none for a shipped pattern.
    std::string warnings;  ///< The compiler's or the BulletML reader's lines. Loading has printed them to stderr.
    std::optional<Snapshot> snapshot;  ///< The sources as they were compiled; none for a shipped pattern.
    std::filesystem::path library;     ///< Where the cache has a .cpp file's code, until that is compiled again.
    /// Of a game's folder, or of the demo. The pattern is its first stage, and the sources are all of its.
    std::shared_ptr<const game::LoadedGame> game{};
    bool is_draft = false;  ///< Some of it is not optimised.
};

/// A draft of a game compiles in less than half the time, and gives the same runs more slowly.
enum class Build { optimised, draft };

/// `name` is P of the command line: a shipped pattern's name, a .cpp file or a BulletML .xml file, in any letter case;
/// or a game: its folder, its game.cpp, or "demo". A .cpp file is compiled unless the cache has it. Bad input is an
/// Error.
[[nodiscard]] LoadedPattern load_pattern(std::string_view name, Build build = Build::optimised);

/// Whatever the working folder holds.
[[nodiscard]] LoadedPattern load_shipped(std::string_view name);

/// The game that is built into the program.
[[nodiscard]] const game::LoadedGame& demo();
[[nodiscard]] LoadedPattern load_demo();

/// The game that it is; or the demo, if it is a stage of that; or null.
[[nodiscard]] const game::LoadedGame* game_of(const LoadedPattern& loaded);

/// Whether P is a game.
[[nodiscard]] bool is_game(std::string_view name);

/// Throws load_pattern's Error if there is no such name or file, but compiles nothing.
void require_pattern(std::string_view name);

/// `loaded` has just come from `load_pattern(name)`.
[[nodiscard]] PatternImage image_of(const LoadedPattern& loaded, const std::string& name);

/// The result has only its pattern and its name.
[[nodiscard]] LoadedPattern load_image(const PatternImage& image);

/// A kept text does not compile, or does not load. The message says why.
class PatternRefused : public Error {
public:
    using Error::Error;
};

/// Loads a pattern as it once was. Before any of its code runs, `on_unpacked` is told the root of its sources' copies,
/// which is empty if the originals serve.
[[nodiscard]] LoadedPattern load_snapshot(const Snapshot& snapshot,
                                          const std::function<void(const std::filesystem::path&)>& on_unpacked);

}  // namespace argand::app
