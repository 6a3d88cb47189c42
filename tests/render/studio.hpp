#pragma once

#include <functional>
#include <memory>

#include "argand/pattern.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/renderer.hpp"
#include "argand/world/world.hpp"

namespace argand::test {

using render::Image;
using render::Rgba;

inline constexpr Color red = rgb(0xff0000), green = rgb(0x00ff00), blue = rgb(0x0000ff), white = rgb(0xffffff);

/// A world in which `arrange` has run on frame 0, with the effects that have watched it.
class Stage {
public:
    explicit Stage(std::function<void(Context)> arrange, int frames = 10, const Setup& setup = {});

    void run(int frames, Input input = {});

    World world;
    render::Effects effects;
};

struct Shooting {
    double scale = 1;
    double lead = 0;
    Color ground = rgb(0x000000);
    render::Backdrop backdrop{BackdropName()};
    render::Ship ship{.visible = false};
};

/// The one context and renderer of the test program.
[[nodiscard]] render::Renderer& renderer();

/// Both fail the test on any GL error.
[[nodiscard]] Image picture(const Stage& stage, const Shooting& shooting = {});
[[nodiscard]] Image picture(const render::Canvas& canvas, render::Extent size);

/// The pixel that holds a point.
[[nodiscard]] Rgba pixel(const Image& image, cmplx at);
/// From 0 to 255.
[[nodiscard]] int brightness(Rgba color);

/// The moments of an image's light, in pixels.
struct Blot {
    double mass = 0;
    cmplx centre;
    cmplx axis;  ///< The square of the unit direction in which it is longest.
};
[[nodiscard]] Blot blot_of(const Image& image);

}  // namespace argand::test
