// Many steps at a time, in registers: to see which rows can doze, and to bring them up to date.

#if defined(ARGAND_KERNELS_DOZE) == defined(HWY_TARGET_TOGGLE)  // Once for each target.
#ifdef ARGAND_KERNELS_DOZE
#undef ARGAND_KERNELS_DOZE
#else
#define ARGAND_KERNELS_DOZE
#endif

#include "argand/bullets/kernels/advance-inl.hpp"
#include "argand/bullets/kernels/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace argand::HWY_NAMESPACE {

// A step must wait for the one before, so several vectors of rows fly abreast.
constexpr std::uint32_t abreast = std::max(2 * lanes, tile_rows) / lanes;
static_assert(block_rows % (abreast * lanes) == 0);

template <Law law>
struct Flight {
    Complex pos, vel;
    Lanes terms;

    HWY_INLINE void load(const Block& block, std::uint32_t row) {
        const Lanes state{block.state(row).first};
        pos = state.get(Block::pos), vel = state.get(Block::vel), terms = {block.terms(row).first};
    }
    HWY_INLINE void step() {
        pos = add(pos, vel);
        vel = next_velocity<law>(pos, vel, terms);
    }
};

// The box that holds a path.
struct Box {
    Complex low, high;

    HWY_INLINE void take_in(Complex pos) {
        low = {hn::Min(low.x, pos.x), hn::Min(low.y, pos.y)};
        high = {hn::Max(high.x, pos.x), hn::Max(high.y, pos.y)};
    }
    HWY_INLINE Real squared_distance_to(Complex point) const {
        const Complex nearest{hn::Min(hn::Max(point.x, low.x), high.x), hn::Min(hn::Max(point.y, low.y), high.y)};
        return dot(sub(nearest, point), sub(nearest, point));
    }
};

// The rows of a vector whose paths keep clear of the player and the border, and that are not due before they wake.
HWY_INLINE std::uint32_t calm_bits(const Box& bounds, Complex last, const int* due, const KernelParams& params,
                                   int frame) {
    constexpr hn::Rebind<std::int32_t, decltype(d)> di;
    const Mask finite = dot(last, last) < all(1e12);
    const Mask far = bounds.squared_distance_to(all(params.player_to)) > all(params.range * params.range);
    const Mask inside = Border(params.field, params.margin - 1e-6).holds(bounds.low, bounds.high);
    return bits_of(d, hn::And(finite, hn::And(far, inside))) &
           bits_of(di, hn::Load(di, due) > hn::Set(di, frame + doze_frames));
}

template <Law law>
void list_active(const Block& block, const KernelParams& params, int frame, RowList& rows) {
    Listing listing(rows, block);
    for (std::uint32_t first = 0, count = block.count; first < count; first += abreast * lanes) {
        Flight<law> flights[abreast]{};
        Box bounds[abreast]{};
        std::uint32_t calm = 0, flushed = 0;
        for (std::uint32_t i = 0; i < abreast; ++i) {
            flights[i].load(block, first + i * lanes);
            bounds[i] = {flights[i].pos, flights[i].pos};
            // A straight path is held by its ends, and one more step than is taken covers the rounding.
            if (law == Law::linear) flights[i].vel = mul(flights[i].vel, all(doze_frames + 1));
        }
        for (int ahead = 1; ahead <= (law == Law::linear ? 1 : doze_frames); ++ahead) {
            for (std::uint32_t i = 0; i < abreast; ++i) flights[i].step(), bounds[i].take_in(flights[i].pos);
            if (law >= Law::damped && (frame + ahead) % flush_period == 0) [[unlikely]] {
                for (std::uint32_t i = 0; i < abreast; ++i)
                    flushed |= bits_of(d, hn::Or(has_negligible(flights[i].pos), has_negligible(flights[i].vel)))
                               << i * lanes;
            }
        }
        for (std::uint32_t i = 0; i < abreast; ++i)
            calm |= calm_bits(bounds[i], flights[i].pos, &block.due[first + i * lanes], params, frame) << i * lanes;
        for (std::uint32_t tile = first; tile < std::min(first + abreast * lanes, count); tile += tile_rows)
            listing.add(tile, (flushed | ~calm) >> (tile - first));
    }
}

template <Law law>
void catch_up(const Block& block) {
    Fetcher ahead(&block, 8 * tile_rows);
    for (std::uint32_t first = 0, end = block.dozing, owed = block.owed; first < end; first += abreast * lanes) {
        Flight<law> flights[abreast]{};
        for (std::uint32_t i = 0; i < abreast; ++i) flights[i].load(block, first + i * lanes);
        for (std::uint32_t row = 0; row < abreast * lanes; row += tile_rows) ahead.fetch_tile();
        for (std::uint32_t step = 0; step < owed; ++step) {
            for (std::uint32_t i = 0; i < abreast; ++i) flights[i].step();
        }
        for (std::uint32_t i = 0; i < abreast; ++i) {
            if (first + i * lanes >= end) continue;
            const Lanes state{block.state(first + i * lanes).first};
            state.set(Block::pos, flights[i].pos);
            if constexpr (law != Law::linear) state.set(Block::vel, flights[i].vel);
        }
    }
}

}  // namespace argand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
