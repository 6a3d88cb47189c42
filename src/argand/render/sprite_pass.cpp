#include "argand/render/sprite_pass.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <glm/vector_relational.hpp>
#include <span>

#include "argand/assets/sprite.hpp"
#include "argand/render/decor_sprites.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

using Entry = SpritePass::Entry;

constexpr Attribute sprite_attributes[] = {{4, GL_FLOAT, offsetof(Instance, pos)},
                                           {4, GL_INT, offsetof(Instance, look)}};
static_assert(offsetof(Look, flags) == 3 && offsetof(Look, birth) == 4 && offsetof(Look, scale) == 8 &&
                  offsetof(Look, type) == 12 && offsetof(Look, layer) == 14,
              "sprite.vert unpacks these");
static_assert(decor_index("glint") == 2 && decor_index("beam") == 9, "sprite.vert has these numbers");

// The level at which each channel alone stands out from every backdrop.
const glm::vec3 bright_enough{0.56F, 0.45F, 0.8F};

// A sprite with no picture is transparent all over.
const auto blank_sprite = std::make_shared<const SpriteAsset>(SpriteAsset{{1, 1}, [](art::Painter&) {}});

Entry entry_of(const SpriteAsset& asset, glm::vec4 cell, Point size) {
    return {.cell = cell,
            .half_size = to_vec(asset.extent() / 2) * (to_vec(size) / to_vec(asset.size)),
            .accent = {asset.accent[0], asset.accent[1], asset.accent[2]},
            .idle = static_cast<float>(asset.idle),
            .light = asset.rim_when_dark ? 1.0F / bright_enough : glm::vec3(0),
            .alpha = asset.rim_when_dark ? 1.0F : 0.0F};
}

Entry entry_of(const SheetCell& cell, Point size) {
    return {.cell = cell.texels,
            .half_size = to_vec(size / 2),
            .idle = -1,
            .light = cell.highlight / bright_enough,
            .alpha = cell.alpha};
}

Entry entry_of(const SceneSprite& sprite, TextureAtlas& atlas, double scale) {
    const SceneSprite::Layout& layout = sprite.layout;
    const auto& asset = sprite.asset ? sprite.asset : blank_sprite;
    Entry entry = sprite.sheet.empty() ? entry_of(*asset, atlas.cell(asset, scale), layout.size)
                                       : entry_of(atlas.cell(sprite.sheet, layout.cell), layout.size);
    if (layout.upright) entry.facing = to_vec(asset->upright_heading);
    entry.pivot = to_vec(layout.pivot);
    entry.spin = static_cast<float>(layout.spin);
    return entry;
}

bool is_dark_body(const Instance& instance, std::span<const Entry> types) {
    constexpr int remains = Instance::faded | Look::additive;
    const int flags = instance.look.flags;
    if ((flags & (Instance::decor | Instance::ribbon)) != 0 || (flags & remains) == remains) return false;
    const Entry& entry = types[instance.look.type];
    const Color tint = instance.look.color;
    return entry.alpha > 0 && glm::all(glm::lessThan(entry.light * glm::vec3(tint.r, tint.g, tint.b), glm::vec3(255)));
}

GLsizeiptr bytes_of(std::size_t instances) { return static_cast<GLsizeiptr>(instances * sizeof(Instance)); }

}  // namespace

SpritePass::SpritePass(TextureAtlas& atlas)
    : atlas_(atlas), plain_shader_(shaders::sprite_vert, {shaders::sprite_frag}) {}

void SpritePass::upload(const Scene& scene, double scale) {
    upload_entries(scene, scale);
    frame_ = scene.frame;
    harmless_ = scene.harmless.all().size();
    all_ = harmless_ + scene.threats.size() + scene.hitbox.all().size();
    rims_ = needs_rims(scene);
    if (rims_ && !rim_shader_)
        rim_shader_.emplace(shaders::sprite_vert,
                            std::initializer_list<Source>{{"", "#define LIGHT_RIMS\n"}, shaders::sprite_frag});

    // A fresh buffer each time, so that the driver need not wait for the last frame to be drawn.
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    glBufferData(GL_ARRAY_BUFFER, bytes_of(all_), nullptr, GL_STREAM_DRAW);
    if (all_ == 0) return;
    auto* next = static_cast<Instance*>(
        glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes_of(all_), GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
    if (next == nullptr) throw Error(fmt::format("the graphics driver has no room for {} sprites", all_));
    next = std::ranges::copy(scene.harmless.all(), next).out;
    for (const Layers::Run run : scene.threats.runs()) next = std::ranges::copy(run, next).out;
    std::ranges::copy(scene.hitbox.all(), next);
    // A change of screen mode can spoil the store; this frame then goes without its sprites.
    if (glUnmapBuffer(GL_ARRAY_BUFFER) == GL_FALSE) harmless_ = all_ = 0;
}

bool SpritePass::needs_rims(const Scene& scene) const {
    // Only a GPU keeps up with more than this, and there the search would cost more than it saves.
    constexpr std::size_t max_searched = 65536;
    const auto types = std::span(entries_).subspan(decor_count_);
    if (std::ranges::none_of(types, [](const Entry& entry) { return entry.alpha > 0; })) return false;
    const auto has_dark = [&](std::span<const Instance> run) {
        return std::ranges::any_of(run, [&](const Instance& instance) { return is_dark_body(instance, types); });
    };
    return all_ > max_searched || has_dark(scene.harmless.all()) || std::ranges::any_of(scene.threats.runs(), has_dark);
}

void SpritePass::upload_entries(const Scene& scene, double scale) {
    entries_.clear();
    decor_count_ = scene.decor_sprites.size();
    for (const auto* sprites : {&scene.decor_sprites, &scene.type_sprites})
        for (const SceneSprite& sprite : *sprites) entries_.push_back(entry_of(sprite, atlas_, scale));
    glBindBuffer(GL_TEXTURE_BUFFER, entry_buffer_.id());
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(entries_) * GLsizeiptr{sizeof(Entry)}, entries_.data(), GL_STREAM_DRAW);
}

void SpritePass::draw_harmless(Surface& surface, const View& view, double lead) const {
    if (harmless_ == 0) return;
    prepare(surface, view, lead);
    draw(0, harmless_, false);
}

void SpritePass::draw_threats(Surface& surface, const View& view, double lead) const {
    if (harmless_ == all_) return;
    prepare(surface, view, lead);
    draw(harmless_, all_, true);
}

void SpritePass::prepare(Surface& surface, const View& view, double lead) const {
    surface.bind(view.area);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, entry_texture_.id());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, entry_buffer_.id());
    bind_texture(0, atlas_.texture());
    shader().use();
    shader().set("entries", 1);
    shader().set("decor_count", static_cast<int>(decor_count_));
    shader().set("surface", surface.size());
    shader().set("to_pixels", view.to_surface());
    shader().set("frame", frame_);
    shader().set("lead", lead);
}

void SpritePass::draw(std::size_t first, std::size_t end, bool births) const {
    shader().set("births", births ? 1.0 : 0.0);
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    point_attributes(sprite_attributes, sizeof(Instance), first);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - first));
}

}  // namespace argand::render
