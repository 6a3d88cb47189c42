#include "player/window/hints.hpp"

#include <SDL_hints.h>

#include <algorithm>
#include <array>

#include "argand/platform/environment.hpp"
#include "argand/platform/folders.hpp"

namespace argand::app {
namespace {

bool may_have_wayland() {
    return std::ranges::any_of(std::array{"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"},
                               [](const char* name) { return !environment(name).empty(); });
}

}  // namespace

void set_desktop_hints() {
    drop_relative_folder_variables();
    SDL_SetHint(SDL_HINT_APP_NAME, "Argand");
    // By default SDL asks for the whole desktop's compositing to stop while its window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Wayland's library complains on stderr when it is tried in vain. Before 2.0.22 this hint has no macro.
    if (!may_have_wayland()) SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
}

}  // namespace argand::app
