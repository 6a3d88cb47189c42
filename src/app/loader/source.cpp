#include "app/loader/source.hpp"

#include "argand/base/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;

std::string read_source(const fs::path& file) { return read_file(file, 64 << 20); }

bool is_within(const fs::path& file, const fs::path& folder) {
    return file.native().starts_with(folder.native() + '/');
}

std::string spelling_of(const fs::path& absolute) {
    const std::string here = fs::current_path().string();
    std::string name = is_within(absolute, here) ? absolute.string().substr(here.size() + 1) : absolute.string();
    return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

}  // namespace argand::app
