// The laws of motion: each gives the rows of a block their next velocities.

#if defined(ARGAND_KERNELS_LAWS) == defined(HWY_TARGET_TOGGLE)  // Once for each target.
#ifdef ARGAND_KERNELS_LAWS
#undef ARGAND_KERNELS_LAWS
#else
#define ARGAND_KERNELS_LAWS
#endif

#include "argand/bullets/kernels/lanes-inl.hpp"
#include "argand/math/functions.hpp"

HWY_BEFORE_NAMESPACE();
namespace argand::HWY_NAMESPACE {

// g(d) for an exponent other than 1, lane by lane: only the scalar pow is the same on every CPU.
inline Complex to_the_power(Complex gap, Real exponent) {
    alignas(64) double cells[3 * tile_rows];
    const Lanes scratch{cells};
    scratch.set(0, gap), scratch.set(2, exponent);
    for (std::uint32_t lane = 0; lane < lanes; ++lane) {
        const Cells own{cells + lane};
        if (own.get(0) != 0) own.set(0, cnormalize(own.get(0)) * math::pow(length(own.get(0)), own[2]));
    }
    return scratch.get(0);
}

HWY_INLINE Complex limit_speed(Complex vel, Real min, Real max) {
    const Real speed = hn::Sqrt(dot(vel, vel));
    return choose(speed > all(0), mul(vel, hn::Min(hn::Max(speed, min), max) / speed), vel);
}

template <Law law>
HWY_INLINE Complex next_velocity(Complex pos, Complex vel, Lanes terms) {
    if constexpr (law == Law::linear) return vel;
    if constexpr (law == Law::damped) vel = mul(vel, terms.real(term::retention));
    if constexpr (law >= Law::curved) vel = mul(terms.get(term::retention), vel);
    vel = add(terms.get(term::acceleration), vel);
    if constexpr (law >= Law::attracted) {
        Complex gap = sub(terms.get(term::target), pos);
        if constexpr (law == Law::power) gap = to_the_power(gap, terms.real(term::exponent));
        vel = add(vel, mul(terms.get(term::attraction), gap));
    }
    if constexpr (law >= Law::limited) vel = limit_speed(vel, terms.real(term::min_speed), terms.real(term::max_speed));
    return vel;
}

HWY_INLINE Complex home(Complex pos, Complex vel, Lanes terms) {
    const Complex gap = sub(terms.get(term::goal), pos), limit = terms.get(term::turn);
    const Real speed2 = dot(vel, vel), gap2 = dot(gap, gap);
    const Complex straight = mul(gap, hn::Sqrt(speed2 / gap2));
    const Real sine = hn::IfThenElse(vel.x * gap.y < vel.y * gap.x, hn::Neg(limit.y), limit.y);
    const Complex turned = mul(vel, Complex{limit.x, sine});
    return choose(gap2 > all(0), choose(dot(vel, straight) >= limit.x * speed2, straight, turned), vel);
}

HWY_INLINE Complex arrive(Complex pos, Lanes terms) {
    const Real left = terms.real(term::frames_left);
    terms.set(term::frames_left, left - all(1));
    return mul(sub(terms.get(term::goal), pos), all(1) / hn::Max(left, all(1)));
}

HWY_INLINE Complex chase(Complex pos, Lanes terms) {
    const Complex gap = sub(terms.get(term::goal), pos);
    const Real distance = hn::Sqrt(dot(gap, gap)), speed = terms.real(term::speed);
    return choose(distance > speed, mul(gap, speed / distance), gap);
}

template <Law law>
HWY_INLINE Complex next_local_velocity(Complex offset, Lanes terms) {
    const Complex vel = terms.get(term::local_velocity);
    if constexpr (law == Law::cage) return vel;
    if constexpr (law == Law::damped_cage)
        return add(mul(vel, terms.real(term::local_retention)), terms.get(term::push));
    return add(mul(terms.get(term::local_retention), vel),
               sub(terms.get(term::push), mul(terms.get(term::local_attraction), offset)));
}

template <Law law>
HWY_INLINE Complex ride(Complex pos, Lanes terms) {
    const Complex turn = terms.get(term::turn);
    Complex offset = terms.get(term::offset);
    if constexpr (has_local_move(law)) {
        offset = add(offset, terms.get(term::local_velocity));
        terms.set(term::local_velocity, mul(next_local_velocity<law>(offset, terms), turn));
    }
    if constexpr (decays_locally(law)) terms.set(term::push, mul(terms.get(term::push), turn));
    offset = mul(offset, turn);
    terms.set(term::offset, offset);
    return sub(add(terms.get(term::goal), offset), pos);
}

template <Law law>
HWY_INLINE Complex velocity(Lanes state, Lanes terms) {
    const Complex pos = state.get(Block::pos), vel = state.get(Block::vel);
    if constexpr (is_free(law)) return next_velocity<law>(pos, vel, terms);
    if constexpr (law == Law::homing) return home(pos, vel, terms);
    if constexpr (law == Law::arrive) return arrive(pos, terms);
    if constexpr (law == Law::chase) return chase(pos, terms);
    if constexpr (rides(law)) return ride<law>(pos, terms);
}

// Gives rows their goals for this frame. Neighbours mostly follow the same thing, whose step is kept at hand.
template <Law law>
class Aim {
public:
    HWY_INLINE explicit Aim(const Anchors* anchors) : anchors_(anchors) {}

