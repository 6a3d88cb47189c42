#include "argand/bullets/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/bullets/block.hpp"

namespace argand {
namespace {

constexpr std::size_t max_entries = 65536;

std::string name_of_cell(Cell cell) {
    return fmt::format("cell of {} x {} at ({}, {})", cell.width, cell.height, cell.x, cell.y);
}

// Throws a Fault if the sheet cannot be read or has no such cell.
bool is_blank_cell(const Sprite& sprite, const std::string& path) try {
    const std::shared_ptr<const SheetMask> mask = sheet_mask(path);
    const auto [x, y, width, height] = sprite.cell;
    if (x < 0 || y < 0 || width < 1 || height < 1 || width > mask->width - x || height > mask->height - y)
        throw Error(
            fmt::format("is {} x {} pixels, and has no {}", mask->width, mask->height, name_of_cell(sprite.cell)));
    return !mask->any_visible(x, y, width, height);
} catch (const Error& error) {
    throw Fault(sprite.site, fmt::format("the sprite's sheet \"{}\" {}", path, error.what()));
}

}  // namespace

std::string sheet_path(const Sprite& sprite) { return sprite.is_sheet() ? asset_path(sprite.file, sprite.site) : ""; }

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
    throw Fault(
        site,
        fmt::format("the {} of the sheet \"{}\" has no visible pixel (none with an alpha of {} or more in "
                    "255), so it would hit unseen; choose another cell at {}",
                    name_of_cell(type->sprite.cell), sheet, int{min_visible_alpha}, to_string(type->sprite.site)));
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

    TypeEntry entry{{type, type->hitbox.shifted(-type->sprite.pivot), sheet_path(type->sprite)}};
    entry.index = static_cast<std::uint16_t>(entries_.size());
    entry.steps = steps;
    entry.blank = type->sprite.is_sheet() && is_blank_cell(type->sprite, entry.sheet);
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
