#include "player/window/desktop.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>
#include <string_view>

#include "player/window/clock.hpp"

namespace argand::app {
namespace {

constexpr double plain_dpi = 96;

template <class Function>
Function* function_in(void* library, const char* name) {
    return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

// X11's desktops publish their scale as the resource Xft.dpi, which SDL 2 does not pass on.
// Xlib is loaded as SDL loads it, so that the program still starts on a system without it.
double xft_dpi() {
    const std::unique_ptr<void, void (*)(void*)> xlib(SDL_LoadObject("libX11.so.6"), SDL_UnloadObject);
    void* const server = xlib ? function_in<void*(const char*)>(xlib.get(), "XOpenDisplay")(nullptr) : nullptr;
    if (!server) return plain_dpi;
    const auto resource = function_in<char*(void*, const char*, const char*)>(xlib.get(), "XGetDefault");
    const char* text = resource(server, "Xft", "dpi");
    const double dpi = text ? SDL_atof(text) : plain_dpi;
    function_in<int(void*)>(xlib.get(), "XCloseDisplay")(server);
    return dpi > plain_dpi ? dpi : plain_dpi;
}

}  // namespace

double desktop_scale() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "x11" ? std::min(xft_dpi() / plain_dpi, 4.0) : 1;
}

std::optional<render::Rect> usable_area(const render::GlWindow& window) {
    SDL_Rect area;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window.sdl()), &area) != 0) return {};
    return render::Rect{1.0 * area.x, 1.0 * area.y, 1.0 * area.w, 1.0 * area.h};
}

int refresh_hertz(const render::GlWindow& window) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.sdl()), &mode);
    return pacing_hertz(mode.refresh_rate);
}

}  // namespace argand::app
