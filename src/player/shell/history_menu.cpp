#include <algorithm>
#include <set>

#include "player/shell/choice_items.hpp"
#include "player/shell/record_menus.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

// A page for each stage, with a line for each of its cards.
class HistoryMenu {
public:
    HistoryMenu(Shell& shell, const GameOptions& options)
        : history_(&shell.store.history()), game_(&options.game), choice_(first_choice(shell, options)) {
        read_plans();
    }

    MenuPage operator()() {
        MenuPage page{.title = translatable("History"),
                      .items = choice_items(*game_, choice_, [this] { read_plans(); })};
        page.subtitle = stages_.empty() ? tr("No stage has spell cards") : stages_[shown_].heading();
        if (stages_.empty()) return page;
        page.turn = [this](int way) { shown_ = cycled(shown_, way, stages_.size()); };
        page.items.push_back(
            {.label = tr("Spell card"), .note = tr("Practice"), .value = tr("Game"), .heads_columns = true});
        page.first = page.items.size();
        for (const Part& part : stages_[shown_].parts) page.items.push_back(item(part.name));
        page.footnote = progress();
        return page;
    }

private:
    void read_plans() {
        stages_ = plans_of(*game_, choice_);
        for (StagePlan& stage : stages_)
            std::erase_if(stage.parts, [](const Part& part) { return part.kind != Part::Kind::spell; });
        std::erase_if(stages_, [](const StagePlan& stage) { return stage.parts.empty(); });
        if (shown_ >= stages_.size()) shown_ = 0;
    }

    [[nodiscard]] CardKey key(const std::string& card, bool practice) const {
        return {card, ship_name(*game_, choice_.ship), choice_.difficulty, practice};
    }

    [[nodiscard]] bool is_captured(const std::string& card) const {
        return history_->of(key(card, false)).captures + history_->of(key(card, true)).captures > 0;
    }

    [[nodiscard]] MenuItem item(const std::string& card) const {
        MenuItem item = card_item(*history_, key(card, false));
        item.note = captures_of_tries(history_->of(key(card, true)));
        if (is_captured(card)) item.tint = ink::gold;
        return item;
    }

    [[nodiscard]] std::string progress() const {
        std::set<std::string> cards;
        for (const StagePlan& stage : stages_)
            for (const Part& part : stage.parts) cards.insert(part.name);
        const auto captured = std::ranges::count_if(cards, [this](const auto& card) { return is_captured(card); });
        return tr("Cards captured: {captured} of {all}", {{"captured", captured}, {"all", cards.size()}});
    }

    const History* history_;
    const game::LoadedGame* game_;
    Choice choice_;
    std::vector<StagePlan> stages_;
    std::size_t shown_ = 0;
};

}  // namespace

void open_history(Shell& shell, const GameOptions& options) { shell.open<Menu>(HistoryMenu(shell, options)); }

}  // namespace argand::app
