#include "argand/render/veil_pass.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>

#include "shaders.hpp"

namespace argand::render {
namespace {

constexpr Attribute disc_attributes[] = {{4, GL_FLOAT, 0}};

// Lights are soft, so this is enough at any size, and a thousand of them cost little.
constexpr double lit_pixels = 200 * 200;

}  // namespace

VeilPass::VeilPass()
    : light_shader_(shaders::light_vert, {shaders::light_frag}),
      veil_shader_(shaders::cover_vert, {shaders::veil_frag}) {}

void VeilPass::draw(Surface& surface, const View& view, const SceneScreen& screen, double lead) {
    const double darkness = screen.darkness(lead);
    if (darkness > 0) draw_lights(view, screen, lead);
    surface.bind(view.area);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ZERO);
    bind_texture(0, lit_.texture());
    veil_shader_.use();
    veil_shader_.set("surface", surface.size());
    veil_shader_.set("shown", view.area);
    veil_shader_.set("to_pixels", Warp().over(view.area));
    veil_shader_.set("to_window", view.to_surface().over(view.window(screen.field)).inverse());
    veil_shader_.set("darkness", darkness);
    glBindVertexArray(no_attributes_.id());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void VeilPass::restore_alpha(Surface& surface, const View& view) {
    surface.bind(view.area);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void VeilPass::draw_lights(const View& view, const SceneScreen& screen, double lead) {
    discs_.clear();
    for (const SceneLight& light : screen.lights)
        discs_.emplace_back(to_vec(light.pos + lead * light.vel), light.radius.at(screen.frame + lead), light.strength);
    const double ratio = std::min(1.0, std::sqrt(lit_pixels / (view.area.width * view.area.height)));
    lit_.resize(
        {static_cast<int>(std::ceil(view.area.width * ratio)), static_cast<int>(std::ceil(view.area.height * ratio))});
    lit_.clear({0, 0, 0});
    View from_corner = view;
    from_corner.area.x = from_corner.area.y = 0;
    light_shader_.use();
    light_shader_.set("surface", Point(view.area.width, view.area.height));
    light_shader_.set("to_pixels", from_corner.to_surface());
    light_shader_.set("reach", SceneLight::reach);
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(discs_) * GLsizeiptr{sizeof(glm::vec4)}, discs_.data(), GL_STREAM_DRAW);
    point_attributes(disc_attributes, sizeof(glm::vec4), 0);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(discs_.size()));
}

}  // namespace argand::render
