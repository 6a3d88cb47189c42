#include "player/shell/start.hpp"

#include <fmt/format.h>

#include <random>

#include "player/shell/options.hpp"
#include "player/shell/run.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {
namespace {

Setup setup_of(const Campaign& campaign, Difficulty difficulty) {
    Setup setup = campaign.setup;
    setup.difficulty = difficulty;
    if (!campaign.fixed_seed) setup.seed = std::random_device{}();
    return setup;
}

Difficulty first_offered(const Shell& shell, const Campaign& campaign) {
    return campaign.difficulty.value_or(shell.settings().difficulty);
}

Item difficulty_item(Shell& shell, const Campaign& campaign, Difficulty difficulty) {
    constexpr std::array hints{"Wide gaps and slow bullets, for a first flight", "The game as it was meant",
                               "For those who read a pattern at a glance", "There is always a way through"};
    const auto start = [&, difficulty] {
        shell.set(&Settings::difficulty, difficulty);
        shell.close();
        shell.open<Run>(
            Plan{Plan::Kind::game, "Game", campaign.stages, {setup_of(campaign, difficulty)}, campaign.last_frame});
    };
    return {.label = capitalised(name_of(difficulty)),
            .accept = start,
            .hint = hints[static_cast<std::size_t>(difficulty)],
            .tint = color_of(difficulty)};
}

// A page for each stage, with a line for each of its parts.
class Practice {
public:
    Practice(Shell& shell, const Campaign& campaign)
        : shell_(&shell), campaign_(&campaign), difficulty_(first_offered(shell, campaign)) {
        for (const NamedPattern& pattern : campaign.stages) {
            const Session opening({pattern}, Start{});
            if (opening.game() && !opening.game()->parts.empty())
                stages_.push_back({pattern, opening.game()->title, opening.game()->parts});
        }
    }

    Page operator()() {
        const Stage& stage = stages_.at(shown_);
        Page page{.title = "Practice",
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

    Item item(const Part& part, int number) {
        constexpr std::array kinds{"waves", "attack", "spell card"};
        return {.label = part.name,
                .accept = [this, number, name = part.name] { start(number, onward_, name); },
                .value = kinds[static_cast<std::size_t>(part.kind)],
                .hint = shell_->button_for(Action::retry) + " starts it again at any moment",
                .tint = part.kind == Part::Kind::spell ? std::optional(ink::gold) : std::nullopt};
    }

    void start(int part, bool onward, const std::string& title) const {
        const Start start = (onward ? practice_from : practice_only)(part, setup_of(*campaign_, difficulty_));
        shell_->open<Run>(Plan{Plan::Kind::practice, title, {stages_[shown_].pattern}, start, campaign_->last_frame});
    }

    Shell* shell_;
    const Campaign* campaign_;
    Difficulty difficulty_;
    std::vector<Stage> stages_;
    std::size_t shown_ = 0;
    bool onward_ = false;
};

}  // namespace

void open_difficulties(Shell& shell, const Campaign& campaign) {
    shell.open<Menu>([&] {
        Page page{.title = "Difficulty", .first = static_cast<std::size_t>(first_offered(shell, campaign))};
        for (const Difficulty difficulty : difficulties)
            page.items.push_back(difficulty_item(shell, campaign, difficulty));
        return page;
    });
}

void open_practice(Shell& shell, const Campaign& campaign) { shell.open<Menu>(Practice(shell, campaign)); }

}  // namespace argand::app
