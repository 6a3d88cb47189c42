#include "argand/bullets/type.hpp"

#include <algorithm>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/base/digest.hpp"
#include "argand/bullets/motion.hpp"
#include "argand/bullets/tables.hpp"

namespace argand {
namespace {

void check_size(double size, const char* field, Site site) {
    if (!(size >= 0 && size < 1e6)) refuse(site, field, "from 0 to a million", size);
}

void check(const Traits& traits, Site site) {
    check_size(traits.hitbox.radius, "a hitbox's radius", site);
    check_size(traits.hitbox.half_size.real(), "a hitbox's length, less any rounded ends,", site);
    check_size(traits.hitbox.half_size.imag(), "a hitbox's width", site);
    check_size(length(traits.hitbox.offset), "a hitbox's distance from the centre", site);
    check_size(length(traits.sprite.pivot), "a pivot's distance from the centre", site);
    check_size(traits.sprite.size.real(), "a sprite's length", site);
    check_size(traits.sprite.size.imag(), "a sprite's width", site);
    if (!(traits.scale > 0 && traits.scale < 1e6)) refuse(site, "a type's scale", "more than 0", traits.scale);
    if (!std::isfinite(traits.spin)) refuse(site, "a type's spin", "finite", traits.spin);
    if (traits.damage < 0) refuse(site, "a type's damage", "0 or more", traits.damage);
    checked_layer(traits.layer, site);
    check(traits.move, 0, site);
}

void add_to(Digest& digest, Color color) { digest.add(color.r, color.g, color.b); }

void add_to(Digest& digest, const Move& move) {
    const Move::Special& special = move.special;
    digest.add(move.velocity, move.acceleration, move.retention, move.attraction, move.target, move.exponent,
               move.min_speed, move.max_speed, static_cast<int>(special.kind));
    if (special.has_path()) {
        const PathMove& path = special.path;
        digest.add(std::string_view(reinterpret_cast<const char*>(&path.function), sizeof path.function), path.time,
                   path.facing);
    }
    if (special.kind > Move::Special::Kind::unset) {
        const auto& [anchor, amount] = special.guidance();
        digest.add(amount, static_cast<int>(anchor.kind), anchor.point, anchor.body.id,
                   static_cast<int>(anchor.body.pool_kind));
    }
}

void add_to(Digest& digest, const Traits& traits) {
    const Sprite& sprite = traits.sprite;
    digest.add(std::string_view(sprite.name.name()), sprite.size, sprite.pivot, std::string_view(sprite.file),
               sprite.cell.x, sprite.cell.y, sprite.cell.width, sprite.cell.height, traits.hitbox.half_size,
               traits.hitbox.radius, traits.hitbox.offset, traits.scale, traits.spin, traits.upright, traits.layer,
               static_cast<int>(traits.blend), reinterpret_cast<std::uintptr_t>(traits.task), traits.damage,
               traits.pierces, reinterpret_cast<std::uintptr_t>(sprite.art));
    add_to(digest, traits.color);
    add_to(digest, traits.move);
    for (const Step& step : traits.steps) {
        digest.add(static_cast<int>(step.op), step.count, step.waits, step.value,
                   step.type != nullptr ? step.type->key() : 0);
        add_to(digest, step.color);
    }
}

// A figure stays upright in its new picture. A bullet that was upright only for being a disc or a spinning star does
// not, since the new picture may well be an arrow.
bool is_upright_with(const Traits& base, const Sprite& sprite) {
    if (!sprite.is_sheet()) return base.upright;
    if (sprite.art == nullptr) return false;
    if (sprite.art->left || sprite.art->cast) return true;
    return base.upright && !base.sprite.round && base.spin == 0 && !sprite.art->points;
}

Traits overridden(const Traits& base, const Overrides& with) {
    return {.sprite = with.sprite.value_or(base.sprite),
            .hitbox = with.hitbox.value_or(base.hitbox),
            .color = with.color.value_or(with.sprite && with.sprite->is_sheet() ? colors::white : base.color),
            .scale = with.scale.value_or(base.scale),
            .spin = with.spin.value_or(base.spin),
            .upright = with.upright.value_or(with.sprite ? is_upright_with(base, *with.sprite) : base.upright),
            .layer = with.layer.value_or(base.layer),
            .blend = with.blend.value_or(base.blend),
            .move = with.move.value_or(base.move),
            .steps = with.steps.value_or(base.steps),
            .task = with.task.value_or(base.task),
            .damage = with.damage.value_or(base.damage),
            .pierces = with.pierces.value_or(base.pierces)};
}

}  // namespace

bool BulletType::descends_from(std::uint64_t ancestor) const {
    return std::ranges::find(lineage_, ancestor) != lineage_.end();
}

// The key depends on the line and on the content alone, so deriving in a loop makes one type, not thousands.
BulletType derive(const BulletType& base, const Overrides& overrides, std::source_location here) {
    if (base.lineage_.back() != 0) throw Fault(here, "a type may have 15 ancestors");
    BulletType type = base;
    type.traits_ = overridden(base.traits_, overrides);
    if (overrides.name != nullptr) type.name_ = overrides.name;
    check(type.traits_, here);

    Digest digest;
    digest.add(base.key(), std::string_view(here.file_name()), here.line(), here.column(),
               std::string_view(type.name_));
    add_to(digest, type.traits_);
    std::shift_right(type.lineage_.begin(), type.lineage_.end(), 1);
    type.lineage_[0] = digest.value() | std::uint64_t{1} << 63;
    return type;
}

}  // namespace argand
