// A twin-stick arena. WASD moves, the arrows shoot, Shift slows, Space clears the bullets nearby, and Esc quits.

#include "draw.hpp"

// Argand's headers come first, for its portable maths.
#include <SDL.h>

#include <cstdio>

namespace arena {
namespace {

bool held(SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

void step(Game& game, cmplx& aim) {
    const cmplx way(int{held(SDL_SCANCODE_RIGHT)} - int{held(SDL_SCANCODE_LEFT)},
                    int{held(SDL_SCANCODE_DOWN)} - int{held(SDL_SCANCODE_UP)});
    if (way != 0) aim = cnormalize(way);
    game.step({.left = held(SDL_SCANCODE_A),
               .right = held(SDL_SCANCODE_D),
               .up = held(SDL_SCANCODE_W),
               .down = held(SDL_SCANCODE_S),
               .focus = held(SDL_SCANCODE_LSHIFT),
               .fire = way != 0,
               .bomb = held(SDL_SCANCODE_SPACE)},
              aim);
}

bool wants_to_quit() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return true;
    return false;
}

// The game takes 60 steps a second, however often it is drawn. After a stall it does not race to catch up.
void play(SDL_Renderer* renderer) {
    constexpr double step_ms = 1000.0 / 60;
    Game game;
    cmplx aim = -I;
    for (double stepped_to = 0; !game.over() && !wants_to_quit(); SDL_Delay(1)) {
        const auto now = static_cast<double>(SDL_GetTicks64());
        for (stepped_to = std::max(stepped_to, now - 100); stepped_to < now && !game.over(); stepped_to += step_ms)
            step(game, aim);
        draw(renderer, game, aim);
    }
    const cmplx hero = game.world().player().pos;
    std::printf("lives=%d turrets=%zu hero=%g,%g\n", game.lives(), game.turrets().size(), hero.real(), hero.imag());
}

}  // namespace
}  // namespace arena

int main(int /*count*/, char** /*arguments*/) {
    const int width = static_cast<int>(arena::screen.real()), height = static_cast<int>(arena::screen.imag());
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        std::fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Arena");
    SDL_RenderSetLogicalSize(renderer, width, height);
    arena::play(renderer);
    SDL_Quit();
    return 0;
}
