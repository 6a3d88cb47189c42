#include "argand/asset_files/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "argand/base/error.hpp"

// Only these two decoders are compiled, which keeps a packed game small.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#include <stb_image.h>

namespace argand {
namespace {

// From memory, stb would read zeros past the end of a file and say nothing.
struct StbInput {
    std::string_view rest;
    bool ran_out = false;

    static StbInput& of(void* user) { return *static_cast<StbInput*>(user); }
    static int read(void* user, char* bytes, int count) {
        const std::size_t given = of(user).rest.copy(bytes, static_cast<std::size_t>(count));
        of(user).rest.remove_prefix(given);
        of(user).ran_out |= given == 0;
        return static_cast<int>(given);
    }
    static void skip(void* user, int count) {
        of(user).rest.remove_prefix(std::min(static_cast<std::size_t>(count), of(user).rest.size()));
    }
    static int is_at_end(void* user) { return of(user).rest.empty() ? 1 : 0; }

    [[noreturn]] void refuse(const char* kind) const {
        throw Error(fmt::format("is a damaged {} file: {}", kind,
                                ran_out ? "it is cut short" : "its contents are wrong, or of a rare kind"));
    }
};

constexpr stbi_io_callbacks stb_callbacks{StbInput::read, StbInput::skip, StbInput::is_at_end};

void make_black_clear(Bitmap& bitmap) {
    for (auto pixel = bitmap.bytes.begin(); pixel != bitmap.bytes.end(); pixel += 4)
        if ((pixel[0] | pixel[1] | pixel[2]) == 0) pixel[3] = 0;
}

// With no pixels yet.
Bitmap read_stb_header(std::string_view file, const char* kind) {
    Bitmap bitmap;
    StbInput input{file};
    int channels = 0;
    if (stbi_info_from_callbacks(&stb_callbacks, &input, &bitmap.width, &bitmap.height, &channels) == 0 ||
        bitmap.width < 1 || bitmap.height == 0 || bitmap.height < -STBI_MAX_DIMENSIONS)
        input.refuse(kind);
    bitmap.height = std::abs(bitmap.height);  // That of a BMP whose top row comes first is negative.
    return bitmap;
}

Bitmap decode_with_stb(std::string_view file, int longest_side, const char* kind, bool black_is_clear) {
    Bitmap bitmap = read_stb_header(file, kind);
    check_sides(bitmap, longest_side);
    StbInput input{file};
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&stb_callbacks, &input, &bitmap.width, &bitmap.height, &channels, 4), stbi_image_free);
    if (!pixels || input.ran_out) input.refuse(kind);
    bitmap.bytes.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * bitmap.width * bitmap.height);
    if (black_is_clear && channels < 4) make_black_clear(bitmap);
    return bitmap;
}

}  // namespace

Bitmap decode_picture(std::string_view file, int longest_side) {
    if (file.starts_with("\x89PNG")) return decode_png(file, longest_side);
    if (file.starts_with("\xFF\xD8")) return decode_with_stb(file, longest_side, "JPEG", false);
    if (file.starts_with("BM")) return decode_with_stb(file, longest_side, "BMP", true);
    throw Error("is not a PNG file, nor a JPEG or a BMP");
}

}  // namespace argand
