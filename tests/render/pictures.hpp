#pragma once

#include <functional>
#include <string>

#include "app/program.hpp"
#include "argand/asset_files/png.hpp"
#include "render/studio.hpp"

namespace argand::test {

/// Writes a PNG file whose pixels are `paint(x, y)`, and returns its path.
inline std::string write_picture(const Sandbox& sandbox, const std::string& name, render::Extent size,
                                 const std::function<Rgba(int, int)>& paint) {
    Bitmap bitmap{size.width, size.height, {}};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) {
            const auto [r, g, b, a] = paint(x, y);
            for (const std::uint8_t byte : {r, g, b, a}) bitmap.bytes.push_back(byte);
        }
    sandbox.write(name, encode_png(bitmap));
    return sandbox / name;
}

inline std::string write_plain(const Sandbox& sandbox, const std::string& name, Rgba color, int side = 8) {
    return write_picture(sandbox, name, {side, side}, [&](int, int) { return color; });
}

/// A bright colour that tells a number under 256, in its blue.
inline Rgba numbered(int number) { return {255, 200, static_cast<std::uint8_t>(number)}; }

/// Whether no channel differs by more than rounding.
inline bool is_near(Rgba a, Rgba b) {
    return std::abs(a.r - b.r) <= 2 && std::abs(a.g - b.g) <= 2 && std::abs(a.b - b.b) <= 2;
}

/// A field of 64 x 64, which is quick to draw.
inline Setup small_field() { return {.field = {64, 64}, .player = {32, 32}}; }

}  // namespace argand::test
