// Moving the rows of a block, and picking out the few that need a closer look.

#if defined(ARGAND_KERNELS_ADVANCE) == defined(HWY_TARGET_TOGGLE)  // Once for each target.
#ifdef ARGAND_KERNELS_ADVANCE
#undef ARGAND_KERNELS_ADVANCE
#else
#define ARGAND_KERNELS_ADVANCE
#endif

#include "argand/bullets/kernels/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace argand::HWY_NAMESPACE {

// The border of a zone.
struct Border {
    Real top_left, right, bottom;

    HWY_INLINE Border(cmplx field, double margin)
        : top_left(all(-margin)), right(all(field.real() + margin)), bottom(all(field.imag() + margin)) {}
    // Whether it holds the box between two corners.
    HWY_INLINE Mask holds(Complex low, Complex high) const {
        return hn::And(hn::Min(low.x, low.y) >= top_left, hn::And(high.x <= right, high.y <= bottom));
    }
    // Whether rows are still on their side of it. What is not finite is on neither.
    HWY_INLINE Mask keeps(Complex pos, bool outside) const {
        return outside ? hn::AndNot(holds(pos, pos), rough_length_squared(pos) < all(HUGE_VAL)) : holds(pos, pos);
    }
};

// The squared distance from 0 to the segment between two points.
HWY_INLINE Real least_squared(Complex from, Complex to) {
    const Complex along = sub(to, from);
    const Real span = dot(along, along) + all(1e-300);
    const Complex nearest = add(from, mul(along, hn::Min(hn::Max(hn::Neg(dot(from, along)), all(0)), span) / span));
    return dot(nearest, nearest);
}

// The rows of a vector that may have touched the player, or grazed it for the first time.
HWY_INLINE std::uint32_t near_bits(const Block& block, std::uint32_t row, const KernelParams& params) {
    constexpr hn::Rebind<std::uint32_t, decltype(d)> du;
    const auto tags = hn::Load(du, &block.tags[row]);
    const std::uint32_t harmful = bits_of(du, (tags & hn::Set(du, tag::harmless | tag::unborn)) == hn::Zero(du));
    const std::uint32_t grazed = bits_of(du, hn::TestBit(tags, hn::Set(du, tag::grazed)));

    const Lanes state{block.state(row).first};
    const Complex to = state.get(Block::pos), from = sub(to, state.get(Block::vel));
    const Real nearest = least_squared(sub(all(params.player_from), from), sub(all(params.player_to), to));
    const Real touch = all(block.reach + params.hit_radius + 1e-6), graze = touch + all(params.graze);
    return harmful & (bits_of(d, nearest < touch * touch) | (bits_of(d, nearest < graze * graze) & ~grazed));
}

inline void flag(const Block& block, const KernelParams& params, const RowList& tiles, Flagged& flagged) {
    const Border border(params.field, params.margin);
    Listing near(flagged.near, block), crossed(flagged.crossed, block);
    for (const std::uint32_t tile : tiles) {
        std::uint32_t close = 0, kept = 0;
        for (std::uint32_t lane = 0; lane < tile_rows; lane += lanes) {
            const Complex pos = Lanes{block.state(tile + lane).first}.get(Block::pos);
            close |= near_bits(block, tile + lane, params) << lane;
            kept |= bits_of(d, border.keeps(pos, block.bucket.zone == Zone::outside)) << lane;
        }
        near.add(tile, close);
        crossed.add(tile, ~kept);
    }
}

