#include "app/loader/stamp.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

namespace argand::app {

std::string to_text(const Stamp& stamp) { return fmt::format("{}.{}.{}", stamp.inode, stamp.size, stamp.changed); }

Stamp stamp_of(const char* file) {
    struct stat status {};
    if (stat(file, &status) != 0) return {};
    return {status.st_ino, status.st_size, status.st_ctim.tv_sec * 1'000'000'000LL + status.st_ctim.tv_nsec};
}

}  // namespace argand::app
