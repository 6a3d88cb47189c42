#include "player/shell/start_menus.hpp"

#include <fmt/format.h>

#include <random>

#include "player/shell/options_menu.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {
namespace {

Setup setup_of(const GameOptions& options, Difficulty difficulty) {
    Setup setup = options.setup;
    setup.difficulty = difficulty;
    if (!options.fixed_seed) setup.seed = std::random_device{}();
    return setup;
}

Difficulty first_offered(const Shell& shell, const GameOptions& options) {
    return options.difficulty.value_or(shell.settings().difficulty);
}

MenuItem difficulty_item(Shell& shell, const GameOptions& options, Difficulty difficulty) {
    const auto start = [&, difficulty] {
        shell.set(&Settings::difficulty, difficulty);
        shell.close();
        shell.open<PlayScreen>(whole_game(options, setup_of(options, difficulty)));
    };
    return {.label = capitalised(name_of(difficulty)),
            .accept = start,
            .hint = options.game.campaign.difficulty_hints[static_cast<std::size_t>(difficulty)],
            .tint = color_of(difficulty)};
}

// A page for each stage, with a line for each of its parts.
class PracticeMenu {
public:
    PracticeMenu(Shell& shell, const GameOptions& options)
        : shell_(&shell), options_(&options), difficulty_(first_offered(shell, options)) {
        for (const NamedPattern& pattern : options.game.stages) {
            const Session opening({pattern}, Start{options.game.setup()}, options.game.rules());
            if (opening.game() && !opening.game()->parts.empty())
                stages_.push_back({pattern, opening.game()->title, opening.game()->parts});
        }
    }

    MenuPage operator()() {
        if (stages_.empty()) return {.title = "Practice", .subtitle = "No stage has parts to practise"};
        const Stage& stage = stages_[shown_];
        MenuPage page{
            .title = "Practice",
            .subtitle = fmt::format("Stage {} · {}", shown_ + 1, stage.title),
            .items = {{.label = "Difficulty",
                       .adjust = [this](int way) { difficulty_ = cycled(difficulty_, way); },
                       .value = capitalised(name_of(difficulty_))},
                      {.label = "Play",
                       .adjust = [this](int) { onward_ = !onward_; },
                       .value = onward_ ? "From the part on" : "One part"},
                      {.label = "The whole stage", .accept = [this] { start(1, true, stages_[shown_].title); }}},
            .turn = [this](int way) { shown_ = cycled(shown_, way, stages_.size()); },
            .first = 2};
        int number = 0;
        for (const Part& part : stage.parts) page.items.push_back(item(part, ++number));
        return page;
    }

private:
    struct Stage {
        NamedPattern pattern;
        std::string title;
        std::vector<Part> parts;
    };

    MenuItem item(const Part& part, int number) {
        constexpr std::array kinds{"waves", "attack", "spell card"};
        return {.label = part.name,
                .accept = [this, number, name = part.name] { start(number, onward_, name); },
                .value = kinds[static_cast<std::size_t>(part.kind)],
                .hint = shell_->button_for(Action::retry) + " starts it again at any moment",
                .tint = part.kind == Part::Kind::spell ? std::optional(ink::gold) : std::nullopt};
    }

    void start(int part, bool onward, const std::string& title) const {
        const Start start = (onward ? practice_from : practice_only)(part, setup_of(*options_, difficulty_));
        shell_->open<PlayScreen>(RunSpec{RunSpec::Kind::practice,
                                         title,
                                         {stages_[shown_].pattern},
                                         start,
                                         options_->last_frame,
                                         options_->game.rules()});
    }

    Shell* shell_;
    const GameOptions* options_;
    Difficulty difficulty_;
    std::vector<Stage> stages_;
    std::size_t shown_ = 0;
    bool onward_ = false;
};

}  // namespace

RunSpec whole_game(const GameOptions& options, const Setup& setup) {
    const Setup own = options.game.setup();
    return {.kind = RunSpec::Kind::game,
            .title = "Game",
            .patterns = options.game.stages,
            .start = {setup},
            .last_frame = options.last_frame,
            .rules = options.game.rules(),
            .ranked = setup.field == own.field && setup.player_spec == own.player_spec &&
                      setup.fixed_figures == own.fixed_figures};
}

void open_difficulties(Shell& shell, const GameOptions& options) {
    shell.open<Menu>([&] {
        MenuPage page{.title = "Difficulty", .first = static_cast<std::size_t>(first_offered(shell, options))};
        for (const Difficulty difficulty : difficulties)
            page.items.push_back(difficulty_item(shell, options, difficulty));
        return page;
    });
}

void open_practice(Shell& shell, const GameOptions& options) { shell.open<Menu>(PracticeMenu(shell, options)); }

}  // namespace argand::app
