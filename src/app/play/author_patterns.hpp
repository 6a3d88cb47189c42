#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "app/cli/selection.hpp"
#include "app/replay/recorder.hpp"
#include "player/shell/pattern_source.hpp"

namespace argand::app {

/// The shipped patterns, and an author's own files, which are compiled from the sources kept with each replay.
/// Make it before a pattern is loaded, since loading may read files.
class AuthorPatterns final : public PatternSource {
public:
    /// Loads the pattern that will be played live: see `load_selection`.
    [[nodiscard]] Selection load(const std::string& name, const WorldOptions& options);

    [[nodiscard]] std::unique_ptr<ReplayPlayback> open(const std::filesystem::path& file) override;
    [[nodiscard]] Replay recover(const JournalContents& journal) override;
    [[nodiscard]] std::optional<std::string> keep_sources(Replay& replay) override { return recorder_.keep(replay); }
    /// The snapshot of the pattern's sources, and then the path of each data file that it has read, with the name of
    /// its one copy among the kept sources.
    [[nodiscard]] std::vector<Attachment> attachments(std::size_t known) override;

private:
    Recorder recorder_;
    std::map<std::filesystem::path, std::string> stored_;
};

}  // namespace argand::app
