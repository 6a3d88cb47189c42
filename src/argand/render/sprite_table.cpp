#include "argand/render/sprite_table.hpp"

#include <algorithm>
#include <utility>

#include "argand/assets/sprite.hpp"

namespace argand::render {
namespace {

using Entry = SpriteTable::Entry;
using detail::ArtBlend;

// The level at which each channel alone stands out from every dark backdrop.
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
            .light = cell.levels.highlight / bright_enough,
            .alpha = cell.levels.alpha};
}

Entry entry_of(const detail::SpriteArt& art, const CellLevels& levels, const SceneSprite::Layout& layout) {
    const Point turn = layout.upright ? 1 : std::conj(art.points.value_or(1));
    Entry entry = entry_of({{to_vec(layout.size) / to_vec(art.size), to_vec(turn)}, levels}, layout.size);
    entry.accent = {art.crisp ? 1 : 0, art.opacity, static_cast<int>(art.blend)};
    return entry;
}

float brightest_of(glm::vec3 color) { return std::max({color.r, color.g, color.b}); }

// As bright as the picture. The mean is squared, or a white core would turn every light grey.
glm::vec3 glow_of(const CellLevels& levels) {
    const glm::vec3 hue = levels.mean / std::max(brightest_of(levels.mean), 1e-3F);
    return hue * hue * brightest_of(levels.highlight);
}

// With the half pixel on every side in which its edge fades out.
SheetCell cell_of(const detail::SpriteFrame& frame, const std::string& path, ArtBlend blend, TextureAtlas& atlas) {
    if (frame.width == 0 || frame.height == 0) return {};
    SheetCell cell = atlas.cell(path, {frame.x, frame.y, frame.width, frame.height}, {frame.rotated, true, blend});
    cell.texels += glm::vec4(0.5, 0.5, -1, -1);
    return cell;
}

}  // namespace

void SpriteTable::fill(const Scene& scene, double scale) {
    if (std::exchange(generation_, atlas_.generation()) != atlas_.generation()) animations_.clear(), arts_.clear();
    entries_.clear();
    glows_.clear();
    needs_ = {};
    decor_count_ = scene.decor_sprites.size();
    for (const auto* sprites : {&scene.decor_sprites, &scene.type_sprites})
        for (const SceneSprite& sprite : *sprites) add(sprite, scale);
}

void SpriteTable::add(const SceneSprite& sprite, double scale) {
    const SceneSprite::Layout& layout = sprite.layout;
    const auto& asset = sprite.asset ? sprite.asset : blank_sprite;
    if (const detail::SpriteArt* const art = sprite.art) {
        const auto& [start, levels] = loaded(*art);
        entries_.emplace_back(entry_of(*art, levels, layout)).art = static_cast<float>(start);
        glows_.push_back(glow_of(levels));
        needs_ = {true, needs_.crisp || art->crisp, needs_.multiply || art->blend == ArtBlend::multiply,
                  needs_.subtract || art->blend == ArtBlend::subtract};
    } else if (!sprite.sheet.empty()) {
        const SheetCell cell = atlas_.cell(sprite.sheet, layout.cell);
        entries_.push_back(entry_of(cell, layout.size));
        glows_.push_back(glow_of(cell.levels));
    } else {
        entries_.push_back(entry_of(*asset, atlas_.cell(asset, scale), layout.size));
        glows_.emplace_back(1);
    }
    Entry& entry = entries_.back();
    if (layout.upright) entry.facing = to_vec(asset->upright_heading);
    entry.pivot = to_vec(layout.pivot);
    entry.spin = static_cast<float>(layout.spin);
}

const SpriteTable::LoadedArt& SpriteTable::loaded(const detail::SpriteArt& art) {
    if (const auto found = arts_.find(&art); found != arts_.end()) return found->second;
    const std::size_t start = animations_.size();
    try {
        animations_.resize(start + 4);
        CellLevels levels = load(art.idle, art.blend, start);
        for (std::size_t header = start; const auto* pose : {&art.left, &art.right, &art.cast}) {
            animations_[++header] = animations_[start];
            if (*pose) load(**pose, art.blend, header);
        }
        const bool darkens = art.blend == ArtBlend::multiply || art.blend == ArtBlend::subtract;
        levels.highlight *= darkens ? 0 : art.opacity;
        return arts_[&art] = {start, levels};
    } catch (const Error&) {
        animations_.resize(start);  // It is tried again on every frame.
        throw;
    }
}

// The levels are the means over time of the frames that show anything, so that a rim does not come and go.
CellLevels SpriteTable::load(const detail::Animation& animation, ArtBlend blend, std::size_t header) {
    const std::size_t first = animations_.size();
    CellLevels mean;
    double end = 0, shown = 0;
    for (const detail::SpriteFrame& frame : animation.frames) {
        const auto [texels, levels] = cell_of(frame, animation.path, blend, atlas_);
        animations_.push_back(texels);
        animations_.emplace_back(to_vec(frame.offset), end += frame.duration, 0);
        if (levels.alpha == 0) continue;
        const auto share = static_cast<float>(frame.duration / (shown += frame.duration));
        mean.highlight += share * (levels.highlight - mean.highlight);
        mean.mean += share * (levels.mean - mean.mean);
        mean.alpha += share * (levels.alpha - mean.alpha);
    }
    animations_[header] = {first, animation.frames.size(), end, animation.mirrored ? -1 : 1};
    return mean;
}

}  // namespace argand::render
