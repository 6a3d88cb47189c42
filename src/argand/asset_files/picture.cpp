#include "argand/asset_files/picture.hpp"

// Each needs the one before it: the numbers in the last depend on libjpeg's configuration.
// clang-format off
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <array>
#include <csetjmp>
#include <string>

#include "argand/base/error.hpp"

namespace argand {
namespace {

// Real files have about ten. Each costs a pass over the whole picture, however few bytes it has.
constexpr int max_jpeg_scans = 100;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    // With no pixels yet.
    Bitmap read_header(std::string_view file) {
        guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(file.data()), file.size());
            jpeg_read_header(&jpeg_, TRUE);
        });
        if (jpeg_.out_color_space == JCS_CMYK) throw Error("is a JPEG file in CMYK; save it in RGB");
        return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
    }

    void read_pixels(Bitmap& bitmap) {
        const std::size_t stride = std::size_t{4} * jpeg_.image_width;
        bitmap.bytes.resize(stride * jpeg_.image_height);
        jpeg_.out_color_space = JCS_EXT_RGBA;
        jpeg_.progress = &progress_;
        guarded([&] {
            jpeg_start_decompress(&jpeg_);
            while (jpeg_.output_scanline < jpeg_.output_height) {
                JSAMPROW row = &bitmap.bytes[stride * jpeg_.output_scanline];
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
    }

private:
    static JpegReader& of(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

    // libjpeg reports an error by a jump to here, so `calls` may own nothing.
    template <class Calls>
    void guarded(Calls calls) {
        if (setjmp(jump_) != 0) throw Error(std::string("is a damaged JPEG file: ") + cause_.data());
        calls();
    }

    static void on_error(j_common_ptr jpeg) {
        jpeg->err->format_message(jpeg, of(jpeg).cause_.data());
        std::longjmp(of(jpeg).jump_, 1);
    }

    // Lost pixels are only a warning to libjpeg, which paints them grey. Its other warnings are of harmless quirks.
    static void on_message(j_common_ptr jpeg, int /*level*/) {
        for (const int loss : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC})
            if (jpeg->err->msg_code == loss) on_error(jpeg);
    }

    static void on_progress(j_common_ptr jpeg) {
        if (of(jpeg).jpeg_.input_scan_number <= max_jpeg_scans) return;
        of(jpeg).cause_ = {"it has too many scans"};
        std::longjmp(of(jpeg).jump_, 1);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{on_progress, 0, 0, 0, 0};
    std::jmp_buf jump_{};
    std::array<char, JMSG_LENGTH_MAX> cause_{};
};

Bitmap decode_jpeg(std::string_view file, int longest_side) {
    JpegReader reader;
    Bitmap bitmap = reader.read_header(file);
    check_sides(bitmap, longest_side);
    reader.read_pixels(bitmap);
    return bitmap;
}

}  // namespace

Bitmap decode_picture(std::string_view file, int longest_side) {
    if (file.starts_with("\x89PNG")) return decode_png(file, longest_side);
    if (file.starts_with("\xFF\xD8")) return decode_jpeg(file, longest_side);
    throw Error("is not a PNG file, nor a JPEG; save it as one of those");
}

}  // namespace argand
