#pragma once

#include <filesystem>
#include <string_view>

#include "argand/platform/file_reading.hpp"
#include "argand/platform/handle.hpp"

// Writing files. A failure is an Error with the path and the cause.
namespace argand {

/// A new, empty, hidden file beside `destination`, that takes its place on `commit()`. Until then the destination is
/// untouched. A draft that is never committed is removed; if its program is killed, by the next draft in that folder.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path destination);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    /// The name is used again, so give another program an InheritedFile, lest it outlive us and spoil a later draft.
    [[nodiscard]] const std::filesystem::path& path() const { return draft_; }
    void append(std::string_view bytes);
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path draft_;
    Handle file_;
};

/// Replaces `path` atomically: a kill or a full disk leaves the old file whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// As `write_file`, but leaves a file that has these bytes untouched.
void update_file(const std::filesystem::path& path, std::string_view bytes);

/// A new file that only grows, and that stays when this object goes. It is locked while this object lives, so
/// `try_lock` tells a file that was left behind from one that is still being written.
class AppendFile {
public:
    /// A name that is taken is an Error.
    explicit AppendFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Nothing is buffered: once this returns, the bytes outlive any crash or kill of the program.
    void append(std::string_view bytes);

private:
    std::filesystem::path path_;
    Handle file_;
};

/// Sets the time of the last write of a file or a folder to now. False if it cannot, as when there is none.
bool touch(const std::filesystem::path& path);

}  // namespace argand
