#pragma once

#include "argand/bullets/anchors.hpp"

namespace argand {

/// Some rows of a block, in order.
struct RowList {
    std::uint32_t count = 0;
    std::array<std::uint8_t, block_rows + tile_rows> rows;  ///< Kernels write a tile's worth at a time.

    [[nodiscard]] const std::uint8_t* begin() const { return rows.data(); }
    [[nodiscard]] const std::uint8_t* end() const { return rows.data() + count; }
};

/// The rows that need the exact, scalar tests.
struct Flagged {
    RowList near;     ///< They may have touched the player, or grazed it for the first time.
    RowList crossed;  ///< They may have left their zone, or stopped being finite.
};

/// What the kernels test each row against.
struct KernelParams {
    /// A bound that needs no square root: (range + step)^2 is at most range_weight range^2 + step_weight step^2.
    static constexpr double range_weight = 1.125, step_weight = 9.01;

    cmplx player_from{};
    cmplx player_to{};
    double hit_radius = 0;  ///< The player's.
    double graze = 0;       ///< How near a hitbox must come to that circle to graze.
    double range = 0;       ///< A row can matter only if its path comes this near to `player_to`.
    cmplx field{};
    double margin = 0;            ///< The border of the zone lies this far outside the field.
    const Block* next = nullptr;  ///< To fetch meanwhile.
};

/// The loops over a block of one law.
struct LawKernels {
    /// p += v, flagging the rows that need the exact, scalar tests. A steered law first chooses v.
    void (*advance)(const Block&, const KernelParams&, const Anchors&, Flagged&) = nullptr;
    /// Gives the rows their next velocities, after taking their goals from the anchors, if those are given.
    void (*steer)(const Block&, const Anchors*) = nullptr;
    /// If the law can doze: lists the rows that may need the exact, scalar tests in the `doze_frames` after a frame.
    void (*list_active)(const Block&, const KernelParams&, int frame, RowList&) = nullptr;
    /// If the law can doze: takes the steps that the dozing rows owe.
    void (*catch_up)(const Block&) = nullptr;
};

/// The loops for one SIMD target. All targets give the same bits. All but `catch_up` pass over the rows that doze.
struct Kernels {
    std::int64_t target;  ///< Highway's number for it.
    std::array<LawKernels, law_count> by_law;
    /// Lists the rows that are due by a frame, and works out when the next of the others is.
    void (*take_due)(Block&, int frame, RowList&);
    /// Lists the rows with a term that `is_negligible`.
    void (*list_negligible)(const Block&, RowList&);
    /// Lists the rows whose last step may have passed through the box between two corners.
    void (*list_in_box)(const Block&, cmplx min, cmplx max, RowList&);

    const LawKernels& operator[](Law law) const { return by_law[static_cast<std::size_t>(law)]; }
};

/// The kernels of the best target that this CPU has.
[[nodiscard]] Kernels best_kernels();

}  // namespace argand
