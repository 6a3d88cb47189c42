#include "argand/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "argand/platform/failure.hpp"

namespace argand {
namespace fs = std::filesystem;
namespace {

// Renaming onto a link would replace the link, not the file that the user means.
fs::path behind_links(const fs::path& path) {
    std::error_code failure;
    const fs::path real = fs::canonical(path, failure);
    return !failure && fs::is_symlink(path, failure) ? real : path;
}

// A folder's drafts take the lowest free numbers, so they can be found without listing it. Each is locked by its maker,
// and the system lets go of the lock however that program ends.
fs::path draft_path(const fs::path& destination, int number) {
    return destination.parent_path() / fmt::format(".argand-draft-{}", number);
}

bool is_named(const Handle& file, const fs::path& path) {
    struct stat opened{};
    struct stat named{};
    return fstat(file.native(), &opened) == 0 && lstat(path.c_str(), &named) == 0 && S_ISREG(named.st_mode) &&
           opened.st_ino == named.st_ino;
}

void remove_if_abandoned(const fs::path& draft) {
    const Handle file(open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (file && flock(file.native(), LOCK_EX | LOCK_NB) == 0 && is_named(file, draft)) unlink(draft.c_str());
}

// Programs that ran side by side and finished leave gaps in the numbers.
void remove_abandoned_drafts(const fs::path& destination) {
    constexpr int widest_gap = 32;
    for (int number = 0, last_found = 0; number <= last_found + widest_gap; ++number) {
        const fs::path draft = draft_path(destination, number);
        std::error_code ignored;
        if (!fs::is_regular_file(draft, ignored)) continue;
        last_found = number;
        remove_if_abandoned(draft);
    }
}

// Nothing if the name is taken, or if another program took the new file for an abandoned one before it was locked.
Handle create_locked(const fs::path& path, const fs::path& name_in_errors) {
    Handle file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file && errno != EEXIST) throw system_failure(name_in_errors, "write");
    // Where a file system has no locks, nobody can get one, and so no file is ever taken for abandoned.
    const bool contested = file && flock(file.native(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    return !contested && is_named(file, path) ? std::move(file) : Handle();
}

void write_all(const Handle& file, std::string_view bytes, const fs::path& name_in_errors) {
    while (!bytes.empty()) {
        const ssize_t written = write(file.native(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw system_failure(name_in_errors, "write");
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace

DraftFile::DraftFile(fs::path destination) : destination_(std::move(destination)) {
    destination_ = behind_links(destination_);
    std::error_code ignored;
    const fs::file_status old = fs::status(destination_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw Error(fmt::format("{}: cannot write it: it is not a regular file", destination_.string()));
    remove_abandoned_drafts(destination_);
    for (int number = 0; !file_; ++number) {
        draft_ = draft_path(destination_, number);
        file_ = create_locked(draft_, destination_);
    }
    if (fs::exists(old)) fs::permissions(draft_, old.permissions() | fs::perms::owner_write, ignored);
}

DraftFile::~DraftFile() {
    if (!draft_.empty()) unlink(draft_.c_str());  // While the lock still makes the name ours.
}

void DraftFile::append(std::string_view bytes) { write_all(file_, bytes, destination_); }

void DraftFile::commit() {
    if (fsync(file_.native()) != 0 || rename(draft_.c_str(), destination_.c_str()) != 0)
        throw system_failure(destination_, "write");
    draft_.clear();
}

void write_file(const fs::path& path, std::string_view bytes) {
    DraftFile draft(path);
    draft.append(bytes);
    draft.commit();
}

void update_file(const fs::path& path, std::string_view bytes) {
    std::error_code missing;
    if (fs::file_size(path, missing) != bytes.size() || read_file(path, bytes.size()) != bytes) write_file(path, bytes);
}

AppendFile::AppendFile(fs::path path) : path_(std::move(path)), file_(create_locked(path_, path_)) {
    if (!file_) throw system_failure(path_, "write", EEXIST);
}

void AppendFile::append(std::string_view bytes) { write_all(file_, bytes, path_); }

bool touch(const fs::path& path) { return utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0; }

}  // namespace argand
