#include "argand/render/backdrop_pass.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "shaders.hpp"

namespace argand::render {
namespace {

// What software GL can paint while leaving most of a frame's time for the rest: so many pixels of a function, so many
// times a second, or so many of pictures on every frame.
constexpr double software_pixels = 360 * 420;
constexpr double software_rate = 30;
constexpr double software_picture_pixels = 1'200'000;

bool has_function(const BackdropAsset& asset) { return !asset.glsl.empty() || asset.layers.empty(); }

// What it takes to paint some backdrops, over time.
struct PaintingCost {
    bool moves = false;
    bool has_functions = false;
    bool crisp = false;
    double layers = 0;

    void add(const BackdropAsset& asset) {
        has_functions |= has_function(asset);
        moves |= has_function(asset) && !asset.still;
        for (const ScrollingLayer& layer : asset.layers) {
            moves |= layer.velocity != 0;
            crisp |= layer.crisp;
            ++layers;
        }
    }

    // Pixel art is cheap to paint, and would be spoilt by less than all of them.
    [[nodiscard]] double affordable_pixels() const {
        if (has_functions) return software_pixels;
        return crisp ? std::numeric_limits<double>::infinity() : software_picture_pixels / layers;
    }
};

Extent detail_of(Rect area, double max_pixels) {
    const double ratio = std::min(1.0, std::sqrt(max_pixels / (area.width * area.height)));
    return {static_cast<int>(std::ceil(area.width * ratio)), static_cast<int>(std::ceil(area.height * ratio))};
}

}  // namespace

BackdropPass::BackdropPass() : lighting_(shaders::cover_vert, {shaders::backdrop_frag}) {}

void BackdropPass::draw(Surface& surface, const View& view, Point field, const Backdrop& backdrop, const Image& lights,
                        double drain) {
    glBindVertexArray(no_attributes_.id());
    repaint(painting_of(backdrop, view, field));

    store_texture(lights_, lights.size, lights.pixels.data());
    bind_texture(1, painted_.texture());
    const Rect shown = painting_->shown;
    const Shader& lighting = lighting_for(drain);
    lighting.use();
    lighting.set("painted", 1);
    lighting.set("field", field);
    lighting.set("brightness", backdrop.brightness);
    lighting.set("drain", drain);
    lighting.set("surface", surface.size());
    lighting.set("to_pixels", view.warp == Warp() ? Warp().over(view.area) : view.to_surface().over(shown));
    lighting.set("shown", shown);
    surface.bind(view.area);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

BackdropPass::Painting BackdropPass::painting_of(const Backdrop& backdrop, const View& view, Point field) {
    Painting painting{{load(backdrop.scenery, 1)}, {}, field, view.shown(field)};
    painting.motif = painting.coats.front().asset.motif;
    if (!backdrop.overlay.empty() && backdrop.overlay_opacity > 0) {
        painting.coats.push_back(load(backdrop.overlay, std::min(backdrop.overlay_opacity, 1.0)));
        if (is_opaque(painting.coats.back())) painting.coats.erase(painting.coats.begin());
    }
    PaintingCost cost;
    for (const Coat& coat : painting.coats) cost.add(coat.asset);
    const bool frugal = software_ && !backdrop.full_detail && cost.moves;
    if (cost.moves) painting.seconds = backdrop.seconds;
    if (frugal && cost.has_functions) painting.seconds = std::floor(backdrop.seconds * software_rate) / software_rate;
    painting.size = detail_of(view.area, frugal ? cost.affordable_pixels() : std::numeric_limits<double>::infinity());
    return painting;
}

BackdropPass::Coat BackdropPass::load(BackdropName name, double opacity) {
    Coat coat{name, *get_asset(name), opacity};
    scenery_.load(coat.asset);
    if (!coat.asset.layers.empty() && !layers_) layers_.emplace();
    for (const ScrollingLayer& layer : coat.asset.layers) coat.pictures.push_back(layers_->load(layer));
    return coat;
}

bool BackdropPass::is_opaque(const Coat& coat) const {
    const auto covers = [&](const ScrollingLayer& layer) { return layers_->is_opaque(layer); };
    return coat.opacity == 1 && (has_function(coat.asset) || std::ranges::any_of(coat.asset.layers, covers));
}

void BackdropPass::repaint(Painting painting) {
    if (painting == painting_) return;
    painting_.reset();  // In case a shader is refused.
    painted_.resize(painting.size);
    if (!is_opaque(painting.coats.front())) painted_.clear({0, 0, 0});
    painted_.bind(painted_.area());
    const SceneryPainter::Setting setting{painting.field, painting.shown, painting.seconds, painting.motif};
    for (const Coat& coat : painting.coats) {
        if (has_function(coat.asset)) scenery_.paint(painted_, setting, coat.name, coat.asset, coat.opacity);
        for (const ScrollingLayer& layer : coat.asset.layers)
            layers_->paint(painted_, painting.shown, layer, painting.seconds, coat.opacity);
    }
    painting_ = std::move(painting);
}

const Shader& BackdropPass::lighting_for(double drain) {
    if (drain == 0) return lighting_;
    if (!draining_)
        draining_.emplace(shaders::cover_vert,
                          std::initializer_list<Source>{{"", "#define DRAINED\n"}, shaders::backdrop_frag});
    return *draining_;
}

}  // namespace argand::render
