#pragma once

#include <array>
#include <cstring>
#include <type_traits>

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
                      "a path or a shape may capture up to 96 bytes of plain values");
        const Kept kept = f;
        PlainFunction plain{};
        plain.call = [](const Captures& own, Args... args) -> cmplx {
            std::array<unsigned char, sizeof kept> bytes{};
            std::memcpy(bytes.data(), own.data(), bytes.size());
            return __builtin_bit_cast(Kept, bytes)(args...);
        };
        if constexpr (!std::is_empty_v<Kept>) std::memcpy(plain.captures.data(), &kept, sizeof kept);
        return plain;
    }
};

/// A function of time. Use `move_path` to make one.
using PathFunction = PlainFunction<double>;

}  // namespace argand
