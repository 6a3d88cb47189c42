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

TEST_CASE("a field of any shape keeps it in the window, and the menu's area stays on the sheet") {
    const cmplx field =
        GENERATE(cmplx(384, 448), cmplx(640, 480), cmplx(1280, 720), cmplx(64, 64), cmplx(16384, 64), cmplx(64, 16384));
    Picture picture({1920, 1080}, 0);
    picture.lay_out(field);
    CHECK(picture.field.width / picture.field.height == Approx(field.real() / field.imag()));
    const Rect cover = picture.menu_cover();
    for (const cmplx corner : {cover.corner(), cover.corner() + cmplx(cover.width, cover.height)})
        CHECK(within_field({1920, 1080}, picture.origin + picture.scale * corner));
    const render::View view = picture.field_view();
    CHECK(distance(view.to_pixels(field / 2), picture.origin + picture.scale * picture.field.centre()) < 1.5);
}

TEST_CASE("a wide field takes up most of a window of its shape") {
    Picture picture({1920, 1080}, 0);
    picture.lay_out({1280, 720});
    CHECK(picture.field_view().area.height > 0.8 * 1080);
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
