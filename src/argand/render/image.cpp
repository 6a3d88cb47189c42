#include "argand/render/image.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image.h>

#include <memory>

#include "argand/base/error.hpp"
#include "argand/base/files.hpp"

namespace argand::render {
namespace {

constexpr int longest_side = 8192;
constexpr std::size_t most_bytes = std::size_t{256} << 20;

}  // namespace

Image blank_image(Extent size) { return {size, std::vector<Rgba>(size.count())}; }

std::string encode_png(const Image& image) {
    std::vector<Color> opaque;
    opaque.reserve(image.pixels.size());
    for (const Rgba pixel : image.pixels) opaque.push_back({pixel.r, pixel.g, pixel.b});
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.size.width),
                  .height = static_cast<png_uint_32>(image.size.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, 0);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, opaque.data(), 0, nullptr) == 0)
        throw Error(fmt::format("cannot make a PNG of {} x {} pixels: {}", png.width, png.height, png.message));
    bytes.resize(size);
    return bytes;
}

Image load_png(const std::filesystem::path& path) {
    const std::string file = read_file(path, most_bytes);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int count = static_cast<int>(file.size());
    Extent size;
    if (!file.starts_with("\x89PNG") || !stbi_info_from_memory(bytes, count, &size.width, &size.height, nullptr))
        throw Error(fmt::format("{}: it is not a PNG file", path.string()));
    if (std::max(size.width, size.height) > longest_side)
        throw Error(fmt::format("{}: it is {} x {} pixels, and the limit is {} a side", path.string(), size.width,
                                size.height, longest_side));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, count, &size.width, &size.height, nullptr, 4), stbi_image_free);
    if (!pixels) throw Error(fmt::format("{}: the PNG file is damaged", path.string()));
    const auto* first = reinterpret_cast<const Rgba*>(pixels.get());
    return {size, {first, first + size.count()}};
}

}  // namespace argand::render
