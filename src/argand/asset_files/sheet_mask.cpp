#include "argand/asset_files/sheet_mask.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "argand/asset_files/png.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/base/digest.hpp"
#include "argand/base/error.hpp"

namespace argand {
namespace {

constexpr int longest_sheet_side = 4096;

struct CachedMask {
    std::optional<FileStamp> stamp;  // None while the file could still change and keep its stamp.
    std::uint64_t hash = 0;
    std::shared_ptr<const SheetMask> mask;
};

struct MaskCache {
    std::mutex mutex;
    std::map<std::string, CachedMask> by_file;
};

MaskCache& mask_cache() {
    static MaskCache cache;
    return cache;
}

// A file system's clock ticks as seldom as every two seconds, and two writes within one tick leave one stamp.
bool is_settled(const FileStamp& stamp) {
    return std::chrono::system_clock::now().time_since_epoch() - stamp.changed > std::chrono::seconds(2);
}

std::string read_sheet(const std::filesystem::path& path) try {
    return read_asset(path, max_png_bytes);
} catch (const Error& error) {
    throw Error(std::string("is not a file that can be read: ") + error.what());
}

SheetMask mask_of(const Bitmap& bitmap) {
    SheetMask mask{bitmap.width, bitmap.height, std::vector<bool>(bitmap.bytes.size() / 4)};
    for (std::size_t i = 0; i < mask.visible.size(); ++i)
        if (bitmap.bytes[4 * i + 3] >= min_visible_alpha) mask.visible[i] = true;
    return mask;
}

void refresh(CachedMask& cached, const std::filesystem::path& path) {
    const FileStamp stamp = asset_stamp(path);
    if (cached.stamp == stamp) return;
    const bool settled = is_settled(stamp);
    const std::string file = read_sheet(path);
    const std::uint64_t hash = Digest().add(std::string_view(file)).value();
    if (!cached.mask || cached.hash != hash)
        cached.mask = std::make_shared<SheetMask>(mask_of(decode_png(file, longest_sheet_side)));
    cached.hash = hash;
    cached.stamp = settled ? std::optional(stamp) : std::nullopt;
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
    auto& [mutex, by_file] = mask_cache();
    const std::scoped_lock lock(mutex);
    CachedMask& cached = by_file[path.string()];
    refresh(cached, path);
    return cached.mask;
}

std::vector<std::string> masked_sheets() {
    auto& [mutex, by_file] = mask_cache();
    const std::scoped_lock lock(mutex);
    std::vector<std::string> files;
    for (const auto& [file, cached] : by_file)
        if (cached.mask) files.push_back(file);
    return files;
}

}  // namespace argand
