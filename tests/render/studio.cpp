#include "render/studio.hpp"

#include <epoxy/gl.h>

#include <stdexcept>

namespace argand::test {
namespace {

Task once(Context ctx, std::function<void(Context)> arrange) {
    arrange(ctx);
    co_return;
}

Image checked_pixels(const render::Surface& surface) {
    Image image = surface.read();
    if (const GLenum error = glGetError()) throw std::runtime_error("GL error " + std::to_string(error));
    return image;
}

}  // namespace

Stage::Stage(std::function<void(Context)> arrange, int frames, const Setup& setup)
    : world([arrange = std::move(arrange)](Context ctx) { return once(ctx, arrange); }, setup) {
    effects.observe(world);
    run(frames);
}

void Stage::run(int frames, Input input) {
    for (int i = 0; i < frames; ++i) {
        world.step(input);
        effects.observe(world);
    }
}

render::Renderer& renderer() {
    // Never destroyed: the driver may be gone by the time that statics are.
    struct Graphics {
        render::GlWindow window{{.size = {16, 16}, .hidden = true}};
        render::Renderer renderer;
    };
    static auto* const graphics = new Graphics;
    return graphics->renderer;
}

Image picture(const Stage& stage, const Shooting& shooting) {
    render::Renderer& drawer = renderer();
    const cmplx field = stage.world.setup().field, size = field * shooting.scale;
    render::Surface surface({static_cast<int>(size.real()), static_cast<int>(size.imag())});
    surface.clear(shooting.ground);
    render::Scene scene;
    scene.fill(stage.world, stage.effects, shooting.ship);
    drawer.draw(surface, render::fit_field(surface.area(), field), shooting.backdrop, scene, shooting.lead);
    return checked_pixels(surface);
}

Image picture(const render::Canvas& canvas, render::Extent size) {
    render::Renderer& drawer = renderer();
    render::Surface surface(size);
    drawer.draw(surface, canvas);
    return checked_pixels(surface);
}

Rgba pixel(const Image& image, cmplx at) { return image.at(static_cast<int>(at.real()), static_cast<int>(at.imag())); }

int brightness(Rgba color) { return (color.r + color.g + color.b) / 3; }

Blot blot_of(const Image& image) {
    double mass = 0;
    cmplx sum, sum_of_squares;
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < image.size.width; ++x) {
            const double weight = brightness(image.at(x, y)) / 255.0;
            if (weight == 0) continue;
            const cmplx z(x + 0.5, y + 0.5);
            mass += weight, sum += weight * z, sum_of_squares += weight * z * z;
        }
    if (mass == 0) return {};
    const cmplx centre = sum / mass;
    return {mass, centre, cnormalize(sum_of_squares / mass - centre * centre)};
}

}  // namespace argand::test
