#include "app/loader/source.hpp"

#include <algorithm>

#include "argand/analysis/tokens.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;

std::string read_source(const fs::path& file) { return read_file(file, 64 << 20); }

bool has_word(const fs::path& source, std::string_view word) {
    const std::string text = read_source(source);
    return std::ranges::any_of(tokens_of(text), [&](const Token& token) { return token == word; });
}

fs::path real_place_of(const fs::path& file) {
    return fs::canonical(fs::absolute(file).parent_path()) / file.filename();
}

std::vector<fs::path> visible_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(folder, missing))
        if (!file.filename().native().starts_with('.')) files.push_back(file);
    return files;
}

bool is_within(const fs::path& file, const fs::path& folder) {
    return file.native().starts_with(folder.native() + '/');
}

std::string spelling_of(const fs::path& absolute) {
    const std::string here = fs::current_path().string();
    std::string name = is_within(absolute, here) ? absolute.string().substr(here.size() + 1) : absolute.string();
    return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

}  // namespace argand::app
