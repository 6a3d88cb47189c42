#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "player/store/scores.hpp"
#include "player/store/settings.hpp"
#include "player/store/window_sizes.hpp"

namespace argand::app {

/// The platform's place for this user's files, or an empty path if it cannot be made.
[[nodiscard]] std::filesystem::path user_folder();

/// Where a Store in `folder` has the journals of live runs. Empty if `folder` is.
[[nodiscard]] inline std::filesystem::path journal_folder_in(const std::filesystem::path& folder) {
    return folder.empty() ? folder : folder / "journals";
}

/// The player's settings, scores, replays and window sizes in one folder, which running programs share: each save takes
/// its turn, and changes only its own part of what is then on disk. Every save is atomic, and no failure stops the
/// game: it becomes a notice. A file that cannot be used is renamed, never overwritten.
class Store {
public:
    /// Saves nothing.
    Store() = default;
    /// With an empty path it saves nothing, and says so.
    explicit Store(std::filesystem::path folder);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Scores& scores() const { return scores_; }
    [[nodiscard]] const WindowSizes& window_sizes() const { return window_sizes_; }

    /// Saves what differs from `settings()`. What another program has changed stays on disk, and has no effect here.
    void save(const Settings& settings);
    void save(WindowSizes::Which window, WindowSize size);
    /// See Scores::add.
    std::optional<int> save(const Score& score);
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
    bool load(const char* name, Value& value, Value (*parse)(std::string_view));
    bool keep_aside(const std::filesystem::path& file, std::string_view cause);
    bool write(const std::filesystem::path& file, std::string_view bytes);

    std::filesystem::path folder_;
    Settings settings_;
    Scores scores_;
    WindowSizes window_sizes_;
    std::vector<std::string> notices_;
};

}  // namespace argand::app
