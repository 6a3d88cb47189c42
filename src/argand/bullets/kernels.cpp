// Highway compiles this file once for each SIMD target. Whatever reaches a column uses plain multiplies and adds, in
// the order of the scalar formulas, so that every target gives the same bits.

#include "argand/bullets/kernels.hpp"

#include <utility>

// Vectors of unknown size cannot be members of a struct; Arm machines use NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "argand/bullets/kernels.cpp"
#include <hwy/foreach_target.h>

#include "argand/bullets/kernels/advance-inl.hpp"
#include "argand/bullets/kernels/doze-inl.hpp"
#include "argand/bullets/kernels/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace argand::HWY_NAMESPACE {

// A law that is not steered moves as a straight line does, and shares its kernel.
template <Law law>
constexpr LawKernels kernels_of() {
    constexpr Law moving = is_steered(law) ? law : Law::linear;
    LawKernels own{.advance = advance<moving>, .steer = steer<law>};
    if constexpr (can_doze(law)) own.list_active = list_active<law>, own.catch_up = catch_up<law>;
    return own;
}

template <std::size_t... law>
constexpr std::array<LawKernels, law_count> kernels_of_each(std::index_sequence<law...> /*laws*/) {
    return {kernels_of<static_cast<Law>(law)>()...};
}

void offer(Kernels* kernels) {
    *kernels = {HWY_TARGET, kernels_of_each(std::make_index_sequence<law_count>()), take_due, list_negligible,
                list_in_box};
}

}  // namespace argand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace argand {

HWY_EXPORT(offer);

Kernels best_kernels() {
    Kernels kernels{};
    HWY_DYNAMIC_DISPATCH(offer)(&kernels);
    return kernels;
}

}  // namespace argand
#endif
