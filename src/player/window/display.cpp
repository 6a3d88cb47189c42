#include "player/window/display.hpp"

#include <SDL.h>

#include <thread>

#include "player/hud/style.hpp"
#include "player/shell/shell.hpp"
#include "player/window/clock.hpp"
#include "player/window/desktop.hpp"
#include "player/window/gamepads.hpp"
#include "player/window/placement.hpp"

namespace argand::app {
namespace {

using Clock = std::chrono::steady_clock;

render::Extent sheet_size(const Picture& picture) {
    return {static_cast<int>(std::lround(picture.sheet.width)), static_cast<int>(std::lround(picture.sheet.height))};
}

void pass_on_events(Gamepads& gamepads, Shell& shell) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads.handle(event);
        shell.handle(event);
    }
    for (const std::string& notice : gamepads.take_notices()) shell.tell(notice);
}

// A field, so large that none of what lies outside it shows.
render::View covering(Rect area, Point field) {
    return {area, field / 2, std::max(area.width / field.real(), area.height / field.imag())};
}

}  // namespace

Display::Display()
    : window_({.size = sheet_size(Picture({1, 1}, 0)), .shown_later = true}), surface_(window_.pixels()), nothing_() {
    SDL_GL_SetSwapInterval(1);
    // An input method would swallow the letter keys.
    SDL_StopTextInput();
}

void Display::run(Shell& shell) {
    const render::Extent first_size = sheet_size(picture_of(shell, 0));
    Placement placement(window_, shell.store, &WindowSizes::game, {first_size, !render::is_software_gl()});
    Gamepads gamepads;
    RefreshClock refreshes;
    for (Clock::time_point last = Clock::now(); shell.running();) {
        const int hertz = refresh_hertz(window_);
        const Clock::time_point before = std::exchange(last, next_draw(last, Clock::now(), hertz));
        std::this_thread::sleep_until(last);
        pass_on_events(gamepads, shell);
        placement.follow();
        shell.advance(refreshes.advance(last - before, hertz));
        follow(shell);
        if (!shell.running() || (SDL_GetWindowFlags(window_.sdl()) & SDL_WINDOW_MINIMIZED)) continue;
        surface_.resize(window_.pixels());
        const Picture picture = picture_of(shell, shell.lead());
        paint(picture);
        surface_.present();
        window_.swap();
        // The time that this takes is no part of the game's.
        if (picture.scenery_may_change && renderer_.prepare_backdrops(picture.world_size)) last = Clock::now();
    }
}

void Display::follow(const Shell& shell) {
    if (shell.window_title() != name_) SDL_SetWindowTitle(window_.sdl(), (name_ = shell.window_title()).c_str());
    if (shell.settings().fullscreen == fullscreen_) return;
    fullscreen_ = !fullscreen_;
    SDL_SetWindowFullscreen(window_.sdl(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullscreen_ ? SDL_DISABLE : SDL_ENABLE);
}

Picture Display::picture_of(Shell& shell, double lead) {
    Picture picture(surface_.size(), lead);
    shell.draw(picture);
    // Scenery that would not show is not worth its time.
    if (picture.backdrop.brightness == 0) picture.backdrop.scenery = {};
    return picture;
}

void Display::paint(const Picture& picture) {
    surface_.clear(ink::night);
    if (picture.wall && picture.wall->brightness > 0)
        renderer_.draw(surface_, covering(surface_.area(), nothing_.field), *picture.wall, nothing_);
    renderer_.draw(surface_, picture.behind_field);
    if (picture.scene)
        renderer_.draw(surface_, picture.field_view(), picture.backdrop, *picture.scene, picture.scene_lead,
                       &picture.beneath_bullets);
    renderer_.draw(surface_, picture.canvas);
}

render::Image Display::photograph(Shell& shell) {
    surface_.resize(sheet_size(picture_of(shell, 0)));
    Picture picture = picture_of(shell, 0);
    picture.backdrop.full_detail = true;
    paint(picture);
    return surface_.read();
}

}  // namespace argand::app
