#pragma once

#include <algorithm>
#include <cstdint>

#include "argand/bullets/color.hpp"

namespace argand::render {

/// A colour with an opacity, not premultiplied: `colors::cyan`, `{colors::cyan, 0.5}` or `{0, 0, 0, 128}`.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    constexpr Rgba() = default;
    constexpr Rgba(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255)
        : r(red), g(green), b(blue), a(alpha) {}
    constexpr Rgba(Color color, double opacity = 1)
        : Rgba(color.r, color.g, color.b, static_cast<std::uint8_t>(255.5 * std::clamp(opacity, 0.0, 1.0))) {}

    /// As textures hold it.
    [[nodiscard]] constexpr Rgba premultiplied() const {
        const auto covered = [&](std::uint8_t byte) { return static_cast<std::uint8_t>((byte * a + 127) / 255); };
        return {covered(r), covered(g), covered(b), a};
    }

    bool operator==(const Rgba&) const = default;
};

}  // namespace argand::render
