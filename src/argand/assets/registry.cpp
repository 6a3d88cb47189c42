#include "argand/assets/registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "argand/base/error.hpp"

namespace argand::detail {
namespace {

struct NamedAsset {
    std::string name;
    std::shared_ptr<const void> asset;
};

struct AssetTable {
    std::mutex mutex;
    std::map<std::pair<AssetKey, std::string>, NamedAsset> assets;
};

// It is never destroyed: an asset's destructor may lie in a pattern's library, which is gone by then.
AssetTable& asset_table() {
    static AssetTable& table = *new AssetTable;
    return table;
}

}  // namespace

void add_asset(std::string_view kind, const char* name, std::shared_ptr<const void> asset) {
    AssetTable& table = asset_table();
    const std::scoped_lock lock(table.mutex);
    table.assets[{asset_key(name), std::string(kind)}] = {name, std::move(asset)};
}

std::shared_ptr<const void> find_asset(std::string_view kind, AssetKey key) {
    AssetTable& table = asset_table();
    const std::scoped_lock lock(table.mutex);
    const auto found = table.assets.find({key, std::string(kind)});
    return found == table.assets.end() ? nullptr : found->second.asset;
}

std::vector<std::string> asset_names(std::string_view kind) {
    AssetTable& table = asset_table();
    const std::scoped_lock lock(table.mutex);
    std::vector<std::string> names;
    for (const auto& [key, entry] : table.assets)
        if (key.second == kind) names.push_back(entry.name);
    std::ranges::sort(names);
    return names;
}

void refuse_asset(std::string_view kind, const char* name) {
    throw Error(fmt::format("no {} is named \"{}\"; there are {}", kind, name, fmt::join(asset_names(kind), ", ")));
}

}  // namespace argand::detail
