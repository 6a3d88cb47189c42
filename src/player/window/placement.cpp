#include "player/window/placement.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "player/window/desktop.hpp"

namespace argand::app {
namespace {

// It leaves room for the window's frame.
constexpr double share_of_screen = 0.88;
constexpr render::Extent smallest_window{320, 240};

render::Extent scaled_size(double width, double height, double scale) {
    return {static_cast<int>(std::lround(width * scale)), static_cast<int>(std::lround(height * scale))};
}

}  // namespace

WindowSize opening_size(const std::optional<WindowSize>& saved, FirstSize first, render::Extent room) {
    if (saved && saved->width <= room.width && saved->height <= room.height) return *saved;
    const auto [width, height] = first.points;
    const double max = std::min(1.0 * room.width / width, 1.0 * room.height / height);
    const render::Extent size = scaled_size(width, height, first.grows || max < 1 ? share_of_screen * max : 1);
    return {size.width, size.height, saved && saved->maximized};
}

Placement::Placement(const render::GlWindow& window, Store& store, WindowSizes::Which which, FirstSize first)
    : window_(window), store_(store), which_(which), scale_(desktop_scale()) {
    const render::Rect area =
        usable_area(window).value_or(render::Rect{0, 0, scale_ * first.points.width, scale_ * first.points.height});
    size_ = opened_ =
        opening_size(store.window_sizes().*which, first, scaled_size(area.width, area.height, 1 / scale_));
    show(area.centre());
}

Placement::~Placement() {
    follow();
    if (size_ != opened_) store_.save(which_, size_);
    for (const std::string& notice : store_.take_notices()) std::fprintf(stderr, "%s\n", notice.c_str());
}

void Placement::show(render::Point centre) const {
    SDL_Window* const window = window_.sdl();
    const render::Extent size = scaled_size(size_.width, size_.height, scale_);
    SDL_SetWindowSize(window, size.width, size.height);
    SDL_SetWindowMinimumSize(window, smallest_window.width, smallest_window.height);
    SDL_SetWindowPosition(window, static_cast<int>(centre.real()) - size.width / 2,
                          static_cast<int>(centre.imag()) - size.height / 2);
    SDL_ShowWindow(window);
    if (size_.maximized) SDL_MaximizeWindow(window);
}

void Placement::follow() {
    const Uint32 flags = SDL_GetWindowFlags(window_.sdl());
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) return;
    size_.maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (size_.maximized) return;
    render::Extent now;
    SDL_GetWindowSize(window_.sdl(), &now.width, &now.height);
    const render::Extent points = scaled_size(now.width, now.height, 1 / scale_);
    size_ = {std::max(points.width, 1), std::max(points.height, 1)};
}

}  // namespace argand::app
