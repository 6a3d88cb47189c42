#pragma once

#include <array>
#include <cstring>
#include <type_traits>

#include "argand/base/advice.hpp"
#include "argand/base/captures.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// A function of the author's that gives a place, with its captures held by value.
template <class... Args>
struct PlainFunction {
    using Captures = std::array<unsigned char, 96>;

    cmplx (*call)(const Captures&, Args...);
    Captures captures;

    cmplx operator()(Args... args) const { return call(captures, args...); }

    template <class Function>
    [[nodiscard]] static PlainFunction of(const Function& f) {
        using Kept = std::decay_t<Function>;
        static_assert(std::is_trivially_copy_constructible_v<Kept> && sizeof(Kept) <= sizeof(Captures),
                      ARGAND_ERROR("a path or a shape may capture up to 96 bytes of plain values; capture only "
                                   "the numbers that it needs, and no vector or string"));
        static_assert(
            std::is_invocable_r_v<cmplx, Kept, Args...>,
            ARGAND_ERROR("a path gives a place for a time, and a shape for a place along it and a time; write "
                         "[=](double t) { return ...; } or [=](double s, double t) { return ...; }"));
#ifndef ARGAND_LENIENT
        static_assert(!detail::seems_to_capture_by_reference<Kept>(),
                      ARGAND_ERROR("this path or shape captures by reference, and is called after those variables are "
                                   "gone; write [=] in place of [&], also in any lambda that it uses"));
#endif
        const Kept kept = f;
        PlainFunction plain{};
        plain.call = [](const Captures& own, Args... args) -> cmplx {
            std::array<unsigned char, sizeof kept> bytes{};
            std::memcpy(bytes.data(), own.data(), bytes.size());
            if constexpr (std::is_invocable_r_v<cmplx, Kept, Args...>) return __builtin_bit_cast(Kept, bytes)(args...);
            return 0;
        };
        if constexpr (!std::is_empty_v<Kept>)
            std::memcpy(plain.captures.data(), static_cast<const void*>(&kept), sizeof kept);
        return plain;
    }
};

/// A function of time. Use `move_path` to make one.
using PathFunction = PlainFunction<double>;

}  // namespace argand
