#pragma once

#include "arena.hpp"

struct SDL_Renderer;

namespace arena {

inline constexpr cmplx screen{960, 640};

/// The place on the field that shows at the screen's top left corner. It follows the player, and stops at the edges.
[[nodiscard]] inline cmplx camera(const Game& game) {
    return clamp(game.world().player().pos - screen / 2, 0, field - screen);
}

void draw(SDL_Renderer* renderer, const Game& game, cmplx aim);

}  // namespace arena
