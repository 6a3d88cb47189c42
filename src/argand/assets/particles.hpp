#pragma once

#include <cstdint>
#include <vector>

#include "argand/assets/registry.hpp"
#include "argand/bullets/color.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// Particles that are let off together. They are only drawn, and never change a run.
struct Burst {
    enum class Shape : std::uint8_t {
        explosion,  ///< Smoke, fire and sparks, at `scale`.
        chain,      ///< Explosions that end in a large one.
        sparks,     ///< `count` streaks that fly out to `radius`.
        petals,     ///< `count` petals that drift out to `radius`; or in, if it is negative.
        ripple,     ///< A ring that goes from `first_radius` to `radius` in `frames`.
        flash,      ///< A glow of `radius` that fades in `frames`.
    };

    Shape shape = Shape::explosion;
    cmplx pos{};
    Color color{};
    double opacity = 1;  ///< Of sparks, a ripple or a flash.
    double scale = 1;    ///< 1 suits a small enemy.
    int count = 10;
    double first_radius = 0;
    double radius = 40;
    int frames = 20;
};

/// What shows wherever the sound of the same name is made. Each burst's `pos` is measured from there.
struct ParticleAsset {
    static constexpr std::string_view kind = "particle effect";

    std::vector<Burst> bursts{};
};

}  // namespace argand
