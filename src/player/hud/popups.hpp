#pragma once

#include <deque>

#include "argand/game/state.hpp"
#include "player/hud/picture.hpp"

namespace argand::app {

/// Small words that rise from where the player gained something.
class Popups {
public:
    /// Call after each frame. With no game, the old ones only fade.
    void observe(const GameState* game);
    void draw(Picture& picture) const;

private:
    struct Popup {
        cmplx pos;
        std::string text;
        Color color;
        int age = 0;
        std::optional<std::int64_t> bonus{};
    };

    void add(const GameEvent& event, std::int64_t full_value);
    void add_bonus(const GameEvent& event);

    std::deque<Popup> popups_;  ///< Oldest first.
};

}  // namespace argand::app
