#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/game/stock.hpp"
#include "argand/world/player.hpp"
#include "argand/world/setup.hpp"

namespace argand {

/// Which pattern was played. A replay holds no code.
struct PatternId {
    std::string name;
    std::uint64_t hash = 0;  ///< Of its text.

    bool operator==(const PatternId&) const = default;
};

enum class Mode : std::uint8_t {
    /// A stage is played by the shmup's rules. Any other pattern is played bare.
    game,
    /// The player only moves, and a hit is only counted, whatever the pattern: for the solver's routes.
    bare,
};

/// All that a run starts from, beside its patterns. Every stage gets the same `setup`.
struct Start {
    Setup setup{};
    Mode mode = Mode::game;
    Stock stock{};
};

/// One frame of a recording.
struct Command {
    Input input{};
    bool resume = false;  ///< Takes a continue, if the game is over.

    bool operator==(const Command&) const = default;
};

enum class Outcome : std::uint8_t { playing, game_over, cleared };

/// How a run stands, for listing a replay without running it.
struct Summary {
    Outcome outcome = Outcome::playing;
    int stage = 0;  ///< Counted from 0.
    std::int64_t score = 0;
    int continues = 0;
    std::uint64_t hits = 0;  ///< Ships lost; in a bare run, what `argand run` counts.
    std::uint64_t grazes = 0;
    std::uint64_t hash = 0;  ///< Of the state.

    bool operator==(const Summary&) const = default;
};

/// A recorded run. Make one with a Session, or with `record`.
struct Replay {
    static constexpr int version = 1;
    static constexpr int checkpoint_interval = 60;
    static constexpr int max_frames = 24 * 60 * 60 * 60;
    static constexpr int max_patterns = 256;

    std::vector<PatternId> patterns;  ///< Played one after another.
    Start start;
    std::vector<Command> commands;           ///< `commands[n - 1]` leads to frame n.
    std::vector<std::uint64_t> checkpoints;  ///< The state's hash on frames 0, 60, 120 and so on.
    Summary summary;                         ///< On the last frame.
    std::int64_t date = 0;                   ///< Seconds since 1970, for whoever saves it to fill in.

    [[nodiscard]] int last_frame() const { return static_cast<int>(commands.size()); }
    /// The buttons that lead on from a frame; none from the last.
    [[nodiscard]] std::optional<Input> input_after(int frame) const {
        return frame < last_frame() ? std::optional(commands[static_cast<std::size_t>(frame)].input) : std::nullopt;
    }
};

/// The bytes of a .replay file.
[[nodiscard]] std::string encode(const Replay& replay);
/// Throws an Error with the cause when the bytes are empty, cut, altered, too new or no replay at all.
[[nodiscard]] Replay decode_replay(std::string_view bytes);

/// As `decode_replay`, with the file's name in each Error.
[[nodiscard]] Replay read_replay(const std::filesystem::path& path);
/// Writes atomically. If the program `argand` has lately run a pattern of the replay, its copy is now kept for good.
void write_replay(const std::filesystem::path& path, const Replay& replay);

}  // namespace argand
