#include "argand/asset_files/png.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <new>

#include "argand/base/error.hpp"

namespace argand {
namespace {

// libpng's simplified reader will not do: it cannot be told to leave gamma alone, and an author's colours must stay.
class PngReader {
public:
    explicit PngReader(std::string_view file) : rest_(file) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, supply);
        // Some tools write wrong chunk sums. The pixels have a sum of their own.
        png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    // With no pixels yet.
    Bitmap read_header() {
        guarded([&] { png_read_info(png_, info_); });
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_))};
    }

    void read_pixels(Bitmap& bitmap) {
        const std::size_t stride = 4 * static_cast<std::size_t>(bitmap.width);
        std::vector<png_bytep> rows(static_cast<std::size_t>(bitmap.height));
        bitmap.bytes.resize(stride * rows.size());
        for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = &bitmap.bytes[stride * y];
        guarded([&] {
            png_set_expand(png_);
            png_set_strip_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
            png_read_image(png_, rows.data());
        });
    }

private:
    // libpng reports an error by a jump to here, so `calls` may own nothing.
    template <class Calls>
    void guarded(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw Error("is a damaged PNG file: " + cause_);
        calls();
    }

    static void supply(png_structp png, png_bytep bytes, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "it is cut short");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    }

    static void on_error(png_structp png, png_const_charp cause) {
        *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string cause_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause_, on_error, [](png_structp, const char*) {});
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

void check_sides(const Bitmap& bitmap, int longest_side) {
    if (std::max(bitmap.width, bitmap.height) > longest_side)
        throw Error(
            fmt::format("is {0} x {1} pixels; the limit is {2} x {2}", bitmap.width, bitmap.height, longest_side));
}

Bitmap decode_png(std::string_view file, int longest_side) {
    if (!file.starts_with("\x89PNG")) throw Error("is not a PNG file");
    PngReader reader(file);
    Bitmap bitmap = reader.read_header();
    check_sides(bitmap, longest_side);
    reader.read_pixels(bitmap);
    return bitmap;
}

std::string encode_png(const Bitmap& bitmap) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(bitmap.width),
                  .height = static_cast<png_uint_32>(bitmap.height),
                  .format = bitmap.has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string file(size, 0);
    if (png_image_write_to_memory(&png, file.data(), &size, 0, bitmap.bytes.data(), 0, nullptr) == 0)
        throw Error(fmt::format("cannot make a PNG of {} x {} pixels: {}", png.width, png.height, png.message));
    file.resize(size);
    return file;
}

}  // namespace argand
