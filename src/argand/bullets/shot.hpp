#pragma once

#include <optional>

#include "argand/base/count.hpp"
#include "argand/bullets/type.hpp"

namespace argand {

/// A lifetime, or a count of bounces, that never runs out.
inline constexpr int forever = 0x7fffffff;

/// A point, or nothing for "where the emitter is".
struct Place : std::optional<cmplx> {
    constexpr Place() = default;
    constexpr Place(cmplx point) : optional(point) {}
    constexpr Place(double x, double y = 0) : optional(cmplx(x, y)) {}
};

/// Sides of the field; join them with `|`.
enum class Side : std::uint8_t { left = 1, right = 2, top = 4, bottom = 8, walls = 7, all = 15 };
constexpr Side operator|(Side a, Side b) { return static_cast<Side>(static_cast<int>(a) | static_cast<int>(b)); }

/// What a body does at the field's edge, while `count` lasts.
struct Edges {
    int count = 0;
    Side sides = Side::all;
    bool wraps = false;
};

/// The body's centre is reflected at the edge. Gravity keeps pulling down; any other acceleration is reflected too.
[[nodiscard]] constexpr Edges bounce(double count = 1, Side sides = Side::walls, Site site = {}) ARGAND_WHOLE(count) {
    return {detail::whole(count, site), sides, false};
}
/// Once wholly off the field, the body comes in from the opposite side.
[[nodiscard]] constexpr Edges wrap(double count = 1, Side sides = Side::all, Site site = {}) ARGAND_WHOLE(count) {
    return {detail::whole(count, site), sides, true};
}

enum class GroupId : std::uint64_t { none = 0 };

/// What to fire. Every field is optional.
struct Shot {
    TypeRef type = default_shot_type;
    Place pos{};
    Move move{.special = Move::Special::Kind::unset};  ///< The type's, unless given.
    std::optional<Color> color{};
    int lifetime = forever;  ///< Gone this many frames after its birth.
    bool keep = false;       ///< Never culled for leaving the field.
    int delay = 0;           ///< Frames as a harmless flash at the muzzle; its motion, steps and lifetime wait.
    Steps steps{};
    Edges edges{};
    GroupId group = GroupId::none;
    BodyTask task = nullptr;  ///< In place of the type's.
    double scale = 1;         ///< Times the type's, for sprite and hitbox alike.
    detail::Spin spin{};
    std::optional<int> layer{};
    std::optional<Blend> blend{};
    double alpha = 1;       ///< From 0 to 1. Below 0.5 it neither hits nor grazes the player.
    double value = 0;       ///< A number of the author's own.
    bool clearable = true;  ///< False keeps it through `Context::clear`, bombs and deaths, to the end of its phase.
};

}  // namespace argand
