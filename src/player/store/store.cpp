#include "player/store/store.hpp"

#include <SDL_filesystem.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "argand/base/error.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/folders.hpp"
#include "argand/platform/locks.hpp"
#include "player/store/formats.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* scores_name = "scores.toml";
constexpr const char* window_sizes_name = "windows.toml";

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(file, ignored));
}

fs::path unused(const fs::path& folder, const std::string& stem, std::string_view extension) {
    fs::path file = folder / fmt::format("{}{}", stem, extension);
    for (int n = 2; is_there(file); ++n) file = folder / fmt::format("{}_{}{}", stem, n, extension);
    return file;
}

std::string safe_in_file_name(std::string_view title) {
    std::string safe(title.substr(0, 60));
    for (char& c : safe) c = SDL_isalnum(static_cast<unsigned char>(c)) ? static_cast<char>(SDL_tolower(c)) : '-';
    return safe;
}

}  // namespace

fs::path user_folder() {
    drop_relative_folder_variables();
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "argand"), SDL_free);
    return folder ? fs::absolute(folder.get()) : fs::path();
}

Store::Store(fs::path folder) : folder_(std::move(folder)) {
    if (folder_.empty()) notices_.emplace_back("Your user folder cannot be made, so nothing will be saved.");
    const FileLock lock = lock_folder(folder_);  // Loading may rename a damaged file.
    load(settings_name, settings_, parse_settings);
    load(scores_name, scores_, parse_scores);
    load(window_sizes_name, window_sizes_, parse_window_sizes);
}

// Returns whether the file may now be written.
template <class Value>
bool Store::load(const char* name, Value& value, Value (*parse)(std::string_view)) {
    if (folder_.empty()) return false;
    const fs::path file = folder_ / name;
    try {
        if (is_there(file)) value = parse(read_file(file, store_file_limit));
        return true;
    } catch (const Error& damage) {
        return keep_aside(file, damage.what());
    }
}

bool Store::keep_aside(const fs::path& file, std::string_view cause) {
    const fs::path aside = unused(folder_, file.filename(), ".damaged");
    std::error_code failure;
    fs::rename(file, aside, failure);
    const std::string fate =
        failure ? "It is left as it is, and nothing will be saved to it" : "It is kept as " + aside.filename().string();
    notices_.push_back(fmt::format("{} cannot be used: {}. {}.", file.string(), cause, fate));
    return !failure;
}

bool Store::write(const fs::path& file, std::string_view bytes) try {
    std::error_code reported_by_the_write;
    fs::create_directories(file.parent_path(), reported_by_the_write);
    write_file(file, bytes);
    return true;
} catch (const Error& failure) {
    notices_.emplace_back(failure.what());
    return false;
}

void Store::save(const Settings& settings) {
    const FileLock lock = lock_folder(folder_);
    Settings stored = settings_;
    if (load(settings_name, stored, parse_settings))
        write(folder_ / settings_name, to_text(with_changes(stored, settings_, settings)));
    settings_ = settings;
}

void Store::save(WindowSizes::Which window, WindowSize size) {
    const FileLock lock = lock_folder(folder_);
    const bool writable = load(window_sizes_name, window_sizes_, parse_window_sizes);
    window_sizes_.*window = size;
    if (writable) write(folder_ / window_sizes_name, to_text(window_sizes_));
}

std::optional<int> Store::save(const Score& score) {
    const FileLock lock = lock_folder(folder_);
    const bool writable = load(scores_name, scores_, parse_scores);
    const std::optional<int> place = scores_.add(score);
    if (writable && place) write(folder_ / scores_name, to_text(scores_));
    return place;
}

std::optional<fs::path> Store::save_replay(std::string_view title, std::string_view bytes) {
    if (folder_.empty()) return {};
    const FileLock lock = lock_folder(folder_);
    const fs::path file = unused(replay_folder(), local_time("%Y-%m-%d_%H%M%S_") + safe_in_file_name(title), ".replay");
    return write(file, bytes) ? std::optional(file) : std::nullopt;
}

std::vector<fs::path> Store::replays() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_.empty() ? "" : replay_folder(), ignored)) {
        const bool draft = entry.path().filename().string().starts_with('.');
        if (!draft && extension_of(entry.path()) == ".replay")
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

}  // namespace argand::app
