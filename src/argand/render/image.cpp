#include "argand/render/image.hpp"

#include <fmt/format.h>

#include "argand/asset_files/picture.hpp"
#include "argand/asset_files/png.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/base/error.hpp"

namespace argand::render {
namespace {

constexpr int longest_side = 8192;

}  // namespace

Image blank_image(Extent size) { return {size, std::vector<Rgba>(size.count())}; }

std::string encode_png(const Image& image) {
    Bitmap opaque{image.size.width, image.size.height, std::vector<std::uint8_t>(3 * image.pixels.size()), false};
    std::uint8_t* next = opaque.bytes.data();
    for (const Rgba pixel : image.pixels) *next++ = pixel.r, *next++ = pixel.g, *next++ = pixel.b;
    return argand::encode_png(opaque);
}

Image load_png(const std::filesystem::path& path) {
    const std::string file = read_asset(path, max_png_bytes);
    try {
        const Bitmap bitmap = decode_picture(file, longest_side);
        const auto* first = reinterpret_cast<const Rgba*>(bitmap.bytes.data());
        const Extent size{bitmap.width, bitmap.height};
        return {size, {first, first + size.count()}};
    } catch (const Error& error) {
        throw Error(fmt::format("{}: it {}", path.string(), error.what()));
    }
}

}  // namespace argand::render
