#include "argand/render/gl_window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include "argand/base/error.hpp"

namespace argand::render {
namespace {

[[noreturn]] void fail(const char* step) {
    const char* driver = SDL_GetCurrentVideoDriver();
    throw Error(fmt::format("drawing needs OpenGL 3.3, and {} failed (video driver: {}): {}", step,
                            driver ? driver : "none", SDL_GetError()));
}

SDL_Window* open_window(const WindowOptions& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.hidden) flags |= SDL_WINDOW_HIDDEN;
    SDL_Window* window = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          options.size.width, options.size.height, flags);
    if (!window) fail("opening a window");
    return window;
}

const char* gl_text(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

GlWindow::Video::Video(bool hidden) {
    // SDL turns Ctrl-C into an event, which nobody polls for behind a hidden window.
    if (hidden) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
    // Otherwise SDL first tries Wayland, whose library complains on stderr.
    if (hidden && !SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY")) SDL_SetHint("SDL_VIDEODRIVER", "offscreen");
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail("starting the video system");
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
