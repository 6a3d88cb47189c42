#include "player/shell/record_menus.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "player/shell/choice_items.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t replays_a_page = 12;

// A page for each difficulty, and then for each of the Extra stage's.
class ScoreList {
public:
    ScoreList(Shell& shell, const GameOptions& options) : shell_(&shell), game_(&options.game) {
        const Choice choice = first_choice(shell, options);
        page_ = static_cast<std::size_t>(choice.difficulty);
        ship_ = choice.ship;
    }

    MenuPage operator()() {
        const Difficulty difficulty = difficulties[page_ % difficulties.size()];
        MenuPage page{
            .title = translatable("Scores"),
            .subtitle = (is_extra() ? tr("Extra") + " · " : "") + label_of(difficulty),
            .turn = [this](int way) { page_ = cycled(page_, way, difficulties.size() * (game_->extra ? 2 : 1)); }};
        if (std::optional<MenuItem> ship = ship_item(*game_, ship_)) page.items.push_back(std::move(*ship));
        page.first = page.items.size();
        const std::vector<Score>& scores = shell_->store.scores(score_table(*game_, ship_, is_extra())).on(difficulty);
        for (std::size_t place = 1; place <= Scores::places; ++place)
            page.items.push_back(
                place <= scores.size()
                    ? item(place, scores[place - 1])
                    : MenuItem{.label = fmt::format("{:02}", place), .value = "–", .tint = ink::faint});
        return page;
    }

private:
    [[nodiscard]] bool is_extra() const { return page_ >= difficulties.size(); }

    [[nodiscard]] std::string reach(const Score& score) const {
        if (is_extra()) return score.cleared ? tr("Cleared") : tr("Extra");
        return score.cleared ? tr("All clear") : tr("Stage {number}", {{"number", score.stage}});
    }

    [[nodiscard]] MenuItem item(std::size_t place, const Score& score) const {
        MenuItem item{
            .label = fmt::format("{:02}   {}", place, reach(score)),
            .note = score.date,
            .value = grouped(score.points),
            .hint = score.continues == 0 ? tr("No continues") : tr("Continues: {count}", {{"count", score.continues}})};
        if (score.cleared) item.tint = ink::gold;
        if (score.replay.empty()) return item;
        item.accept = [shell = shell_, file = shell_->store.replay_folder() / fs::path(score.replay).filename()] {
            watch_replay(*shell, file);
        };
        item.hint += " · " + tr("select to watch");
        return item;
    }

    Shell* shell_;
    const game::LoadedGame* game_;
    std::size_t page_;
    std::size_t ship_;
};

// Only the page in view is read, however many replays there are.
class ReplayList {
public:
    ReplayList(Shell& shell, const game::LoadedGame& game)
        : shell_(&shell), game_(&game), files_(shell.store.replays()) {
        read();
    }

    MenuPage operator()() {
        MenuPage page{.title = translatable("Replays"), .subtitle = tr("Every run that you play will be here")};
        if (files_.empty()) return page;
        page.subtitle = tr("Page {page} of {pages}", {{"page", page_ + 1}, {"pages", pages()}});
        page.items = items_;
        page.turn = [this](int way) {
            page_ = cycled(page_, way, pages());
            read();
        };
        return page;
    }

private:
    [[nodiscard]] std::size_t pages() const { return (files_.size() + replays_a_page - 1) / replays_a_page; }

    void read() {
        items_.clear();
        for (std::size_t i = page_ * replays_a_page; i < files_.size() && items_.size() < replays_a_page; ++i)
            items_.push_back(item(files_[i]));
    }

    // Stages are known by name, since an author changes their text.
    [[nodiscard]] std::string what_was_played(const Replay& replay) const {
        const std::string& first = replay.patterns.at(0).name;
        const auto stage = std::ranges::find(game_->stages, first, [](const auto& named) { return named.id.name; });
        const std::string mode = replay.start.state.empty() ? "" : tr("Practice") + " · ";
        if (game_->extra && first == game_->extra->id.name) return mode + tr("Extra");
        if (replay.patterns.size() == 1 && stage == game_->stages.end()) return capitalised(first);
        if (replay.patterns.size() == 1 && (game_->stages.size() > 1 || !mode.empty()))
            return mode + tr("Stage {number}", {{"number", stage - game_->stages.begin() + 1}});
        if (replay.summary.outcome == Outcome::cleared) return tr("All clear");
        return tr("Game, to stage {number}", {{"number", replay.summary.stage + 1}});
    }

    [[nodiscard]] std::string how_it_was_played(const Replay& replay) const {
        const std::optional<std::size_t> ship = ship_flown_by(*game_, replay.rules);
        const bool has_choice = game_->campaign.ships.size() > 1;
        return fmt::format("{} · {}{}", minutes_and_seconds(replay.last_frame()),
                           label_of(replay.start.setup.difficulty),
                           ship && has_choice ? " · " + ship_name(*game_, *ship) : "");
    }

    [[nodiscard]] MenuItem item(const fs::path& file) const {
        MenuItem item{.label = file.stem().string(),
                      .accept = [shell = shell_, file] { watch_replay(*shell, file); },
                      .hint = file.filename().string()};
        try {
            const Replay replay = read_replay(file);
            item.label = what_was_played(replay);
            item.note = how_it_was_played(replay);
            item.value = replay.summary.score > 0 ? grouped(replay.summary.score)
                                                  : tr("Hits: {count}", {{"count", replay.summary.hits}});
        } catch (const Error&) {
            item.value = tr("Unreadable");
            item.tint = ink::alarm;
        }
        return item;
    }

    Shell* shell_;
    const game::LoadedGame* game_;
    std::vector<fs::path> files_;
    std::size_t page_ = 0;
    std::vector<MenuItem> items_;
};

}  // namespace

void open_scores(Shell& shell, const GameOptions& options) { shell.open<Menu>(ScoreList(shell, options)); }

void open_replays(Shell& shell, const GameOptions& options) { shell.open<Menu>(ReplayList(shell, options.game)); }

}  // namespace argand::app
