#include "argand/render/backdrop_pass.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include "shaders.hpp"

namespace argand::render {
namespace {

// What software GL can paint while leaving most of a frame's time for the rest.
constexpr double software_pixels = 360 * 420;
constexpr double software_rate = 30;

// The length that a backdrop's function sees as 1. Its top and bottom are at -7/6 and 7/6, as on the default field,
// unless that would take its sides past 2.8, where little is left to see.
double scenery_unit(Point field) { return std::max(field.imag() * 3 / 7, field.real() / 5.6); }

// They are constants, and not uniforms, so that the driver can fold them into the backdrop's arithmetic.
std::string field_constants(Point field) {
    return fmt::format("const vec2 field = vec2({}, {});\nconst float unit = float({});\n", field.real(), field.imag(),
                       scenery_unit(field));
}

Extent detail_of(Rect area, bool coarse) {
    const double ratio = coarse ? std::min(1.0, std::sqrt(software_pixels / (area.width * area.height))) : 1;
    return {static_cast<int>(std::ceil(area.width * ratio)), static_cast<int>(std::ceil(area.height * ratio))};
}

}  // namespace

BackdropPass::BackdropPass() : lighting_(shaders::cover_vert, {shaders::backdrop_frag}) {}

void BackdropPass::draw(Surface& surface, const View& view, Point field, const Backdrop& backdrop, const Image& lights,
                        double drain) {
    const Rect shown = view.shown(field);
    const double covered = backdrop.overlay.empty() ? 0 : clamp(backdrop.overlay_opacity, 0, 1);
    BackdropAsset scenery = *get_asset(backdrop.scenery);
    BackdropAsset overlay = covered > 0 ? *get_asset(backdrop.overlay) : BackdropAsset{.still = true};
    const bool still = scenery.still && overlay.still;
    const bool coarse = software_ && !backdrop.full_detail && !still;
    const double seconds = coarse ? std::floor(backdrop.seconds * software_rate) / software_rate : backdrop.seconds;
    glBindVertexArray(no_attributes_.id());
    repaint(backdrop, {std::move(scenery), std::move(overlay), covered, still ? 0 : seconds, field, shown,
                       detail_of(view.area, coarse)});

    store_texture(lights_, lights.size, lights.pixels.data());
    bind_texture(1, painted_.texture());
    const Shader& lighting = lighting_for(drain);
    lighting.use();
    lighting.set("painted", 1);
    lighting.set("field", field);
    lighting.set("brightness", backdrop.brightness);
    lighting.set("drain", drain);
    surface.bind(view.area);
    glDisable(GL_BLEND);
    cover(lighting, surface, view.warp == Warp() ? Warp().over(view.area) : view.to_surface().over(shown), shown);
}

const Shader& BackdropPass::lighting_for(double drain) {
    if (drain == 0) return lighting_;
    if (!draining_)
        draining_.emplace(shaders::cover_vert,
                          std::initializer_list<Source>{{"", "#define DRAINED\n"}, shaders::backdrop_frag});
    return *draining_;
}

void BackdropPass::repaint(const Backdrop& backdrop, Painting painting) {
    if (painting == painting_) return;
    painting_.reset();  // In case a shader is refused.
    painted_.resize(painting.size);
    painted_.bind(painted_.area());
    const double covered = painting.overlay_opacity;
    if (covered < 1) paint(backdrop.scenery, painting.scenery.glsl, 1, painting);
    if (covered > 0) paint(backdrop.overlay, painting.overlay.glsl, covered, painting);
    painting_ = std::move(painting);
}

void BackdropPass::paint(BackdropName name, const std::string& glsl, double opacity, const Painting& painting) {
    // The driver's messages then count lines from the start of the backdrop's own text.
    const std::string constants = field_constants(painting.field), text = "#line 1\n" + glsl + "\n";
    const std::string label = fmt::format("the backdrop \"{}\"", name.name());
    const std::initializer_list<Source> sources{
        {"", constants.c_str()}, shaders::scenery_glsl, shaders::scenery_frag, {label.c_str(), text.c_str()}};
    const Shader& shader = shaders_.try_emplace(constants + text, shaders::cover_vert, sources).first->second;
    const Motif& motif = painting.scenery.motif;
    shader.use();
    shader.set("seconds", painting.seconds);
    shader.set("opacity", opacity);
    shader.set("pixel", painting.shown.width / painted_.size().width / scenery_unit(painting.field));
    shader.set("motif.inner", motif.inner);
    shader.set("motif.outer", motif.outer);
    shader.set("motif.symmetry", motif.symmetry);
    shader.set("motif.roundness", motif.roundness);
    cover(shader, painted_, Warp().over(painted_.area()), painting.shown);
}

void BackdropPass::cover(const Shader& shader, const Surface& surface, const Warp& to_pixels, Rect shown) const {
    shader.set("surface", surface.size());
    shader.set("to_pixels", to_pixels);
    shader.set("shown", shown);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace argand::render
