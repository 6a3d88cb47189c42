#include "argand/game/conversation.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"

namespace argand::game {
namespace {

constexpr int unplayed_line_duration = 120;
// A button that was meant for the fight, or for the line before, is not to lose the player a line.
constexpr int min_line_duration = 10, min_age_to_skip = 30;
constexpr int held_line_duration = 240;

}  // namespace

bool Conversation::turns_line(Input input) const {
    const int age = state_->dialogue->line_age;
    if (!has_player_) return age >= unplayed_line_duration;
    return (input.fire && !last_input_.fire && age >= min_line_duration) ||
           std::min(fire_held_, age) >= held_line_duration;
}

Input Conversation::read(Input input) {
    std::optional<DialogueState>& dialogue = state_->dialogue;
    if (line_ == 0 && holds_ == 0) dialogue.reset(), skipping_ = false;
    fire_held_ = input.fire ? fire_held_ + 1 : 0;
    if (dialogue) {
        ++dialogue->age, ++dialogue->line_age;
        for (auto* side : {&dialogue->left, &dialogue->right})
            if (*side) ++(*side)->age;
        skipping_ |= has_player_ && input.focus && !last_input_.focus && dialogue->age >= min_age_to_skip;
        if (skipping_ || turns_line(input)) end_line();
    }
    last_input_ = input;
    input.fire = input.fire && !dialogue;
    return input;
}

int Conversation::begin_line(const detail::Character& who, const std::string& text) {
    if (skipping_) return 0;
    DialogueState& dialogue = state_->dialogue ? *state_->dialogue : state_->dialogue.emplace();
    dialogue.left_speaks = who.name == state_->hero.name;
    std::optional<DialogueState::Speaker>& side = dialogue.left_speaks ? dialogue.left : dialogue.right;
    const Color color = who.color.value_or(dialogue.left_speaks ? colors::sky : colors::pink);
    side = {who.name, who.portrait, color, side && side->name == who.name ? side->age : 0};
    dialogue.text = text;
    dialogue.line_age = 0;
    report(*state_, {GameEvent::Kind::line_spoken});
    return line_ = ++lines_begun_;
}

void Conversation::end_line() {
    line_ = 0;
    state_->dialogue->text.clear();
}

void Conversation::add_to(Digest& digest) const {
    if (state_->dialogue) digest.add(line_, state_->dialogue->line_age, skipping_);
}

}  // namespace argand::game
