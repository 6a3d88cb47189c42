#include "argand/replay/kept_sources.hpp"

#include <fmt/format.h>

#include "argand/base/digest.hpp"
#include "argand/base/error.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/folders.hpp"

namespace argand::kept_sources {
namespace fs = std::filesystem;

fs::path folder() {
    const fs::path data = user_data_folder();
    if (data.empty())
        throw Error("there is no place for your data; set XDG_DATA_HOME to a folder that you can write to");
    return data / "sources";
}

fs::path recent_file(std::uint64_t hash) { return folder() / fmt::format("recent/{:016x}", hash); }

fs::path permanent_folder(std::uint64_t hash) { return folder() / fmt::format("patterns/{:016x}", hash); }

void write(const fs::path& file, std::string_view bytes) {
    std::error_code reported_by_the_write;
    if (fs::create_directories(folder(), reported_by_the_write))
        fs::permissions(folder(), fs::perms::owner_all, reported_by_the_write);
    fs::create_directories(file.parent_path(), reported_by_the_write);
    update_file(file, bytes);
}

std::string name_for(std::string_view bytes) { return fmt::format("{:016x}", Digest().add(bytes).value()); }

std::string add(const fs::path& to_folder, std::string_view bytes) {
    std::string name = name_for(bytes);
    write(to_folder / name, bytes);
    return name;
}

void retain(const Replay& replay) try {
    for (const PatternId& pattern : replay.patterns)
        if (const fs::path recent = recent_file(pattern.hash); fs::exists(recent))
            add(permanent_folder(pattern.hash), read_file(recent, max_bytes));
} catch (const std::runtime_error&) {
    // The replay itself is written, and most programs that call this have no such folder.
}

}  // namespace argand::kept_sources
