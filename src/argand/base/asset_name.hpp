#pragma once

#include <cstdint>

namespace argand {

/// A name as a number. It is the same on every machine, and known at compile time.
enum class AssetKey : std::uint64_t {};

/// The 64-bit FNV-1a hash of a name.
[[nodiscard]] constexpr AssetKey asset_key(const char* name) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (; *name != 0; ++name) hash = (hash ^ static_cast<unsigned char>(*name)) * 0x100000001b3;
    return AssetKey{hash};
}

/// Refers to an asset of one kind, which only what draws or plays it looks up. The empty name refers to none.
template <class Kind>
class AssetName {
public:
    constexpr AssetName() = default;
    /// The text must last as long as the program does, as a literal's does.
    constexpr explicit AssetName(const char* name) : name_(name), key_(asset_key(name)) {}

    [[nodiscard]] constexpr const char* name() const { return name_; }
    [[nodiscard]] constexpr bool empty() const { return *name_ == 0; }
    /// Names compare by this, and so can be the cases of a `switch`.
    constexpr operator AssetKey() const { return key_; }

private:
    const char* name_ = "";
    AssetKey key_ = asset_key("");
};

using SpriteName = AssetName<struct SpriteAsset>;
using SoundName = AssetName<struct SoundAsset>;

}  // namespace argand
