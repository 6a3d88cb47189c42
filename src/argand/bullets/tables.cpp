#include "argand/bullets/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "argand/asset_files/sheet_mask.hpp"
#include "argand/asset_files/sprite_art.hpp"
#include "argand/bullets/block.hpp"

namespace argand {
namespace {

constexpr std::size_t max_entries = 65536;
constexpr int longest_blink = 15;  // In frames.

std::string name_of_cell(Cell cell) {
    return fmt::format("cell of {} x {} at ({}, {})", cell.width, cell.height, cell.x, cell.y);
}

bool is_visible(const SheetMask& mask, Cell cell, int least_side) {
    const auto [x, y, width, height] = cell;
    if (x < 0 || y < 0 || std::min(width, height) < least_side || width > mask.width - x || height > mask.height - y)
        throw Error(fmt::format("is {} x {} pixels, and has no {}", mask.width, mask.height, name_of_cell(cell)));
    return mask.any_visible(x, y, width, height);
}

// Whether nothing of it shows, ever or for longer than a blink. The gap may span the end of the loop.
bool has_blank_spell(const detail::Animation& animation, const SheetMask& mask) {
    std::optional<double> first_gap;
    double gap = 0, longest = 0;
    for (const detail::SpriteFrame& frame : animation.frames) {
        const bool visible = is_visible(mask, {frame.x, frame.y, frame.width, frame.height}, 0);
        if (visible && !first_gap) first_gap = gap;
        gap = visible ? 0 : gap + frame.duration;
        longest = std::max(longest, gap);
    }
    return !first_gap || std::max(longest, gap + *first_gap) > longest_blink;
}

// Throws a Fault if the sheet cannot be read, or lacks a cell that `judge` looks at.
template <class Judge>
bool judge_sheet(const std::string& path, Site site, Judge judge) try {
    return judge(*sheet_mask(path));
} catch (const Error& error) {
    throw Fault(site, fmt::format("the sprite's sheet \"{}\" {}", path, error.what()));
}

// The sprite's animation or pose that would hit unseen, if it has one.
const detail::Animation* blank_animation(const Sprite& sprite) {
    for (const detail::Animation* animation : sprite.art->animations())
        if (judge_sheet(animation->path, sprite.site,
                        [&](const SheetMask& mask) { return has_blank_spell(*animation, mask); }))
            return animation;
    return nullptr;
}

bool is_blank(const Sprite& sprite, const std::string& path) {
    if (sprite.art != nullptr) return blank_animation(sprite) != nullptr;
    return judge_sheet(path, sprite.site, [&](const SheetMask& mask) { return !is_visible(mask, sprite.cell, 1); });
}

// "the cell of 8 x 8 at (0, 0) of the sheet "a.png" has no visible pixel"
std::string describe_blank(const Sprite& sprite, const std::string& path) {
    const detail::Animation* const animation = sprite.art != nullptr ? blank_animation(sprite) : nullptr;
    const detail::SpriteFrame* const first = animation != nullptr ? animation->frames.data() : nullptr;
    const std::string cell = fmt::format(
        "the {} of the sheet \"{}\"",
        name_of_cell(first != nullptr ? Cell{first->x, first->y, first->width, first->height} : sprite.cell),
        animation != nullptr ? animation->path : path);
    if (animation == nullptr || animation->frames.size() == 1) return cell + " has no visible pixel";
    return fmt::format("the animation that starts with {} has no visible pixel for more than {} frames on end", cell,
                       longest_blink);
}

// From the body's position to its sprite's centre, along the way that it faces.
cmplx centre_of_sprite(const BulletType& type) {
    const detail::SpriteArt* const art = type->sprite.art;
    const bool turned = art != nullptr && art->points && !type->upright;
    return turned ? -type->sprite.pivot * std::conj(*art->points) : -type->sprite.pivot;
}

}  // namespace

void check_alpha(double alpha, Site site) {
    if (!(alpha >= 0 && alpha <= 1)) refuse(site, "an alpha", "from 0 to 1", alpha);
}

std::int16_t checked_layer(int layer, Site site) {
    if (layer < -100 || layer > 100) refuse(site, "a layer", "from -100 to 100", layer);
    return static_cast<std::int16_t>(layer);
}

BodyExtent TypeEntry::extent_at(float scale, Site site) const {
    const auto* const margin = std::ranges::lower_bound(margins, sprite_reach * scale);
    if (!(scale > 0) || margin == margins.end() || std::isinf(scale))
        refuse(site, "a scale", "more than 0, and leave the sprite under a million units wide", scale);
    return {static_cast<std::uint8_t>(margin - margins.begin()), reach * scale};
}

void TypeEntry::refuse_blank(Site site) const {
    throw Fault(site,
                fmt::format("{} (none with an alpha of {} or more in 255), so it would hit unseen; choose another "
                            "cell at {}",
                            describe_blank(type->sprite, sheet), int{min_visible_alpha}, to_string(type->sprite.site)));
}

const TypeEntry& TypeTable::add(const BulletType& type, Site site) {
    if (const auto known = by_key_.find(type.key()); known != by_key_.end()) return *known->second;
    Steps steps;
    for (Step step : type->steps) {
        if (step.type != nullptr) step.type = &find(*step.type, site).type;
        steps.add(step);
    }
    if (entries_.size() == max_entries)
        throw Fault(site, "a run may use 65,536 types; vary a shot's colour or scale, not its type's");

    TypeEntry entry{{type, type->hitbox.shifted(centre_of_sprite(type)), sheet_path(type->sprite)}};
    entry.index = static_cast<std::uint16_t>(entries_.size());
    entry.steps = steps;
    entry.blank = type->sprite.is_sheet() && is_blank(type->sprite, entry.sheet);
    entry.extent = entry.extent_at(static_cast<float>(type->scale), site);
    const TypeEntry* const kept = entries_.emplace_back(std::make_unique<TypeEntry>(std::move(entry))).get();
    infos_.push_back(kept);
    return *(by_key_[type.key()] = kept);
}

std::uint16_t SiteTable::add(Site site) {
    auto file = by_file_.find(std::string_view(site.file));
    if (file == by_file_.end()) file = by_file_.try_emplace(site.file).first;
    const auto [line, is_new] = file->second.try_emplace(site.line, static_cast<std::uint16_t>(sites_.size()));
    if (is_new && sites_.size() == max_entries) throw Fault(site, "a run may fire from 65,536 different lines");
    if (is_new) sites_.emplace_back(file->first.c_str(), site.line);
    return line->second;
}

}  // namespace argand
