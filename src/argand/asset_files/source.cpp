#include "argand/asset_files/source.hpp"

#include <cstdint>
#include <mutex>
#include <set>
#include <vector>

#include "argand/asset_files/disk.hpp"

namespace argand {
namespace {

struct AssetSources {
    std::mutex mutex;
    std::vector<AssetSource*> living;
    std::uintmax_t changes = 0;
    std::set<std::string> asked;
};

AssetSources& asset_sources() {
    static AssetSources sources;
    return sources;
}

}  // namespace

std::string read_asset(const std::filesystem::path& path, std::size_t limit) {
    AssetSources& sources = asset_sources();
    {
        const std::scoped_lock lock(sources.mutex);
        sources.asked.insert(path.string());
        if (!sources.living.empty()) return sources.living.back()->read(path, limit);
    }
    return read_from_disk(path, limit);
}

FileStamp asset_stamp(const std::filesystem::path& path) {
    AssetSources& sources = asset_sources();
    if (const std::scoped_lock lock(sources.mutex); !sources.living.empty())
        return sources.living.back()->stamp(path).value_or(FileStamp{.file_id = sources.changes});
    return stamp_of(find_on_disk(path));
}

std::vector<std::string> assets_asked_for() {
    AssetSources& sources = asset_sources();
    const std::scoped_lock lock(sources.mutex);
    return {sources.asked.begin(), sources.asked.end()};
}

AssetSourceInUse::AssetSourceInUse(AssetSource& source) : source_(source) {
    AssetSources& sources = asset_sources();
    const std::scoped_lock lock(sources.mutex);
    sources.living.push_back(&source_);
    ++sources.changes;
}

AssetSourceInUse::~AssetSourceInUse() {
    AssetSources& sources = asset_sources();
    const std::scoped_lock lock(sources.mutex);
    std::erase(sources.living, &source_);
    ++sources.changes;
}

}  // namespace argand
