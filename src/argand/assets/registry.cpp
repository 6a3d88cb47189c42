#include "argand/assets/registry.hpp"

#include <map>
#include <mutex>
#include <string>

namespace argand::detail {
namespace {

struct AssetTable {
    std::mutex mutex;
    std::map<std::pair<AssetKey, std::string>, std::shared_ptr<const void>> assets;
};

// It is never destroyed: an asset's destructor may lie in a pattern's library, which is gone by then.
AssetTable& asset_table() {
    static AssetTable& table = *new AssetTable;
    return table;
}

}  // namespace

void add_asset(std::string_view kind, AssetKey key, std::shared_ptr<const void> asset) {
    AssetTable& table = asset_table();
    const std::scoped_lock lock(table.mutex);
    table.assets[{key, std::string(kind)}] = std::move(asset);
}

std::shared_ptr<const void> find_asset(std::string_view kind, AssetKey key) {
    AssetTable& table = asset_table();
    const std::scoped_lock lock(table.mutex);
    const auto found = table.assets.find({key, std::string(kind)});
    return found == table.assets.end() ? nullptr : found->second;
}

}  // namespace argand::detail
