#include "argand/render/canvas_pass.hpp"

#include <epoxy/gl.h>

#include <algorithm>

#include "argand/render/raster/sprite_raster.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

constexpr Attribute attributes[] = {
    {4, GL_FLOAT, offsetof(Mark, centre)},         {3, GL_FLOAT, offsetof(Mark, half_size)},
    {4, GL_FLOAT, offsetof(Mark, shape)},          {4, GL_FLOAT, offsetof(Mark, cell)},
    {4, GL_UNSIGNED_BYTE, offsetof(Mark, first)},  {4, GL_UNSIGNED_BYTE, offsetof(Mark, last)},
    {4, GL_UNSIGNED_BYTE, offsetof(Mark, border)}, {4, GL_FLOAT, offsetof(Mark, clip)},
};

}  // namespace

// In the order of MarkKind.
CanvasPass::CanvasPass()
    : shaders_{Shader(shaders::mark_vert, {shaders::box_frag}), Shader(shaders::mark_vert, {shaders::arc_frag}),
               Shader(shaders::mark_vert, {shaders::glyph_frag}), Shader(shaders::mark_vert, {shaders::icon_frag}),
               Shader(shaders::mark_vert, {shaders::crisp_glsl, shaders::picture_frag})} {}

void CanvasPass::upload(const Canvas& canvas, TextureAtlas& atlas) {
    marks_ = canvas.marks();
    glyphs_.place(marks_);
    for (Mark& mark : marks_) {
        if (const auto* part = std::get_if<FilePart>(&mark.source))
            mark.cell = atlas.cell(part->file, part->cell).texels;
        if (mark.kind != MarkKind::icon) continue;
        const auto sprite = sprite_named(std::get<SpriteName>(mark.source));
        mark.cell = atlas.cell(sprite, 2 * std::abs(mark.half_size.x) / sprite->extent().real());
    }
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(marks_) * GLsizeiptr{sizeof(Mark)}, marks_.data(), GL_STREAM_DRAW);
}

void CanvasPass::draw(Surface& surface, Rect clip, const Canvas& canvas, TextureAtlas& atlas, Blending blending) {
    upload(canvas, atlas);
    surface.bind(clip);
    if (blending == Blending::onto_veil) glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
    for (auto first = marks_.begin(); first != marks_.end();) {
        const auto end = std::find_if(first, marks_.end(), [&](const Mark& mark) { return mark.kind != first->kind; });
        const Shader& shader = shaders_.at(static_cast<std::size_t>(first->kind));
        bind_texture(0, first->kind == MarkKind::glyph ? glyphs_.id() : atlas.texture());
        shader.use();
        shader.set("surface", surface.size());
        point_attributes(attributes, sizeof(Mark), static_cast<std::size_t>(first - marks_.begin()));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - first));
        first = end;
    }
}

}  // namespace argand::render
