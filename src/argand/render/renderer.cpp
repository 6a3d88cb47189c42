#include "argand/render/renderer.hpp"

#include <optional>
#include <string>
#include <vector>

#include "argand/base/interned.hpp"
#include "argand/render/backdrop_pass.hpp"
#include "argand/render/canvas_pass.hpp"
#include "argand/render/lights.hpp"
#include "argand/render/sprite_pass.hpp"
#include "argand/render/veil_pass.hpp"

namespace argand::render {

struct Renderer::Passes {
    TextureAtlas atlas;
    BackdropPass backdrop;
    SpritePass sprites{atlas};
    CanvasPass canvas;
    std::optional<VeilPass> veil;  // Made when a pattern first needs it.
    const Scene* uploaded = nullptr;
    std::pair<Point, std::vector<std::string>> prepared;  // The field, and the backdrops.

    // `beneath` is part of the HUD, so it is under the bullets and yet not in the dark.
    void draw_veil(Surface& surface, const View& view, const SceneScreen& screen, double lead, const Canvas* beneath) {
        if (view.warp == Warp() && screen.darkness(lead) == 0) return;
        if (!veil) veil.emplace();
        veil->draw(surface, view, screen, lead);
        if (beneath) canvas.draw(surface, view.area, *beneath, atlas, Blending::onto_veil);
        VeilPass::restore_alpha(surface, view);
    }
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}

Renderer::~Renderer() = default;

// Drivers finish compiling a shader only as it first draws, and do it again for a texture whose size is a power of two.
bool Renderer::prepare_backdrops(Point field) {
    std::pair wanted(field, asset_names<BackdropAsset>());
    if (wanted == passes_->prepared) return false;
    Surface scrap({3, 3});
    const Image lights = cast_light(Layers(), field);
    for (const std::string& name : wanted.second)
        passes_->backdrop.draw(scrap, {.area = scrap.area()}, field, {BackdropName(interned(name))}, lights);
    finish_drawing();
    passes_->prepared = std::move(wanted);
    return true;
}

void Renderer::upload(const Scene& scene, double scale) {
    passes_->atlas.forget_if_stale();
    passes_->sprites.upload(scene, scale);
    passes_->uploaded = &scene;
}

void Renderer::draw(Surface& surface, const View& view, const Backdrop& backdrop, const Scene& scene, double lead,
                    const Canvas* beneath) {
    if (view.area.width < 1 || view.area.height < 1) return;
    if (passes_->uploaded != &scene) upload(scene, view.scale);
    passes_->uploaded = nullptr;
    const View warped = scene.screen.warped(view, lead);
    if (!backdrop.scenery.empty())
        passes_->backdrop.draw(surface, warped, scene.field, backdrop,
                               backdrop.glow ? cast_light(scene.threats, scene.field, passes_->sprites.table().glows())
                                             : blank_image({1, 1}),
                               scene.screen.drain());
    passes_->sprites.draw_harmless(surface, warped, lead);
    if (beneath) passes_->canvas.draw(surface, view.area, *beneath, passes_->atlas);
    passes_->sprites.draw_threats(surface, warped, lead);
    passes_->draw_veil(surface, warped, scene.screen, lead, beneath);
}

void Renderer::draw(Surface& surface, const Canvas& canvas) {
    if (passes_->uploaded == nullptr) passes_->atlas.forget_if_stale();  // Or that scene's cells would be lost.
    passes_->canvas.draw(surface, surface.area(), canvas, passes_->atlas);
}

}  // namespace argand::render
