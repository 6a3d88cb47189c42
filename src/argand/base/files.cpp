#include "argand/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "argand/base/error.hpp"

namespace argand {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(const fs::path& path, const char* action, int code) {
    throw Error(fmt::format("{}: cannot {} it: {}", path.string(), action, std::generic_category().message(code)));
}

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

bool is_named(int descriptor, const fs::path& path) {
    struct stat opened {
    }, named{};
    return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 && S_ISREG(named.st_mode) &&
           opened.st_ino == named.st_ino;
}

void remove_if_abandoned(const fs::path& draft) {
    const int descriptor = open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, draft)) unlink(draft.c_str());
    close(descriptor);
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

// -1 if the name is taken, or if another program took the new file for an abandoned one before it was locked.
int create_draft(const fs::path& draft, const fs::path& destination) {
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0 && errno != EEXIST) fail(destination, "write", errno);
    if (descriptor < 0) return -1;
    // Where a file system has no locks, nobody can get one, and so no draft is ever taken for abandoned.
    const bool contested = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!contested && is_named(descriptor, draft)) return descriptor;
    close(descriptor);
    return -1;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) fail(path, "read", failure.value());
    if (size > limit) throw Error(fmt::format("{}: it has {} bytes, and the limit is {}", path.string(), size, limit));
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) fail(path, "read", errno);
    return bytes;
}

FileStamp stamp_of(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return {};
    return {status.st_ino, static_cast<std::uintmax_t>(status.st_size),
            std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

DraftFile::DraftFile(fs::path destination) : destination_(std::move(destination)) {
    destination_ = behind_links(destination_);
    std::error_code ignored;
    const fs::file_status old = fs::status(destination_, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw Error(fmt::format("{}: cannot write it: it is not a regular file", destination_.string()));
    remove_abandoned_drafts(destination_);
    for (int number = 0; descriptor_ < 0; ++number) {
        draft_ = draft_path(destination_, number);
        descriptor_ = create_draft(draft_, destination_);
    }
    if (fs::exists(old)) fs::permissions(draft_, old.permissions() | fs::perms::owner_write, ignored);
}

DraftFile::~DraftFile() {
    if (!draft_.empty()) unlink(draft_.c_str());  // While the lock still makes the name ours.
    close(descriptor_);
}

void DraftFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail(destination_, "write", errno);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void DraftFile::commit() {
    if (fsync(descriptor_) != 0 || rename(draft_.c_str(), destination_.c_str()) != 0)
        fail(destination_, "write", errno);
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

fs::path xdg_folder(const char* variable, const char* in_home) {
    const char* named = std::getenv(variable);
    if (named && fs::path(named).is_absolute()) return fs::path(named) / "argand";
    const char* home = std::getenv("HOME");
    return home && *home ? fs::absolute(home) / in_home / "argand" : fs::path();
}

}  // namespace argand
