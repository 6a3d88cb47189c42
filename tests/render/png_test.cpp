#include "argand/asset_files/png.hpp"

#include <png.h>

#include <argand/testing.hpp>

using namespace argand;

namespace {

struct PngKind {
    int type;
    int depth;
    bool interlaced;
    bool keyed;  // It has a tRNS chunk.
    double gamma;
};

constexpr int side = 11;
constexpr unsigned key = 1;

int channels_of(int type) { return type == PNG_COLOR_TYPE_PALETTE ? 1 : 1 + (type & 2) + (type & 4) / 4; }

png_color palette_entry(unsigned index) {
    return {static_cast<png_byte>(index * 7), static_cast<png_byte>(200 - index), static_cast<png_byte>(index)};
}

void describe(png_structp png, png_infop info, const PngKind& kind) {
    png_set_IHDR(png, info, side, side, kind.depth, kind.type, kind.interlaced, 0, 0);
    if (kind.gamma > 0) png_set_gAMA(png, info, kind.gamma);
    std::vector<png_color> palette;
    while (kind.type == PNG_COLOR_TYPE_PALETTE && palette.size() < 1U << kind.depth)
        palette.push_back(palette_entry(static_cast<unsigned>(palette.size())));
    if (!palette.empty()) png_set_PLTE(png, info, palette.data(), static_cast<int>(palette.size()));
    const png_byte alphas[] = {255, 77};
    const png_color_16 transparent{0, key, key, key, key};
    if (kind.keyed)
        palette.empty() ? png_set_tRNS(png, info, nullptr, 0, &transparent)
                        : png_set_tRNS(png, info, alphas, 2, nullptr);
}

std::string png_of(const PngKind& kind, const std::vector<unsigned>& samples) {
    std::vector<png_byte> bytes;
    for (const unsigned sample : samples) {
        if (kind.depth == 16) bytes.push_back(static_cast<png_byte>(sample >> 8));
        bytes.push_back(static_cast<png_byte>(sample));
    }
    std::vector<png_bytep> rows(side);
    for (std::size_t y = 0; y < side; ++y) rows[y] = &bytes[y * bytes.size() / side];
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    describe(png, info, kind);
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

// What the samples of one pixel mean, by the PNG standard.
std::array<unsigned, 4> meaning_of(const PngKind& kind, std::span<const unsigned> samples) {
    const bool is_key = kind.keyed && std::ranges::count(samples, key) == std::ssize(samples);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        const png_color color = palette_entry(samples[0]);
        return {color.red, color.green, color.blue, is_key ? 77U : 255U};
    }
    const auto byte = [&](std::size_t i) {
        return kind.depth == 16 ? samples[i] >> 8 : samples[i] * 255 / ((1U << kind.depth) - 1);
    };
    const std::size_t step = samples.size() > 2 ? 1 : 0;
    return {byte(0), byte(step), byte(2 * step), samples.size() % 2 == 0 ? byte(samples.size() - 1) : is_key ? 0 : 255};
}

}  // namespace

TEST_CASE("every kind of PNG file gives its samples as they are, whatever its gamma") {
    const PngKind kind{GENERATE(0, 2, 3, 4, 6), GENERATE(1, 2, 4, 8, 16), GENERATE(false, true), GENERATE(false, true),
                       GENERATE(0.0, 1.0, 0.25)};
    const auto channels = static_cast<std::size_t>(channels_of(kind.type));
    if ((channels > 1 && kind.depth < 8) || (kind.type == 3 && kind.depth == 16) || (kind.type > 3 && kind.keyed))
        return;
    CAPTURE(kind.type, kind.depth, kind.interlaced, kind.keyed, kind.gamma);
    Rng rng(5);
    std::vector<unsigned> samples(channels, key), expected;
    while (samples.size() < channels * side * side)
        samples.push_back(static_cast<unsigned>(rng.range(0.0, 1.0) * (1 << kind.depth)));
    for (std::size_t i = 0; i < samples.size(); i += channels)
        for (const unsigned byte : meaning_of(kind, {&samples[i], channels})) expected.push_back(byte);
    CHECK(std::ranges::equal(decode_png(png_of(kind, samples), side).bytes, expected));
}

TEST_CASE("a PNG file that is cut, spoilt or too large is refused with the cause") {
    const std::string file = encode_png({3, 2, std::vector<std::uint8_t>(24, 9)});
    const std::size_t pixels = file.find("IDAT") + 4;
    CHECK_THROWS_WITH(decode_png(file, 2), "is 3 x 2 pixels; the limit is 2 x 2");
    for (std::size_t size = 4; size < file.find("IEND") - 4; ++size)
        CHECK_THROWS_WITH(decode_png(file.substr(0, size), 3), "is a damaged PNG file: it is cut short");
    CHECK_THROWS_AS(decode_png(std::string(file).replace(pixels, 2, "no"), 3), Error);
}
