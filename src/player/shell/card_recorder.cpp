#include "player/shell/card_recorder.hpp"

namespace argand::app {

void CardRecorder::observe(const GameState& game) {
    for (const GameEvent& event : game.events) {
        if (event.kind == GameEvent::Kind::spell_captured) store_.save(card_, {.captures = 1});
        if (event.kind != GameEvent::Kind::spell_declared || !game.spell) continue;
        card_.card = game.spell->name;
        store_.save(card_, {.tries = 1});
    }
}

}  // namespace argand::app
