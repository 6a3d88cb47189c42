#include "argand/platform/file_reading.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>

#include "argand/platform/failure.hpp"

namespace argand {

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) throw system_failure(path, "read", failure.value());
    if (size > limit) throw Error(fmt::format("{}: it has {} bytes, and the limit is {}", path.string(), size, limit));
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) throw system_failure(path, "read");
    return bytes;
}

FileStamp stamp_of(const char* path) {
    struct stat status{};
    if (stat(path, &status) != 0) return {};
    return {status.st_ino, static_cast<std::uintmax_t>(status.st_size),
            std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

FileStamp stamp_of(const std::filesystem::path& path) { return stamp_of(path.c_str()); }

}  // namespace argand
