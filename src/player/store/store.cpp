#include "player/store/store.hpp"

#include <SDL_filesystem.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <type_traits>

#include "argand/base/error.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/folders.hpp"
#include "argand/platform/locks.hpp"
#include "player/store/file_names.hpp"
#include "player/store/formats.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* history_name = "history.toml";
constexpr const char* games_name = "games";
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

// A file for each table, so that scores.toml stays as 0.1.0 reads it.
std::string scores_name(const ScoreTable& table) {
    return fmt::format("scores{}{}.toml", table.ship.empty() ? "" : '-' + unique_file_name(table.ship),
                       table.extra ? "-extra" : "");
}

}  // namespace

fs::path user_folder() {
    drop_relative_folder_variables();
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "argand"), SDL_free);
    return folder ? fs::absolute(folder.get()) : fs::path();
}

std::string save_folder_name(std::string_view title) { return unique_file_name(title); }

std::vector<std::string> save_folder_names(const fs::path& user) {
    std::vector<std::string> names{""};
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(user.empty() ? user : user / games_name, ignored))
        if (entry.is_directory(ignored)) names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

fs::path save_folder(const fs::path& user, const std::string& name) {
    return user.empty() || name.empty() ? user : user / games_name / name;
}

// Loading takes the lock too, since it may rename a damaged file.
Store::Store(fs::path user, const std::string& game) : user_(std::move(user)), folder_(save_folder(user_, game)) {
    if (user_.empty()) notices_.emplace_back("Your user folder cannot be made, so nothing will be saved.");
    {
        const FileLock lock = lock_folder(user_);
        load(user_ / settings_name, settings_, parse_settings);
    }
    const FileLock lock = lock_folder(folder_);
    load(folder_ / scores_name({}), scores_[{}], parse_scores);
    load(folder_ / history_name, history_, parse_history);
    load(folder_ / window_sizes_name, window_sizes_, parse_window_sizes);
}

const Scores& Store::scores(const ScoreTable& table) {
    if (!scores_.contains(table)) {
        const FileLock lock = lock_folder(folder_);
        load(folder_ / scores_name(table), scores_[table], parse_scores);
    }
    return scores_.at(table);
}

// Returns whether the file may now be written.
template <class Value>
bool Store::load(const fs::path& file, Value& value, Value (*parse)(std::string_view)) {
    if (user_.empty()) return false;
    constexpr std::size_t limit = std::is_same_v<Value, History> ? history_file_limit : store_file_limit;
    try {
        if (is_there(file)) value = parse(read_file(file, limit));
        return true;
    } catch (const Error& damage) {
        return keep_aside(file, damage.what());
    }
}

bool Store::keep_aside(const fs::path& file, std::string_view cause) {
    const fs::path aside = unused(file.parent_path(), file.filename(), ".damaged");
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
    const FileLock lock = lock_folder(user_);
    Settings stored = settings_;
    if (load(user_ / settings_name, stored, parse_settings))
        write(user_ / settings_name, to_text(with_changes(stored, settings_, settings)));
    settings_ = settings;
}

void Store::save(WindowSizes::Which window, WindowSize size) {
    const FileLock lock = lock_folder(folder_);
    const bool writable = load(folder_ / window_sizes_name, window_sizes_, parse_window_sizes);
    window_sizes_.*window = size;
    if (writable) write(folder_ / window_sizes_name, to_text(window_sizes_));
}

std::optional<int> Store::save(const Score& score, const ScoreTable& table) {
    const FileLock lock = lock_folder(folder_);
    const fs::path file = folder_ / scores_name(table);
    Scores& scores = scores_[table];
    const bool writable = load(file, scores, parse_scores);
    const std::optional<int> place = scores.add(score);
    if (writable && place) write(file, to_text(scores));
    return place;
}

void Store::save(const CardKey& card, CardTally more) {
    const FileLock lock = lock_folder(folder_);
    const bool writable = load(folder_ / history_name, history_, parse_history);
    history_.add(card, more);
    if (writable) write(folder_ / history_name, to_text(history_));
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
