#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "argand/render/rgba.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

/// Pixels in memory, top row first.
struct Image {
    Extent size;
    std::vector<Rgba> pixels;

    [[nodiscard]] Rgba at(int x, int y) const { return pixels[size.index(x, y)]; }
    [[nodiscard]] Rgba& at(int x, int y) { return pixels[size.index(x, y)]; }
};

/// All transparent.
[[nodiscard]] Image blank_image(Extent size);

/// The bytes of an opaque PNG file.
[[nodiscard]] std::string encode_png(const Image& image);

/// Anything but a readable PNG or JPEG file of at most 8,192 pixels a side is an Error that names the file.
[[nodiscard]] Image load_png(const std::filesystem::path& path);

}  // namespace argand::render
