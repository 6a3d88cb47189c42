#include "argand/asset_files/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <locale>
#include <system_error>
#include <vector>

#include "argand/base/near_names.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/file_reading.hpp"

namespace argand {
namespace {

std::string with_slashes(std::string_view name) {
    std::string path(name);
    std::ranges::replace(path, '\\', '/');
    return path;
}

// In every alphabet, as on Windows; but only in ASCII if the name is not UTF-8.
std::string fold_case(const std::filesystem::path& name) try {
    static const std::locale unicode("C.UTF-8");
    std::u32string letters = name.u32string();
    for (char32_t& letter : letters)
        letter = static_cast<char32_t>(std::tolower(static_cast<wchar_t>(letter), unicode));
    return std::filesystem::path(letters).string();
} catch (const std::exception&) {
    return lower_case(name.string());
}

// Sorted, so that every machine makes the same choice among them.
std::vector<std::string> names_in_folder(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, failure), end; entry != end;
         entry.increment(failure))
        names.push_back(entry->path().filename().string());
    std::ranges::sort(names);
    return names;
}

// How much of a path there is on the disk.
struct PathMatch {
    std::filesystem::path found;
    std::string missing;  // The first part that is not in `found`, if there is one.
};

PathMatch match_path(const std::filesystem::path& path) {
    std::filesystem::path found;
    for (std::filesystem::path part : std::filesystem::path(with_slashes(path.string()))) {
        if (!stamp_of(found / part).exists()) {
            const std::vector<std::string> names = names_in_folder(found);
            const auto same = std::ranges::find(names, fold_case(part), fold_case);
            if (same == names.end()) return {found, part.empty() ? "/" : part.string()};
            part = *same;
        }
        found /= part;
    }
    return {found, ""};
}

// A source in a subfolder often names a file as its game's folder would. Gives what to put before the name, if
// anything.
std::string steps_up_to(const std::filesystem::path& path, const std::filesystem::path& folder) {
    constexpr int max_steps = 3;
    if (folder.empty()) return "";
    const std::filesystem::path rest = path.lexically_relative(folder);
    std::string up;
    for (int steps = 0; steps < max_steps && !rest.empty(); ++steps)
        if (up += "../"; stamp_of(folder / up / rest).exists()) return up;
    return "";
}

}  // namespace

std::string asset_path(std::string_view name, Site site) {
    return (std::filesystem::path(site.file).parent_path() / with_slashes(name)).string();
}

std::filesystem::path find_on_disk(const std::filesystem::path& path) {
    if (stamp_of(path).exists()) return path;
    const auto [found, missing] = match_path(path);
    return missing.empty() ? found : path;
}

std::string read_from_disk(const std::filesystem::path& path, std::size_t limit) try {
    return read_file(find_on_disk(path), limit);
} catch (const Error& error) {
    const auto [found, missing] = match_path(path);
    const std::vector<std::string> names = names_in_folder(found);
    if (missing.empty() || names.empty()) throw;
    if (const std::string up = steps_up_to(path, found); !up.empty())
        throw Error(fmt::format("{}; a name is relative to the file that gives it, so did you mean \"{}{}\"?",
                                error.what(), up, path.lexically_relative(found).string()));
    throw Error(fmt::format("{}; in {}, {}", error.what(), found.empty() ? "." : found.string(),
                            suggest_names(missing, names)));
}

}  // namespace argand
