#include "player/shell/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "argand/platform/locks.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

// A journal takes the next of these before each try, so that a try that crashes counts too.
constexpr std::array journal_states{Journal::extension, ".tried-once", ".tried-twice", ".failed"};

// None for a file that is no journal, or has failed already.
std::optional<fs::path> next_name(fs::path file) {
    const auto state = std::ranges::find(journal_states, file.extension());
    if (journal_states.end() - state < 2) return std::nullopt;
    return file.replace_extension(state[1]);
}

struct AbandonedJournal {
    fs::path file;
    FileLock lock;
};

// Each stays locked, so that two programs that start at once do not both recover it.
std::vector<AbandonedJournal> abandoned_journals(const fs::path& folder) {
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored)) return {};
    const FileLock no_new_journals = lock_folder(folder);
    std::vector<AbandonedJournal> found;
    for (const fs::path& file : fs::directory_iterator(folder, ignored)) {
        if (!next_name(file)) continue;
        if (std::optional<FileLock> lock = try_lock(file)) found.push_back({file, std::move(*lock)});
    }
    std::ranges::sort(found, {}, &AbandonedJournal::file);
    return found;
}

// None if the run had not one whole frame.
std::optional<fs::path> save_run(const fs::path& file, Store& store, PatternSource& patterns) {
    const std::optional<JournalContents> journal = parse_journal(read_file(file, Journal::max_bytes));
    if (!journal) return std::nullopt;
    std::optional<fs::path> saved = store.save_replay(journal->title, encode(patterns.recover(*journal)));
    if (!saved) throw Error("its replay cannot be written");
    return saved;
}

std::optional<std::string> recover_run(const fs::path& found, Store& store, PatternSource& patterns) {
    const fs::path file = *next_name(found);
    std::error_code failure;
    fs::rename(found, file, failure);
    if (failure)
        return fmt::format("An interrupted run cannot be saved from {}: {}", found.string(), failure.message());
    if (!next_name(file))
        return fmt::format("An interrupted run could not be saved in two tries. To try again, rename {} to end in {}",
                           file.string(), Journal::extension);
    try {
        const std::optional<fs::path> saved = save_run(file, store, patterns);
        fs::remove(file, failure);
        return saved ? std::optional("The interrupted run is saved as " + saved->string()) : std::nullopt;
    } catch (const std::exception& cause) {
        return fmt::format("An interrupted run cannot be saved from {}: {}", file.string(), cause.what());
    }
}

std::vector<std::string> games_to_recover(const fs::path& user) {
    std::vector<std::string> games = save_folder_names(user);
    std::erase_if(games, [&](const std::string& game) {
        return abandoned_journals(journal_folder_in(save_folder(user, game))).empty();
    });
    return games;
}

}  // namespace

bool has_runs_to_recover(const fs::path& user) { return !games_to_recover(user).empty(); }

void recover_runs(Store& store, PatternSource& patterns, const std::function<void(const std::string&)>& tell) {
    for (const AbandonedJournal& journal : abandoned_journals(store.journal_folder()))
        if (const std::optional<std::string> notice = recover_run(journal.file, store, patterns)) tell(*notice);
    for (const std::string& notice : store.take_notices()) tell(notice);
}

void recover_runs(const fs::path& user, PatternSource& patterns, const std::function<void(const std::string&)>& tell) {
    for (const std::string& game : games_to_recover(user)) {
        Store store(user, game);
        recover_runs(store, patterns, tell);
    }
}

}  // namespace argand::app
