#include "player/shell/record_menus.hpp"

#include <fmt/format.h>

#include "player/shell/options_menu.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t replays_a_page = 12;

MenuItem score_item(Shell& shell, std::size_t place, const Score& score) {
    MenuItem item{
        .label = fmt::format("{:02}   {}", place, score.cleared ? "All clear" : fmt::format("Stage {}", score.stage)),
        .note = score.date,
        .value = grouped(score.points),
        .hint = score.continues == 0 ? "No continues" : fmt::format("Continues: {}", score.continues)};
    if (score.cleared) item.tint = ink::gold;
    if (score.replay.empty()) return item;
    item.accept = [&shell, file = shell.store.replay_folder() / fs::path(score.replay).filename()] {
        watch_replay(shell, file);
    };
    item.hint += " · select to watch";
    return item;
}

MenuPage scores_page(Shell& shell, Difficulty& shown) {
    MenuPage page{.title = "Scores", .subtitle = capitalised(name_of(shown)), .turn = [&](int way) {
                      shown = cycled(shown, way);
                  }};
    for (const Score& score : shell.store.scores().on(shown))
        page.items.push_back(score_item(shell, page.items.size() + 1, score));
    for (std::size_t place = page.items.size() + 1; place <= Scores::places; ++place)
        page.items.push_back({.label = fmt::format("{:02}", place), .value = "–", .tint = ink::faint});
    return page;
}

std::string what_was_played(const Replay& replay) {
    if (replay.patterns.size() == 1) return capitalised(replay.patterns[0].name);
    return replay.summary.outcome == Outcome::cleared ? "All clear"
                                                      : fmt::format("Game, to stage {}", replay.summary.stage + 1);
}

MenuItem replay_item(Shell& shell, const fs::path& file) {
    MenuItem item{.label = file.stem().string(),
                  .accept = [&shell, file] { watch_replay(shell, file); },
                  .hint = file.filename().string()};
    try {
        const Replay replay = read_replay(file);
        item.label = what_was_played(replay);
        item.note =
            capitalised(name_of(replay.start.setup.difficulty)) + " · " + minutes_and_seconds(replay.last_frame());
        item.value = replay.summary.score > 0
                         ? grouped(replay.summary.score)
                         : fmt::format("{} hit{}", replay.summary.hits, replay.summary.hits == 1 ? "" : "s");
    } catch (const Error&) {
        item.value = "Unreadable";
        item.tint = ink::alarm;
    }
    return item;
}

// Only the page in view is read, however many replays there are.
class ReplayList {
public:
    explicit ReplayList(Shell& shell) : shell_(&shell), files_(shell.store.replays()) { read(); }

    MenuPage operator()() {
        if (files_.empty()) return {.title = "Replays", .subtitle = "Every run that you play will be here"};
        return {.title = "Replays",
                .subtitle = fmt::format("Page {} of {}", page_ + 1, pages()),
                .items = items_,
                .turn = [this](int way) {
                    page_ = cycled(page_, way, pages());
                    read();
                }};
    }

private:
    [[nodiscard]] std::size_t pages() const { return (files_.size() + replays_a_page - 1) / replays_a_page; }

    void read() {
        items_.clear();
        for (std::size_t i = page_ * replays_a_page; i < files_.size() && items_.size() < replays_a_page; ++i)
            items_.push_back(replay_item(*shell_, files_[i]));
    }

    Shell* shell_;
    std::vector<fs::path> files_;
    std::size_t page_ = 0;
    std::vector<MenuItem> items_;
};

}  // namespace

void open_scores(Shell& shell) {
    shell.open<Menu>([&shell, shown = shell.settings().difficulty]() mutable { return scores_page(shell, shown); });
}

void open_replays(Shell& shell) { shell.open<Menu>(ReplayList(shell)); }

}  // namespace argand::app
