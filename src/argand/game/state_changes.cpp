#include "argand/game/state_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace argand::game {

void report(GameState& state, const GameEvent& event) {
    state.events.push_back(event);
    add_points(state, event.points, event.pos);
}

void add_points(GameState& state, std::int64_t points, cmplx pos) {
    const std::int64_t before = state.stock.score;
    state.stock.score = std::min(before + points, Stock::max_score);
    for (const std::int64_t mark : state.scoring.extends)
        if (before < mark && state.stock.score >= mark) add_life(state, pos);
}

void add_life(GameState& state, cmplx pos) {
    state.stock.lives = std::min(state.stock.lives + 1, Stock::max_lives);
    state.events.push_back({GameEvent::Kind::extra_life, pos, colors::pink});
}

void show(GameState& state, Caption caption) {
    std::erase_if(state.captions, [&](const Caption& old) { return old.kind == caption.kind; });
    state.captions.push_back(std::move(caption));
}

void award(GameState& state, const std::string& heading, const GameEvent& event) {
    report(state, event);
    show(state, {Caption::Kind::result, heading, fmt::format("+{}", event.points), 150});
}

std::int64_t scaled_bonus(std::int64_t on_easy, Difficulty difficulty) {
    return on_easy * (static_cast<std::int64_t>(difficulty) + 1);
}

void forfeit_bonus(GameState& state) {
    if (state.spell) state.spell->bonus = 0;
}

void begin_frame(GameState& state) {
    state.events.clear();
    if (state.spell) ++state.spell->age;
    for (Caption& caption : state.captions) ++caption.age;
    std::erase_if(state.captions, [](const Caption& caption) { return caption.age >= caption.duration; });
}

void add_to(Digest& digest, const GameState& state) {
    const auto& [lives, bombs, power, score, graze, point_items, captures, misses, continues] = state.stock;
    digest.add(lives, bombs, power, score, graze, point_items, captures, misses, continues);
    digest.add(state.part, state.cleared, static_cast<int>(state.ship.life), state.ship.shield);
    digest.add(state.bomb ? state.bomb->age : -1, state.boss ? state.boss->frames_left : -1,
               state.spell ? state.spell->bonus : -1);
}

}  // namespace argand::game
