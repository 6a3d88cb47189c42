#pragma once

#include <cstdint>

namespace argand {

/// A world's pools, in the order in which they are drawn: what can kill is on top.
enum class PoolKind : std::uint8_t {
    actors,   ///< Emitters, targets and enemies.
    items,    ///< What the player collects.
    shots,    ///< What the player fires.
    bullets,  ///< What the player dodges.
};
inline constexpr PoolKind pool_kinds[] = {PoolKind::actors, PoolKind::items, PoolKind::shots, PoolKind::bullets};

/// Where a body's record lies in its pool. It holds until the pool's next step.
using Slot = std::uint32_t;

/// Names a body for good. Ids count from 0 in each pool, and are never reused.
struct Ref {
    static constexpr std::uint64_t nobody = ~std::uint64_t{0};

    std::uint64_t id = nobody;
    Slot hint = 0;  ///< Where it was last seen.
    PoolKind pool_kind = PoolKind::bullets;

    constexpr bool operator==(const Ref& other) const { return id == other.id && pool_kind == other.pool_kind; }
};

}  // namespace argand
