#include "argand/render/gl_window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include "argand/base/error.hpp"

namespace argand::render {
namespace {

[[noreturn]] void fail(const char* step) {
    const std::string cause = SDL_GetError();  // Any later call to SDL may replace it.
    throw Error(fmt::format("drawing needs OpenGL 3.3, and {} failed (video driver: {}): {}", step,
                            SDL_GetCurrentVideoDriver(), cause));
}

// The user's own SDL_VIDEODRIVER outranks this. Before 2.0.22 the hint has no macro.
void ask_for_offscreen() { SDL_SetHint("SDL_VIDEODRIVER", "offscreen"); }

// With no display, SDL 2 falls back on its offscreen driver. SDL 3, beneath sdl2-compat, takes it only by name.
void start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) return;
    const std::string cause = SDL_GetError();
    ask_for_offscreen();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw Error("SDL cannot start its video system: " + cause);
}

SDL_Window* open_window(const WindowOptions& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    // SDL_CreateWindow would load it too, but sdl2-compat then loses the reason for a failure.
    if (SDL_GL_LoadLibrary(nullptr) != 0) fail("loading it");
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.hidden || options.shown_later) flags |= SDL_WINDOW_HIDDEN;
    SDL_Window* window = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          options.size.width, options.size.height, flags);
    if (!window) fail("opening a window");
    SDL_GL_UnloadLibrary();  // The window keeps it loaded.
    return window;
}

const char* gl_text(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

GlWindow::Video::Video(bool hidden) {
    // SDL turns Ctrl-C into an event, which nobody polls for behind a hidden window.
    if (hidden) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
    // Otherwise SDL first tries Wayland, whose library complains on stderr.
    if (hidden && !SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY")) ask_for_offscreen();
#endif
    start_video();
}

GlWindow::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

GlWindow::GlWindow(const WindowOptions& options)
    : video_(options.hidden),
      window_(open_window(options), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
    if (!context_) fail("creating a context");
}

Extent GlWindow::pixels() const {
    Extent size;
    SDL_GL_GetDrawableSize(sdl(), &size.width, &size.height);
    return size;
}

bool GlWindow::has_display() const { return std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen"; }

void GlWindow::swap() const { SDL_GL_SwapWindow(sdl()); }

std::string driver_name() { return fmt::format("{}, OpenGL {}", gl_text(GL_RENDERER), gl_text(GL_VERSION)); }

bool is_software_gl() {
    const std::string_view renderer = gl_text(GL_RENDERER);
    return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

void finish_drawing() { glFinish(); }

}  // namespace argand::render
