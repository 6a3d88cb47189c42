#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/replay/data_files.hpp"
#include "app/replay/differences.hpp"
#include "argand/replay/session.hpp"
#include "player/shell/playback.hpp"

namespace argand::app {

/// A replay with its patterns and their data files. Only the newest that lives may run: see AssetSource.
class ReplayPlayer final : public ReplayPlayback {
public:
    ReplayPlayer(const Replay& replay, std::vector<PatternMatch> matches, std::unique_ptr<DataFiles> data);

    /// As the session's, but an Error from a pattern also says why the run differs from the recording.
    void advance() override;
    void seek(int frame) override;

    [[nodiscard]] const Session& session() const override { return session_; }
    [[nodiscard]] const Replay& replay() override { return session_.replay(); }
    [[nodiscard]] const std::vector<PatternMatch>& matches() const { return matches_; }
    /// The game of which it is a replay, or null.
    [[nodiscard]] const game::LoadedGame* game() const { return game_of(matches_.front().loaded); }
    [[nodiscard]] const DataFiles* data() const { return data_.get(); }

    [[nodiscard]] bool has_changed() const override;
    [[nodiscard]] std::optional<std::string> divergence() const override;

private:
    [[nodiscard]] Session start(const RuleSet& rules, const Replay& replay) const;
    [[noreturn]] void explain(const Error& fault, std::size_t stage) const;

    std::unique_ptr<DataFiles> data_;
    std::vector<PatternMatch> matches_;
    Session session_;
};

}  // namespace argand::app
