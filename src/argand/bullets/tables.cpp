#include "argand/bullets/tables.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <filesystem>

#include "argand/bullets/block.hpp"

namespace argand {
namespace {

constexpr std::size_t most_entries = 65536;

std::string checked_sheet(const Sprite& sprite) {
    constexpr int largest = 4096;
    const std::filesystem::path path = std::filesystem::path(sprite.site.file).parent_path() / sprite.file;
    const auto fault = [&](const std::string& cause) {
        return Fault(sprite.site, fmt::format("the sprite's sheet \"{}\" {}", path.string(), cause));
    };
    std::error_code failure;
    if (!std::filesystem::is_regular_file(path, failure)) throw fault("is not a file that can be read");
    int width = 0, height = 0, channels = 0;
    if (stbi_info(path.c_str(), &width, &height, &channels) == 0) throw fault("is not a PNG picture");
    if (width > largest || height > largest)
        throw fault(fmt::format("is {0} x {1} pixels; the limit is {2} x {2}", width, height, largest));
    const Cell cell = sprite.cell;
    if (cell.x < 0 || cell.y < 0 || cell.width < 1 || cell.height < 1 || cell.width > width - cell.x ||
        cell.height > height - cell.y)
        throw fault(fmt::format("is {} x {} pixels, and has no cell of {} x {} at ({}, {})", width, height, cell.width,
                                cell.height, cell.x, cell.y));
    return path.string();
}

}  // namespace

std::int16_t checked_layer(int layer, Site site) {
    if (layer < -100 || layer > 100) refuse(site, "a layer", "from -100 to 100", layer);
    return static_cast<std::int16_t>(layer);
}

Bulk TypeEntry::bulk_at(float scale, Site site) const {
    const auto* const margin = std::ranges::lower_bound(margins, sprite_reach * scale);
    if (!(scale > 0) || margin == margins.end() || std::isinf(scale))
        refuse(site, "a scale", "more than 0, and leave the sprite under a million units wide", scale);
    return {static_cast<std::uint8_t>(margin - margins.begin()), reach * scale};
}

const TypeEntry& TypeTable::add(const BulletType& type, Site site) {
    if (const auto known = by_key_.find(type.key()); known != by_key_.end()) return *known->second;
    Steps steps;
    for (Step step : type->steps) {
        if (step.type != nullptr) step.type = &find(*step.type, site).type;
        steps.add(step);
    }
    if (entries_.size() == most_entries)
        throw Fault(site, "a run may use 65,536 types; vary a shot's colour or scale, not its type's");

    const Hitbox hitbox = type->hitbox.shifted(-type->sprite.pivot);
    TypeEntry entry{.index = static_cast<std::uint16_t>(entries_.size()),
                    .bulk = {},
                    .hitbox = hitbox,
                    .reach = hitbox.reach(),
                    .sprite_reach = std::max(hitbox.reach(), type->sprite.reach()),
                    .type = type,
                    .steps = steps,
                    .sheet = type->sprite.art == Art::sheet ? checked_sheet(type->sprite) : ""};
    entry.bulk = entry.bulk_at(static_cast<float>(type->scale), site);
    return *(by_key_[type.key()] = entries_.emplace_back(std::make_unique<TypeEntry>(std::move(entry))).get());
}

std::uint16_t SiteTable::add(Site site) {
    auto file = by_file_.find(std::string_view(site.file));
    if (file == by_file_.end()) file = by_file_.try_emplace(site.file).first;
    const auto [line, is_new] = file->second.try_emplace(site.line, static_cast<std::uint16_t>(sites_.size()));
    if (is_new && sites_.size() == most_entries) throw Fault(site, "a run may fire from 65,536 different lines");
    if (is_new) sites_.emplace_back(file->first.c_str(), site.line);
    return line->second;
}

}  // namespace argand
