#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "argand/assets/names.hpp"

// The one table of named assets, for the stock set and an author's alike. Only what draws or plays reads it, so nothing
// here can change a run. A kind of asset is a struct with a `static constexpr std::string_view kind`, such as "sprite".

namespace argand {

namespace detail {
void add_asset(std::string_view kind, const char* name, std::shared_ptr<const void> asset);
std::shared_ptr<const void> find_asset(std::string_view kind, AssetKey key);
std::vector<std::string> asset_names(std::string_view kind);
[[noreturn]] void refuse_asset(std::string_view kind, const char* name);
}  // namespace detail

/// Gives an asset a name, which must be a literal, in place of any asset of that kind that had it.
///
///     const SoundName gong = add_asset("gong", SoundAsset{...});
template <class Kind>
    requires requires { Kind::kind; }
AssetName<Kind> add_asset(const char* name, Kind asset) {
    detail::add_asset(Kind::kind, name, std::make_shared<const Kind>(std::move(asset)));
    return AssetName<Kind>(name);
}

/// Null if nothing of that kind has the name. Any thread may call this, and `add_asset`.
template <class Kind>
[[nodiscard]] std::shared_ptr<const Kind> find_asset(AssetKey name) {
    return std::static_pointer_cast<const Kind>(detail::find_asset(Kind::kind, name));
}

/// As `find_asset`, but an unknown name is an Error that lists the known ones.
template <class Kind>
[[nodiscard]] std::shared_ptr<const Kind> get_asset(AssetName<Kind> name) {
    if (std::shared_ptr<const Kind> asset = find_asset<Kind>(name)) return asset;
    detail::refuse_asset(Kind::kind, name.name());
}

/// In alphabetical order.
template <class Kind>
[[nodiscard]] std::vector<std::string> asset_names() {
    return detail::asset_names(Kind::kind);
}

}  // namespace argand
