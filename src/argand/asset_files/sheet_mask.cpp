#include "argand/asset_files/sheet_mask.hpp"

#include <algorithm>
#include <string>

#include "argand/asset_files/file_cache.hpp"
#include "argand/asset_files/picture.hpp"
#include "argand/base/error.hpp"

namespace argand {
namespace {

FileCache<SheetMask>& mask_cache() {
    static FileCache<SheetMask> cache;
    return cache;
}

SheetMask mask_of(const Bitmap& bitmap) {
    SheetMask mask{bitmap.width, bitmap.height, std::vector<bool>(bitmap.bytes.size() / 4)};
    for (std::size_t i = 0; i < mask.visible.size(); ++i)
        if (bitmap.bytes[4 * i + 3] >= min_visible_alpha) mask.visible[i] = true;
    return mask;
}

}  // namespace

bool SheetMask::any_visible(int left, int top, int columns, int rows) const {
    for (std::ptrdiff_t y = top; y < top + rows; ++y) {
        const auto first = visible.begin() + y * width + left;
        if (std::find(first, first + columns, true) != first + columns) return true;
    }
    return false;
}

std::shared_ptr<const SheetMask> sheet_mask(const std::filesystem::path& path) {
    bool was_read = false;
    try {
        return mask_cache().get(path, max_png_bytes, [&](std::string_view file) {
            was_read = true;
            return mask_of(decode_picture(file, longest_sheet_side));
        });
    } catch (const Error& error) {
        if (was_read) throw;
        throw Error(std::string("is not a file that can be read: ") + error.what());
    }
}

std::vector<std::string> masked_sheets() { return mask_cache().files(); }

}  // namespace argand
