#include "argand/asset_files/source.hpp"

#include <cstdint>
#include <mutex>
#include <vector>

#include "argand/asset_files/disk.hpp"

namespace argand {
namespace {

struct AssetSources {
    std::mutex mutex;
    std::vector<AssetSource*> living;
    std::uintmax_t changes = 0;
};

AssetSources& asset_sources() {
    static AssetSources sources;
    return sources;
}

}  // namespace

std::string read_asset(const std::filesystem::path& path, std::size_t limit) {
    auto& [mutex, living, changes] = asset_sources();
    if (const std::scoped_lock lock(mutex); !living.empty()) return living.back()->read(path, limit);
    return read_file(find_on_disk(path), limit);
}

FileStamp asset_stamp(const std::filesystem::path& path) {
    auto& [mutex, living, changes] = asset_sources();
    if (const std::scoped_lock lock(mutex); !living.empty()) return {.file_id = changes};
    return stamp_of(find_on_disk(path));
}

AssetSource::AssetSource() {
    auto& [mutex, living, changes] = asset_sources();
    const std::scoped_lock lock(mutex);
    living.push_back(this);
    ++changes;
}

AssetSource::~AssetSource() {
    auto& [mutex, living, changes] = asset_sources();
    const std::scoped_lock lock(mutex);
    std::erase(living, this);
    ++changes;
}

}  // namespace argand
