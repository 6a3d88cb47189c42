#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "argand/bullets/motion.hpp"

namespace argand {

/// A frame that never comes.
inline constexpr int never = 0x7fffffff;

/// Which change of place the kernel must report.
enum class Zone : std::uint8_t {
    inside,   ///< Its sprite leaving the field.
    outside,  ///< Its sprite coming back.
    walled,   ///< Its centre being off the field, for a body that may bounce or wrap.
    free,     ///< None.
};

/// Bodies whose sprites reach about equally far share a margin, so that a row needs no size of its own.
inline constexpr std::array<double, 16> margins{8,   12,  16,  24,  32,   48,   64,  96,
                                                128, 192, 256, 512, 1024, 4096, 1e5, 1e6};

/// What the rows of a block have in common.
struct Bucket {
    static constexpr std::size_t count = law_count * margins.size() * 4;

    Law law;
    std::uint8_t size;  ///< An index into `margins`.
    Zone zone;

    [[nodiscard]] std::size_t index() const {
        return (static_cast<std::size_t>(law) * margins.size() + size) * 4 + static_cast<std::size_t>(zone);
    }
    [[nodiscard]] double margin() const { return margins[size]; }
    bool operator==(const Bucket&) const = default;
};

/// A row's slot, with flags that spare the frame's pass a look at the record.
namespace tag {
inline constexpr std::uint32_t slot = (1U << 27) - 1;
inline constexpr std::uint32_t grazed = 1U << 27;
inline constexpr std::uint32_t harmless = 1U << 28;
inline constexpr std::uint32_t unborn = 1U << 29;
inline constexpr std::uint32_t keep = 1U << 30;
inline constexpr std::uint32_t needs_update = 1U << 31;  ///< The pass may not cull it by itself.
}  // namespace tag

inline constexpr std::uint32_t block_rows = 256;
/// Columns are cut into tiles of this many rows, so that a kernel reads one stream of whole cache lines.
inline constexpr std::uint32_t tile_rows = 8;

/// One row's view of a set of columns.
struct Cells {
    double* first;

    double& operator[](std::size_t column) const { return first[column * tile_rows]; }
    [[nodiscard]] cmplx get(std::size_t column) const { return {(*this)[column], (*this)[column + 1]}; }
    void set(std::size_t column, cmplx z) const { (*this)[column] = z.real(), (*this)[column + 1] = z.imag(); }
};

/// From this many rows, a pool asks the memory for them ahead of their use.
inline constexpr std::size_t rows_beyond_the_cache = 200'000;
/// The same for rows that are visited here and there, which the processor cannot foresee.
inline constexpr std::size_t scattered_rows_beyond_the_cache = 25'000;
/// The longest that rows doze.
inline constexpr int doze_frames = 16;

/// Up to `block_rows` bodies of one bucket, packed at the front in no particular order.
///
/// In a pool that is not being read, the rows that cannot touch the player or an edge for a while *doze*: they are put
/// first, and left out of each frame's pass. When they are woken they take all their steps at once, to the same bits.
struct alignas(64) Block {
    static constexpr std::size_t pos = 0, vel = 2, state_columns = 4;

    std::uint32_t count = 0;
    std::uint32_t index = 0;
    int next_due = never;  ///< No row is due before this frame.
    Bucket bucket{};
    std::uint8_t columns = 0;  ///< Of terms.
    double reach = 0;          ///< No row's hitbox reaches further.
    std::uint32_t dozing = 0;  ///< A whole number of tiles.
    std::uint32_t owed = 0;    ///< The steps that the dozing rows have yet to take.
    double slack = 0;          ///< How much farther the player can travel before they must wake.

    alignas(64) std::array<std::uint32_t, block_rows> tags{};
    std::array<int, block_rows> due{};  ///< The frame on which a row next needs more than its kernel.

    /// The tiles of the state, and then those of the terms, follow the block in memory.
    [[nodiscard]] double* state_tiles() const { return reinterpret_cast<double*>(const_cast<Block*>(this + 1)); }
    [[nodiscard]] double* term_tiles() const { return state_tiles() + state_columns * block_rows; }
    [[nodiscard]] static std::size_t at(std::uint32_t row, std::size_t width) {
        return (row & ~(tile_rows - 1)) * width + row % tile_rows;
    }
    [[nodiscard]] Cells state(std::uint32_t row) const { return {state_tiles() + at(row, state_columns)}; }
    [[nodiscard]] Cells terms(std::uint32_t row) const { return {term_tiles() + at(row, columns)}; }

    [[nodiscard]] Motion read(std::uint32_t row) const {
        Motion motion(state(row).get(pos), state(row).get(vel));
        motion.law = bucket.law;
        const Cells cells = terms(row);
        for (std::size_t i = 0, n = columns; i < n; ++i) motion.terms[i] = cells[i];
        return motion;
    }
    void write(std::uint32_t row, const Motion& motion) {
        state(row).set(pos, motion.pos);
        state(row).set(vel, motion.vel);
        const Cells cells = terms(row);
        for (std::size_t i = 0, n = columns; i < n; ++i) cells[i] = motion.terms[i];
    }
    void set_due(std::uint32_t row, int frame) {
        due[row] = frame;
        next_due = frame < next_due ? frame : next_due;
    }
};

struct FreeBlock {
    void operator()(Block* block) const { ::operator delete(block, std::align_val_t{alignof(Block)}); }
};
using OwnedBlock = std::unique_ptr<Block, FreeBlock>;

/// An empty block for a law, with its tiles zeroed.
[[nodiscard]] OwnedBlock make_block(Law law);

}  // namespace argand
