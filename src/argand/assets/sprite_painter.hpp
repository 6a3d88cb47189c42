#pragma once

#include <functional>

#include "argand/assets/sprite_path.hpp"

namespace argand::art {

/// Amounts of the body's tint, of white and of the sprite's accent colour, premultiplied by `alpha`.
/// The colours are filled in only as a sprite is drawn, so one picture serves every tint.
struct Ink {
    float tint = 0;
    float white = 0;
    float accent = 0;
    float alpha = 0;

    /// The same ink, fainter.
    constexpr Ink operator*(float share) const { return {tint * share, white * share, accent * share, alpha * share}; }
};

/// An opaque ink.
[[nodiscard]] constexpr Ink ink(double tint, double white = 0, double accent = 0) {
    return {static_cast<float>(tint), static_cast<float>(white), static_cast<float>(accent), 1};
}

/// The same colour as light, which adds to what lies beneath and hides none of it.
[[nodiscard]] constexpr Ink light(Ink color, double strength) {
    return Ink{color.tint, color.white, color.accent, 0} * static_cast<float>(strength);
}

namespace inks {
inline constexpr Ink tint = ink(1);
inline constexpr Ink white = ink(0, 1);
inline constexpr Ink accent = ink(0, 0, 1);
inline constexpr Ink pale = ink(0.45, 0.55);
inline constexpr Ink deep = ink(0.42, 0.03);
inline constexpr Ink night = ink(0.11, 0.015);
inline constexpr Ink steel = ink(0.16, 0.42);
inline constexpr Ink slate = ink(0.13, 0.13);
inline constexpr Ink pearl = ink(0.10, 0.88);
}  // namespace inks

/// One ink, or a gradient from `first` at `start` to `last` at `end`.
struct Brush {
    Ink first;
    Ink last;
    cmplx start = 0;
    cmplx end = 1;
    bool radial = false;  ///< It runs outward from `start`, in every direction.

    Brush(Ink flat) : first(flat), last(flat) {}
    Brush(Ink from_ink, cmplx from, Ink to_ink, cmplx to) : first(from_ink), last(to_ink), start(from), end(to) {}
};

[[nodiscard]] inline Brush radial(Ink inner, Ink outer, double radius, cmplx centre = 0) {
    Brush brush(inner, centre, outer, centre + radius);
    brush.radial = true;
    return brush;
}

/// Paints antialiased shapes, each over the last. The renderer supplies one to `SpriteAsset::paint`.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void fill(const Path& path, const Brush& brush) = 0;
    virtual void stroke(const Path& path, double width, const Brush& brush) = 0;
    /// A fill with a dark outline and a lit edge: a piece of a machine or a creature.
    virtual void plate(const Path& path, const Brush& brush) = 0;
    /// The look of a bullet: a faint halo, a dark rim, a tinted body, and a white core over `core` of its depth.
    virtual void gem(const Path& path, double core = 0.36) = 0;
    /// Light that fades over `reach` outside the path.
    virtual void halo(const Path& path, double reach, Ink color) = 0;
    /// A spot that fades from its centre to nothing at `radius`.
    virtual void glow(cmplx centre, double radius, Ink color) = 0;
    /// Lays `shade(place)` over the whole picture.
    virtual void flood(const std::function<Ink(cmplx)>& shade) = 0;
};

}  // namespace argand::art
