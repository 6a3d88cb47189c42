#include "argand/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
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
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
        draft_ = destination_.parent_path() /
                 fmt::format(".argand-{}-{}{}", getpid(), attempt, destination_.extension().string());
        descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor_ < 0 && errno != EEXIST) fail(destination_, "write", errno);
    }
    if (fs::exists(old)) fs::permissions(draft_, old.permissions() | fs::perms::owner_write, ignored);
}

DraftFile::~DraftFile() {
    close(descriptor_);
    if (!draft_.empty()) unlink(draft_.c_str());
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

}  // namespace argand
