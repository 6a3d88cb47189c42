#include "player/shell/start_menus.hpp"

#include "player/shell/choice_items.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/ship_menu.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

void start_run(Shell& shell, const GameOptions& options, bool extra, Choice choice) {
    shell.set(&Settings::difficulty, choice.difficulty);
    shell.close_menus();
    const Setup setup = setup_of(options, choice.difficulty);
    shell.open<PlayScreen>(extra ? extra_stage(options, setup, choice.ship) : whole_game(options, setup, choice.ship));
}

MenuItem difficulty_item(Shell& shell, const GameOptions& options, bool extra, Choice choice) {
    const auto start = [&shell, &options, extra, choice](std::size_t ship) {
        start_run(shell, options, extra, {choice.difficulty, ship});
    };
    const auto accept = [&shell, &ships = options.game.campaign.ships, choice, start] {
        if (ships.size() < 2) return start(0);
        shell.open<ShipMenu>(ships, choice, start);
    };
    return {.label = label_of(choice.difficulty),
            .accept = accept,
            .hint = options.game.campaign.difficulty_hints[static_cast<std::size_t>(choice.difficulty)],
            .tint = color_of(choice.difficulty)};
}

// A page for each stage, with a line for each of its parts.
class PracticeMenu {
public:
    PracticeMenu(Shell& shell, const GameOptions& options)
        : shell_(&shell), options_(&options), choice_(first_choice(shell, options)) {
        read_plans();
    }

    MenuPage operator()() {
        MenuPage page{.title = translatable("Practice"), .subtitle = tr("No stage has parts to practise")};
        if (stages_.empty()) return page;
        page.subtitle = stages_[shown_].heading();
        page.turn = [this](int way) { shown_ = cycled(shown_, way, stages_.size()); };
        page.items = choices();
        page.first = page.items.size();
        page.items.push_back({tr("The whole stage"), [this] { start(1, true, stages_[shown_].title); }});
        for (int number = 0; const Part& part : stages_[shown_].parts) page.items.push_back(item(part, ++number));
        return page;
    }

private:
    // A stage may have other cards on another difficulty.
    void read_plans() {
        stages_ = plans_of(options_->game, choice_);
        if (shown_ >= stages_.size()) shown_ = 0;
    }

    std::vector<MenuItem> choices() {
        std::vector<MenuItem> items = choice_items(options_->game, choice_, [this] { read_plans(); });
        items.push_back({.label = tr("Play"),
                         .adjust = [this](int) { onward_ = !onward_; },
                         .value = onward_ ? tr("From the part on") : tr("One part")});
        return items;
    }

    MenuItem item(const Part& part, int number) {
        MenuItem item{.label = part.name,
                      .value = part.kind == Part::Kind::waves ? tr("waves") : tr("attack"),
                      .hint = tr("{key} starts it again at any moment", {{"key", shell_->button_for(Action::retry)}})};
        if (part.kind == Part::Kind::spell) {
            item = card_item(shell_->store.history(),
                             {part.name, ship_name(options_->game, choice_.ship), choice_.difficulty, true});
            item.tint = ink::gold;
        }
        item.accept = [this, number, name = part.name] { start(number, onward_, name); };
        return item;
    }

    void start(int part, bool onward, const std::string& title) const {
        const Start start = (onward ? practice_from : practice_only)(part, setup_of(*options_, choice_.difficulty));
        RunSpec run = practice_run(*options_, stages_[shown_], start, choice_.ship);
        run.title = title;
        shell_->open<PlayScreen>(std::move(run));
    }

    Shell* shell_;
    const GameOptions* options_;
    Choice choice_;
    std::vector<StagePlan> stages_;
    std::size_t shown_ = 0;
    bool onward_ = false;
};

}  // namespace

void open_start(Shell& shell, const GameOptions& options, bool extra) {
    shell.open<Menu>([&shell, &options, extra, first = first_choice(shell, options)] {
        MenuPage page{.title = translatable("Difficulty"),
                      .subtitle = extra ? tr("Extra") : "",
                      .first = static_cast<std::size_t>(first.difficulty)};
        for (const Difficulty difficulty : difficulties)
            page.items.push_back(difficulty_item(shell, options, extra, {difficulty, first.ship}));
        return page;
    });
}

void open_practice(Shell& shell, const GameOptions& options) { shell.open<Menu>(PracticeMenu(shell, options)); }

}  // namespace argand::app
