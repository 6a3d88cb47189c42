#pragma once

#include <filesystem>
#include <memory>

#include "argand/game/loaded_game.hpp"
#include "player/shell/playback.hpp"
#include "player/store/journal.hpp"

namespace argand::app {

/// Finds the code for a recorded run, which holds only the names and hashes of its patterns. This is all that the
/// player needs from the program around it.
class PatternSource {
public:
    virtual ~PatternSource() = default;

    /// A replay that cannot be played is an Error that names the file.
    [[nodiscard]] virtual std::unique_ptr<ReplayPlayback> open(const std::filesystem::path& file) = 0;
    /// Runs a journal's commands again, and returns the replay, ready to save. A failure is an Error.
    [[nodiscard]] virtual Replay recover(const JournalContents& journal) = 0;

    /// Called before a live run's replay is saved, to keep what `open` will need. Returns a notice if it cannot.
    [[nodiscard]] virtual std::optional<std::string> keep_sources(Replay&) { return std::nullopt; }
    /// What `recover` will need beside the commands: a list that only grows, without its first `known` entries.
    /// Called on every frame of a live run.
    [[nodiscard]] virtual std::vector<Attachment> attachments(std::size_t /*known*/) { return {}; }
};

/// The patterns of one game that is linked into the program.
class BuiltInPatterns final : public PatternSource {
public:
    explicit BuiltInPatterns(game::LoadedGame game = {}) : game_(std::move(game)) {}

    [[nodiscard]] std::unique_ptr<ReplayPlayback> open(const std::filesystem::path& file) override;
    [[nodiscard]] Replay recover(const JournalContents& journal) override;

private:
    [[nodiscard]] std::vector<NamedPattern> patterns_of(const Replay& replay) const;
    [[nodiscard]] RuleSet rules_of(const Replay& replay) const;

    game::LoadedGame game_;
};

/// The replay of a journal, dated now. `patterns` stand for those of its opening.
[[nodiscard]] Replay run_again(const JournalContents& journal, std::vector<NamedPattern> patterns, RuleSet rules);

}  // namespace argand::app
