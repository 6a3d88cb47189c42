#pragma once

#include <cstdint>

#include "argand/bullets/color.hpp"
#include "argand/bullets/type.hpp"

namespace argand {

/// Whatever has less alpha than this neither hits nor grazes the player.
inline constexpr double min_harmful_alpha = 0.5;

/// How a body is drawn.
struct Look {
    static constexpr std::uint8_t additive = 1;
    static constexpr std::uint8_t warning = 2;  ///< Its birth is delayed, and it is harmless.
    static constexpr std::uint8_t posed = 4;    ///< It has a spin or a facing of its own: ask `Pool::facing`.
    static constexpr std::uint8_t faded = 16;   ///< Its alpha may be less than 1: ask `Pool::alpha`.

    [[nodiscard]] static constexpr std::uint8_t flag_of(Blend blend) { return blend == Blend::additive ? additive : 0; }

    Color color;
    std::uint8_t flags;
    int birth;           ///< The frame on which it was fired.
    float scale;         ///< The type's times the shot's.
    std::uint16_t type;  ///< For `World::type`.
    std::int16_t layer;
};

/// A body, as a Pool shows it. Read `look` and `id`, and ask the pool for the rest: the other fields are its own.
struct Record {
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::uint64_t no_id = (std::uint64_t{1} << 45) - 1;

    Look look{};
    std::uint32_t row = none;
    std::uint32_t cold = none;
    std::uint64_t id : 45 = no_id;
    std::uint64_t steered : 1 = 0;
    std::uint64_t clearable : 1 = 1;
    std::uint64_t growing : 1 = 0;
    std::uint64_t site : 16 = 0;

    [[nodiscard]] bool alive() const { return row != none; }
};

}  // namespace argand
