#pragma once

#include <utility>

#include "argand/game/state.hpp"
#include "player/store/store.hpp"

namespace argand::app {

/// Counts a live run's tries and captures. It saves each at once, when the field has no bullets for a pause to spoil.
class CardRecorder {
public:
    /// `run` has all of a key but the card.
    CardRecorder(Store& store, CardKey run) : store_(store), card_(std::move(run)) {}

    /// Call after each frame.
    void observe(const GameState& game);
    /// Of the card that was last declared, with this try.
    [[nodiscard]] CardTally tally() const { return store_.history().of(card_); }

private:
    Store& store_;
    CardKey card_;
};

}  // namespace argand::app
