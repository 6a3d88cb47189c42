#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/replay/data_files.hpp"
#include "app/replay/differences.hpp"
#include "argand/replay/session.hpp"

namespace argand::app {

/// A replay with its patterns and their data files. Only the newest that lives may run: see AssetSource.
class ReplayPlayer {
public:
    /// For patterns that are loaded already, and are the recorded ones.
    ReplayPlayer(Session session);
    ReplayPlayer(Replay replay, std::vector<PatternMatch> matches, std::unique_ptr<DataFiles> data);

    /// As the session's, but an Error from a pattern also says why the run differs from the recording.
    void advance();
    void seek(int frame);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Replay& replay() { return session_.replay(); }
    [[nodiscard]] const std::vector<PatternMatch>& matches() const { return matches_; }
    [[nodiscard]] const DataFiles* data() const { return data_.get(); }

    /// "the run differs from the recording at frame 180: " and why, as far as is known; none so far if it does not.
    [[nodiscard]] std::optional<std::string> divergence() const;

private:
    [[nodiscard]] Session start(Replay replay) const;
    [[noreturn]] void explain(const Error& fault, std::size_t stage) const;

    std::unique_ptr<DataFiles> data_;
    std::vector<PatternMatch> matches_;
    Session session_;
};

}  // namespace argand::app
