#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/platform/files.hpp"
#include "argand/replay/replay.hpp"

namespace argand::app {

/// Named bytes that a journal carries for a PatternSource, such as a pattern's text or a file that it has read.
struct Attachment {
    std::string name;
    std::string bytes;

    bool operator==(const Attachment&) const = default;
};

/// The inputs of a live run, appended to a file as they are played, so that the run can be saved however its program
/// ends. The file is locked while this lives, and stays unless it is removed. A failure to write is an Error.
class Journal {
public:
    static constexpr const char* extension = ".journal";
    static constexpr std::size_t max_bytes = std::size_t{1} << 30;

    /// Makes a new file in `folder`. `opening` is the run's replay on frame 0.
    Journal(const std::filesystem::path& folder, std::string_view title, const Replay& opening);

    /// Call once the frame has run, so that the journal ends before a crash.
    void append(Command command);
    void append(const Attachment& attachment);
    /// Call once the run's replay is saved.
    void remove();

private:
    void write(std::string_view bytes);

    AppendFile file_;
    bool torn_ = false;  ///< A write has failed. Nothing after half a record could be read, so no more is written.
};

struct JournalContents {
    std::string title;
    Replay opening;
    std::vector<Attachment> attachments{};
    std::vector<Command> commands{};
};

/// Reads up to the first record that is not whole. None if that leaves no frame. Another kind of file is an Error.
[[nodiscard]] std::optional<JournalContents> parse_journal(std::string_view bytes);

}  // namespace argand::app
