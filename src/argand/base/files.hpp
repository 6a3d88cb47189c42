#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace argand {

/// The bytes of a regular file of at most `limit` bytes. Otherwise throws an Error with the path and the cause.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Tells one version of a file from the next without reading it. It is all zero for a missing file.
struct FileStamp {
    std::uintmax_t inode = 0;
    std::uintmax_t size = 0;
    std::chrono::nanoseconds changed{};  ///< Since 1970. Unlike the time of writing, no program can set it back.

    bool operator==(const FileStamp&) const = default;
};
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& path);

/// A new, empty, hidden file beside `destination`, that takes its place on `commit()`. Until then the destination is
/// untouched. A draft that is never committed is removed; if its program is killed, by the next draft in that folder.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path destination);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    /// The name is used again, so hand another program an open file, lest it outlive us and write to a later draft.
    [[nodiscard]] const std::filesystem::path& path() const { return draft_; }
    void append(std::string_view bytes);
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
};

/// Replaces `path` atomically: a kill or a full disk leaves the old file whole.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// As `write_file`, but leaves a file that has these bytes untouched.
void update_file(const std::filesystem::path& path, std::string_view bytes);

/// Argand's folder within the one that an XDG variable names, or within `in_home` if that is not an absolute path.
/// It is empty if there is no home folder either.
[[nodiscard]] std::filesystem::path xdg_folder(const char* variable, const char* in_home);

}  // namespace argand