    HWY_INLINE void operator()(Lanes state, Lanes terms) {
        if (!has_anchor(law) || anchors_ == nullptr) return;
        if (!hn::AllTrue(d, terms.real(term::anchor) == anchor_)) [[unlikely]]
            look_up(terms);
        if (to_points_) return;
        // When a parent has jumped, its children jump with it, and sweep nothing on the way.
        if (const Complex goal = terms.get(term::goal);
            rides(law) && !hn::AllTrue(d, hn::And(goal.x == from_.x, goal.y == from_.y))) [[unlikely]]
            state.set(Block::pos, add(state.get(Block::pos), sub(from_, goal)));
        terms.set(term::goal, to_);
    }

private:
    HWY_INLINE void look_up(Lanes terms) {
        alignas(64) double cells[5 * tile_rows];
        to_points_ = hn::AllTrue(d, terms.real(term::anchor) == all(Anchors::point));
        for (std::uint32_t lane = 0; lane < lanes; ++lane) {
            const Cells own{terms.first + lane}, results{cells + lane};
            const auto index = static_cast<Anchors::Index>(own[term::anchor]);
            const bool point = index == Anchors::point;
            results.set(0, point ? own.get(term::goal) : (*anchors_)[index].from);
            results.set(2, point ? own.get(term::goal) : (*anchors_)[index].to);
            results[4] = point && !to_points_ ? -1 : own[term::anchor];  // One row's point is not the next row's.
        }
        from_ = Lanes{cells}.get(0), to_ = Lanes{cells}.get(2), anchor_ = Lanes{cells}.real(4);
    }

    Real anchor_ = all(Anchors::point);
    Complex from_ = all(cmplx());
    Complex to_ = from_;
    const Anchors* anchors_;
    bool to_points_ = true;
};

// Gives vectors of rows their next velocities, one after another.
template <Law law>
class Steering {
public:
    HWY_INLINE explicit Steering(const Anchors* anchors) : aim_(anchors) {}

    HWY_INLINE void operator()(Lanes state, Lanes terms) {
        aim_(state, terms);
        state.set(Block::vel, velocity<law>(state, terms));
    }

private:
    Aim<law> aim_;
};

// A tile's functions are all gathered before any is called: reading what has only just been written in pieces stalls.
template <Law law>
HWY_NOINLINE void follow_paths(const Block& block) {
    for (std::uint32_t tile = 0; tile < block.count; tile += tile_rows) {
        std::array<PathFunction, tile_rows> paths;
        for (std::uint32_t i = 0; i < tile_rows; ++i)
            for (std::size_t word = 0; word < term::function_size; ++word)
                std::memcpy(reinterpret_cast<char*>(&paths[i]) + word * sizeof(double),
                            &block.terms(tile + i)[term::function(law) + word], sizeof(double));
        for (std::uint32_t i = 0; i < std::min(tile_rows, block.count - tile); ++i) {
            const Cells terms = block.terms(tile + i), state = block.state(tile + i);
            const cmplx along = paths[i](++terms[term::time(law)]);
            if constexpr (law == Law::path) {
                state.set(Block::vel, terms.get(term::origin) + along - state.get(Block::pos));
            } else {  // Its velocity already takes it to the path's start.
                terms.set(term::facing, terms.get(term::facing) * terms.get(term::turn));
                state.set(Block::vel, state.get(Block::vel) + terms.get(term::facing) * along);
            }
        }
    }
}

// The unused rows of the last tile are worked too: they hold zeros, or what a departed body left.
template <Law law>
void steer(const Block& block, const Anchors* anchors) {
    if constexpr (law != Law::path) {
        Steering<law> steering(anchors);
        for (Tiles<law> tile(block); tile.any(); tile.next())
            for (std::uint32_t lane = 0; lane < tile_rows; lane += lanes) steering(tile.state(lane), tile.terms(lane));
    }
    if constexpr (has_path(law)) follow_paths<law>(block);
}

}  // namespace argand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
