#pragma once

#include <cstdint>

#include "argand/base/error.hpp"
#include "argand/math/angle_check.hpp"

namespace argand {

/// An sRGB tint. It has no transparency, because whatever can hit is drawn.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;

    bool operator==(const Color&) const = default;
};

/// `rgb(0xff8800)`.
[[nodiscard]] constexpr Color rgb(std::int64_t hex, Site site = {}) {
    if (hex < 0 || hex > 0xffffff) refuse(site, "a colour", "from 0x000000 to 0xffffff", static_cast<double>(hex));
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}
/// Each part from 0 to 1.
[[nodiscard]] Color rgb(double red, double green, double blue, Site site = {});
/// `hue` is any angle in radians: red at 0, green at 120_deg, blue at 240_deg. The others run from 0 to 1.
[[nodiscard]] Color hsv(double hue, double saturation = 0.85, double value = 1, Site site = {})
    ARGAND_RADIANS(hue, detail::least_turn);
/// `from` at t = 0 and `to` at t = 1.
[[nodiscard]] Color mix(Color from, Color to, double t, Site site = {});

namespace colors {
inline constexpr Color red = rgb(0xff3048);
inline constexpr Color orange = rgb(0xff8424);
inline constexpr Color gold = rgb(0xffbe2e);
inline constexpr Color yellow = rgb(0xffe83c);
inline constexpr Color lime = rgb(0xa4f03c);
inline constexpr Color green = rgb(0x30dc64);
inline constexpr Color teal = rgb(0x20d8b4);
inline constexpr Color cyan = rgb(0x2cd8ff);
inline constexpr Color sky = rgb(0x58a8ff);
inline constexpr Color blue = rgb(0x3c64ff);
inline constexpr Color violet = rgb(0x8c58ff);
inline constexpr Color purple = rgb(0xb844f0);
inline constexpr Color magenta = rgb(0xff3cdc);
inline constexpr Color pink = rgb(0xff7cb0);
inline constexpr Color white = rgb(0xffffff);
inline constexpr Color grey = rgb(0x98a0b0);
}  // namespace colors

}  // namespace argand
