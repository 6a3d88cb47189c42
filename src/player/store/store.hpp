#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "player/store/history.hpp"
#include "player/store/scores.hpp"
#include "player/store/settings.hpp"
#include "player/store/window_sizes.hpp"

namespace argand::app {

/// The platform's place for this user's files, or an empty path if it cannot be made.
[[nodiscard]] std::filesystem::path user_folder();

/// The name of the folder of a game's saves. The title is all that tells one game from another.
[[nodiscard]] std::string save_folder_name(std::string_view title);
/// Those names, of every game that has saves in this user's folder. The empty name comes first.
[[nodiscard]] std::vector<std::string> save_folder_names(const std::filesystem::path& user);
/// Where the saves of that name are. The empty name, for the stock game and lone patterns, has the user's own folder.
[[nodiscard]] std::filesystem::path save_folder(const std::filesystem::path& user, const std::string& name);

/// Where a Store in `folder` has the journals of live runs. Empty if `folder` is.
[[nodiscard]] inline std::filesystem::path journal_folder_in(const std::filesystem::path& folder) {
    return folder.empty() ? folder : folder / "journals";
}

/// The player's settings, which all games share, and one game's scores, history, replays and window sizes.
/// Running programs share these files: each save takes its turn, and changes only its own part of what is then on
/// disk. Every save is atomic, and no failure stops the game: it becomes a notice. A file that cannot be used is
/// renamed, never overwritten.
class Store {
public:
    /// Saves nothing.
    Store() = default;
    /// With an empty path it saves nothing, and says so. `game` is a `save_folder_name`.
    explicit Store(std::filesystem::path user, const std::string& game = {});

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Each table is read when it is first asked for.
    [[nodiscard]] const Scores& scores(const ScoreTable& table = {});
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const WindowSizes& window_sizes() const { return window_sizes_; }

    /// Saves what differs from `settings()`. What another program has changed stays on disk, and has no effect here.
    void save(const Settings& settings);
    void save(WindowSizes::Which window, WindowSize size);
    /// See Scores::add.
    std::optional<int> save(const Score& score, const ScoreTable& table = {});
    /// See History::add.
    void save(const CardKey& card, CardTally more);
    /// Writes a new file, named after the time and `title`. None if that failed.
    std::optional<std::filesystem::path> save_replay(std::string_view title, std::string_view bytes);

    /// Newest first.
    [[nodiscard]] std::vector<std::filesystem::path> replays() const;
    [[nodiscard]] std::filesystem::path replay_folder() const { return folder_ / "replays"; }
    [[nodiscard]] std::filesystem::path journal_folder() const { return journal_folder_in(folder_); }

    /// What the player has not been told yet.
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    template <class Value>
    bool load(const std::filesystem::path& file, Value& value, Value (*parse)(std::string_view));
    bool keep_aside(const std::filesystem::path& file, std::string_view cause);
    bool write(const std::filesystem::path& file, std::string_view bytes);

    std::filesystem::path user_;
    std::filesystem::path folder_;  ///< The game's.
    Settings settings_;
    std::map<ScoreTable, Scores> scores_;
    History history_;
    WindowSizes window_sizes_;
    std::vector<std::string> notices_;
};

}  // namespace argand::app
