#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
    /// The session's rules apply.
    game,
    /// The player only moves, and a hit is only counted, whatever the pattern: for the solver's routes.
    bare,
};

/// What a game's rules carry from one stage to the next, such as lives and a score.
using CarriedState = std::vector<std::int64_t>;

/// The name of the rules of every replay of format 1.
inline constexpr const char* default_rules_name = "shmup";

/// All that a run starts from, beside its patterns and its rules. Every stage gets the same `setup`.
struct Start {
    Setup setup = Setup();
    Mode mode = Mode::game;
    CarriedState state{};  ///< What the first stage's rules are made from. Empty for a new game.
};

/// One frame of a recording.
struct Command {
    Input input{};
    bool resume = false;  ///< Takes a continue, if the game is over.

    bool operator==(const Command&) const = default;
};

/// A command as a file holds it. From the lowest bit: left, right, up, down, focus, fire, bomb and continue.
[[nodiscard]] std::uint8_t to_byte(Command command);
[[nodiscard]] Command to_command(std::uint8_t byte);

enum class Outcome : std::uint8_t { playing, game_over, cleared };

/// How a run stands, for listing a replay without running it.
struct Summary {
    Outcome outcome = Outcome::playing;
    int stage = 0;  ///< Counted from 0.
    std::int64_t score = 0;
    int continues = 0;
    std::uint64_t hits = 0;  ///< As the rules count them; in a bare run, what `argand run` counts.
    std::uint64_t grazes = 0;
    std::uint64_t hash = 0;  ///< Of the state.

    bool operator==(const Summary&) const = default;
};

/// A recorded run. Make one with a Session, or with `record`.
struct Replay {
    static constexpr int version = 2;  ///< The newest format. A file has the oldest that can hold its run.
    static constexpr int checkpoint_interval = 60;
    static constexpr int max_frames = 24 * 60 * 60 * 60;
    static constexpr int max_patterns = 256;

    std::vector<PatternId> patterns;  ///< Played one after another.
    Start start;
    std::vector<Command> commands;           ///< `commands[n - 1]` leads to frame n.
    std::vector<std::uint64_t> checkpoints;  ///< The state's hash on frames 0, 60, 120 and so on.
    Summary summary;                         ///< On the last frame.
    std::int64_t date = 0;                   ///< Seconds since 1970, for whoever saves it to fill in.
    std::string rules = default_rules_name;  ///< The name of the RuleSet that it was played by.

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
