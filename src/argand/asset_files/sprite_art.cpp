#include "argand/asset_files/sprite_art.hpp"

#include <cstddef>
#include <mutex>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "argand/base/digest.hpp"

namespace argand::detail {
namespace {

struct HashOfArt {
    // Adding 0 makes -0 hash as the 0 that it equals.
    std::size_t operator()(const SpriteArt& art) const {
        Digest digest;
        digest.add(art.points.value_or(0) + cmplx(), art.opacity);
        for (const Animation* animation : art.animations()) {
            digest.add(std::string_view(animation->path));
            for (const SpriteFrame& frame : animation->frames)
                digest.add(frame.x, frame.y, frame.width, frame.height, frame.offset + cmplx(), frame.duration);
        }
        return static_cast<std::size_t>(digest.value());
    }
};

}  // namespace

std::vector<const Animation*> SpriteArt::animations() const {
    std::vector<const Animation*> all{&idle};
    for (const std::optional<Animation>* pose : {&left, &right, &cast})
        if (*pose) all.push_back(&**pose);
    return all;
}

const SpriteArt* intern(SpriteArt art) {
    static std::mutex mutex;
    // Static objects may use it as they are destroyed.
    static auto& arts = *new std::unordered_set<SpriteArt, HashOfArt>;
    const std::scoped_lock lock(mutex);
    return &*arts.insert(std::move(art)).first;
}

}  // namespace argand::detail
