#include "argand/render/sprite_pass.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <glm/vector_relational.hpp>
#include <span>

#include "argand/render/decor_sprites.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

using Entry = SpriteTable::Entry;

constexpr Attribute sprite_attributes[] = {{4, GL_FLOAT, offsetof(Instance, pos)},
                                           {4, GL_INT, offsetof(Instance, look)}};
static_assert(offsetof(Look, flags) == 3 && offsetof(Look, birth) == 4 && offsetof(Look, scale) == 8 &&
                  offsetof(Look, type) == 12 && offsetof(Look, layer) == 14,
              "sprite.vert unpacks these");
static_assert(decor_index("glint") == 2 && decor_index("beam") == 9, "sprite.vert has these numbers");

bool is_dark_body(const Instance& instance, std::span<const Entry> types) {
    constexpr int remains = Instance::faded | Look::additive;
    const int flags = instance.look.flags;
    if ((flags & (Instance::decor | Instance::ribbon)) != 0 || (flags & remains) == remains) return false;
    const Entry& entry = types[instance.look.type];
    const Color tint = instance.look.color;
    return entry.alpha > 0 && glm::all(glm::lessThan(entry.light * glm::vec3(tint.r, tint.g, tint.b), glm::vec3(255)));
}

void use_blend(detail::ArtBlend blend) {
    using enum detail::ArtBlend;
    glBlendEquation(blend == subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    if (blend == normal) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (blend == multiply) glBlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
    if (blend == subtract) glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
}

GLsizeiptr bytes_of(std::size_t instances) { return static_cast<GLsizeiptr>(instances * sizeof(Instance)); }

}  // namespace

SpritePass::SpritePass(TextureAtlas& atlas) : atlas_(atlas), table_(atlas) { choose_shader(false); }

void SpritePass::upload(const Scene& scene, double scale) {
    table_.fill(scene, scale);
    frame_ = scene.frame;
    harmless_ = scene.harmless.all().size();
    threats_ = scene.threats.size();
    all_ = harmless_ + threats_ + scene.echoes.all().size() + scene.hitbox.all().size();
    choose_shader(needs_rims(scene));
    upload_table();
    upload_instances(scene);
}

void SpritePass::choose_shader(bool rims) {
    const SpriteTable::Needs needs = table_.needs();
    const std::string defines = fmt::format("{}{}{}", needs.art ? "#define ART\n" : "",
                                            needs.crisp ? "#define CRISP\n" : "", rims ? "#define LIGHT_RIMS\n" : "");
    if (!shaders_.contains(defines)) {
        const std::string vertex = defines + shaders::sprite_vert.text;
        shaders_.try_emplace(
            defines, Source{shaders::sprite_vert.name, vertex.c_str()},
            std::initializer_list<Source>{{"", defines.c_str()}, shaders::crisp_glsl, shaders::sprite_frag});
    }
    shader_ = &shaders_.at(defines);
}

void SpritePass::upload_instances(const Scene& scene) {
    // A fresh buffer each time, so that the driver need not wait for the last frame to be drawn.
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    glBufferData(GL_ARRAY_BUFFER, bytes_of(all_), nullptr, GL_STREAM_DRAW);
    if (all_ == 0) return;
    auto* next = static_cast<Instance*>(
        glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes_of(all_), GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
    if (next == nullptr) throw Error(fmt::format("the graphics driver has no room for {} sprites", all_));
    next = std::ranges::copy(scene.harmless.all(), next).out;
    for (const Layers::Run run : scene.threats.runs()) next = std::ranges::copy(run, next).out;
    next = std::ranges::copy(scene.echoes.all(), next).out;
    std::ranges::copy(scene.hitbox.all(), next);
    // A change of screen mode can spoil the store; this frame then goes without its sprites.
    if (glUnmapBuffer(GL_ARRAY_BUFFER) == GL_FALSE) harmless_ = all_ = 0;
}

bool SpritePass::needs_rims(const Scene& scene) const {
    // Only a GPU keeps up with more than this, and there the search would cost more than it saves.
    constexpr std::size_t max_searched = 65536;
    const std::span<const Entry> types = table_.types();
    if (std::ranges::none_of(types, [](const Entry& entry) { return entry.alpha > 0; })) return false;
    const auto has_dark = [&](std::span<const Instance> run) {
        return std::ranges::any_of(run, [&](const Instance& instance) { return is_dark_body(instance, types); });
    };
    return all_ > max_searched || has_dark(scene.harmless.all()) || std::ranges::any_of(scene.threats.runs(), has_dark);
}

void SpritePass::upload_table() {
    const auto entries = std::as_bytes(table_.entries()), animations = std::as_bytes(table_.animations());
    glBindBuffer(GL_TEXTURE_BUFFER, table_buffer_.id());
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(entries) + std::ssize(animations), nullptr, GL_STREAM_DRAW);
    glBufferSubData(GL_TEXTURE_BUFFER, 0, std::ssize(entries), entries.data());
    glBufferSubData(GL_TEXTURE_BUFFER, std::ssize(entries), std::ssize(animations), animations.data());
}

void SpritePass::draw_harmless(Surface& surface, const View& view, double lead) const {
    if (harmless_ == 0) return;
    prepare(surface, view, lead);
    draw(0, harmless_, 0);
}

void SpritePass::draw_threats(Surface& surface, const View& view, double lead) const {
    if (harmless_ == all_) return;
    prepare(surface, view, lead);
    draw(harmless_, all_, threats_);
}

void SpritePass::prepare(Surface& surface, const View& view, double lead) const {
    surface.bind(view.area);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, table_texture_.id());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, table_buffer_.id());
    bind_texture(0, atlas_.texture());
    shader_->use();
    shader_->set("entries", 1);
    shader_->set("decor_count", static_cast<int>(table_.decor_count()));
    shader_->set("animations", static_cast<int>(table_.entries().size_bytes() / sizeof(glm::vec4)));
    shader_->set("surface", surface.size());
    shader_->set("to_pixels", view.to_surface());
    shader_->set("frame", frame_);
    shader_->set("lead", lead);
}

// What darkens needs a blend function of its own. It goes first, so it never hides another sprite.
void SpritePass::draw(std::size_t first, std::size_t end, std::size_t threats) const {
    shader_->set("births", threats > 0 ? 1.0 : 0.0);
    shader_->set("threats", static_cast<int>(threats));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    point_attributes(sprite_attributes, sizeof(Instance), first);
    const auto draw_with = [&](detail::ArtBlend blend) {
        use_blend(blend);
        shader_->set("drawn_blend", static_cast<int>(blend));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - first));
    };
    if (table_.needs().multiply) draw_with(detail::ArtBlend::multiply);
    if (table_.needs().subtract) draw_with(detail::ArtBlend::subtract);
    draw_with(detail::ArtBlend::normal);
}

}  // namespace argand::render
