#include <SDL.h>

#include <cstdlib>

#include "argand/testing.hpp"
#include "player/window/display.hpp"
#include "player/window/placement.hpp"

namespace argand::app {

TEST_CASE("when the driver that SDL chooses cannot start, drawing goes on with no display") {
    unsetenv("SDL_VIDEODRIVER");
    SDL_SetHint("SDL_VIDEODRIVER", "none-such");
    CHECK_FALSE(Display().visible());
}

TEST_CASE("the game takes no text input, which an input method would fill with its letter keys") {
    const Display display;
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE("a window opens at its saved size only on a screen that has room for it") {
    const FirstSize first{{800, 600}};
    CHECK(opening_size({}, first, {1920, 1080}) == WindowSize{800, 600});
    CHECK(opening_size({}, {{800, 600}, true}, {1920, 1200}) == WindowSize{1408, 1056});
    CHECK(opening_size({}, first, {400, 1000}) == WindowSize{352, 264});
    CHECK(opening_size({{1920, 500}}, first, {1920, 1080}) == WindowSize{1920, 500});
    CHECK(opening_size({{1921, 500}}, first, {1920, 1080}) == WindowSize{800, 600});
    CHECK(opening_size({{500, 1081, true}}, first, {1920, 1080}) == WindowSize{800, 600, true});
}

}  // namespace argand::app