// The first pass notes only which tiles may hold anything of interest.
template <Law law>
void advance(const Block& block, const KernelParams& params, const Anchors& anchors, Flagged& flagged) {
    if constexpr (has_path(law)) steer<law>(block, &anchors);
    const Border border(params.field, params.margin);
    const bool outside = block.bucket.zone == Zone::outside;
    const Complex player = all(params.player_to);
    const Real range_squared = all(KernelParams::range_weight * params.range * params.range);
    Fetcher next(params.next, params.next != nullptr ? params.next->dozing : 0);
    Steering<law> steering(&anchors);
    RowList noted;
    std::uint32_t count = 0;
    for (Tiles<law> tile(block); tile.any(); tile.next()) {
        next.fetch_tile();
        Mask calm = hn::FirstN(d, lanes);
        for (std::uint32_t lane = 0; lane < tile_rows; lane += lanes) {
            const Lanes state = tile.state(lane);
            if constexpr (is_steered(law) && !has_path(law)) steering(state, tile.terms(lane));
            const Complex vel = state.get(Block::vel), pos = add(state.get(Block::pos), vel);
            state.set(Block::pos, pos);
            const Real reach_squared =
                hn::MulAdd(rough_length_squared(vel), all(KernelParams::step_weight), range_squared);
            calm = hn::And(calm,
                           hn::And(rough_length_squared(sub(pos, player)) > reach_squared, border.keeps(pos, outside)));
        }
        noted.rows[count] = static_cast<std::uint8_t>(tile.row());
        count += hn::AllTrue(d, calm) ? 0U : 1U;
    }
    noted.count = count;
    flag(block, params, noted, flagged);
}

HWY_INLINE Mask has_negligible(Complex z) {
    const Real x = hn::Abs(z.x), y = hn::Abs(z.y);
    return hn::Or(hn::And(all(0) < x, x < all(negligible)), hn::And(all(0) < y, y < all(negligible)));
}

// Lists the rows for which `test(state, terms)` holds.
template <class Test>
HWY_INLINE void list_if(const Block& block, RowList& rows, const Test& test) {
    Listing listing(rows, block);
    for (std::uint32_t tile = block.dozing; tile < block.count; tile += tile_rows) {
        std::uint32_t bits = 0;
        for (std::uint32_t lane = 0; lane < tile_rows; lane += lanes)
            bits |= bits_of(d, test(Lanes{block.state(tile + lane).first}, Lanes{block.terms(tile + lane).first}))
                    << lane;
        listing.add(tile, bits);
    }
}

struct HasNegligible {
    Law law;

    HWY_INLINE Mask operator()(Lanes state, Lanes terms) const {
        const Mask own = hn::Or(has_negligible(state.get(Block::pos)), has_negligible(state.get(Block::vel)));
        if (!decays_locally(law)) return own;
        return hn::Or(own,
                      hn::Or(has_negligible(terms.get(term::offset)), has_negligible(terms.get(term::local_velocity))));
    }
};

struct MeetsBox {
    Complex min, max;

    HWY_INLINE Mask operator()(Lanes state, Lanes /*terms*/) const {
        const Complex to = state.get(Block::pos), from = sub(to, state.get(Block::vel));
        return hn::And(hn::And(hn::Max(from.x, to.x) >= min.x, hn::Min(from.x, to.x) <= max.x),
                       hn::And(hn::Max(from.y, to.y) >= min.y, hn::Min(from.y, to.y) <= max.y));
    }
};

inline void list_negligible(const Block& block, RowList& rows) {
    list_if(block, rows, HasNegligible{block.bucket.law});
}

inline void list_in_box(const Block& block, cmplx min, cmplx max, RowList& rows) {
    list_if(block, rows, MeetsBox{all(min), all(max)});
}

inline void take_due(Block& block, int frame, RowList& rows) {
    constexpr hn::CappedTag<std::int32_t, tile_rows> di;
    const std::uint32_t count = block.count;
    std::fill(block.due.begin() + count, block.due.begin() + (count + tile_rows - 1) / tile_rows * tile_rows, never);
    auto next = hn::Set(di, never);
    Listing listing(rows, block);
    for (std::uint32_t tile = block.dozing; tile < count; tile += tile_rows) {
        std::uint32_t bits = 0;
        for (std::uint32_t lane = 0; lane < tile_rows; lane += static_cast<std::uint32_t>(hn::MaxLanes(di))) {
            const auto due = hn::Load(di, &block.due[tile + lane]);
            const auto now = due < hn::Set(di, frame + 1);
            bits |= bits_of(di, now) << lane;
            next = hn::Min(next, hn::IfThenElse(now, hn::Set(di, never), due));
        }
        listing.add(tile, bits);
    }
    block.next_due = hn::GetLane(hn::MinOfLanes(di, next));
}

}  // namespace argand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
