#include "argand/render/surface.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "argand/base/error.hpp"
#include "argand/render/gl_window.hpp"

namespace argand::render {
namespace {

int whole(double pixels) { return static_cast<int>(std::lround(pixels)); }

// A viewport beyond its limit is cut down with no error.
int largest_surface() {
    std::array<GLint, 2> viewport{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    return std::min({largest_texture(), viewport[0], viewport[1]});
}

void turn_over(Image& image) {
    const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.size.width; };
    for (int y = 0; y < image.size.height / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(image.size.height - 1 - y));
}

}  // namespace

Surface::Surface(Extent size) { resize(size); }

void Surface::resize(Extent size) {
    size = {std::max(size.width, 1), std::max(size.height, 1)};
    if (size == size_) return;
    if (std::max(size.width, size.height) > largest_surface())
        throw Error(fmt::format("cannot draw {} x {} pixels: the limit is {} a side on {}", size.width, size.height,
                                largest_surface(), driver_name()));
    size_ = {};  // So that, if the driver refuses, a return to the old size is not taken for no change.
    store_texture(texture_, size, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(fmt::format("cannot draw {} x {} pixels on {}", size.width, size.height, driver_name()));
    size_ = size;
    clear({0, 0, 0, 255});
}

void Surface::clear(Rgba color) {
    bind(area());
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    glClearColor(share(color.r), share(color.g), share(color.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

Image Surface::read() const {
    Image image = blank_image(size_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glReadPixels(0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    turn_over(image);
    for (Rgba& pixel : image.pixels) pixel.a = 255;
    return image;
}

void Surface::present() const {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Surface::bind(Rect clip) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size_.width, size_.height);
    glEnable(GL_SCISSOR_TEST);
    const int left = whole(clip.x), right = whole(clip.x + clip.width);
    const int top = whole(clip.y), bottom = whole(clip.y + clip.height);
    glScissor(left, size_.height - bottom, std::max(0, right - left), std::max(0, bottom - top));
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace argand::render
