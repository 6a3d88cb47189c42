#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "argand/math/cmplx.hpp"

// All about a sprite of a file that is only drawn.
namespace argand::detail {

/// One picture of an animation. Lengths are in pixels.
struct SpriteFrame {
    int x = 0;  ///< These four are the rectangle that it takes up in the file.
    int y = 0;
    int width = 0;
    int height = 0;
    bool rotated = false;  ///< The file holds it turned a quarter turn clockwise.
    cmplx offset{};        ///< Of its centre from the pivot, with the picture upright.
    double duration = 1;   ///< In frames of the game.

    bool operator==(const SpriteFrame&) const = default;
};

/// Frames of one file, played in a loop from a body's birth.
struct Animation {
    std::string path;  ///< For `read_asset`.
    std::vector<SpriteFrame> frames;
    bool mirrored = false;  ///< Left for right.

    bool operator==(const Animation&) const = default;
};

/// How a sheet asks for a picture to be laid on what is beneath, beside its body's own Blend.
enum class ArtBlend : std::uint8_t { normal, add_ignoring_alpha, multiply, subtract };

struct SpriteArt {
    Animation idle;
    std::optional<Animation> left{};  ///< While its body moves that way.
    std::optional<Animation> right{};
    std::optional<Animation> cast{};
    cmplx size{};  ///< The `Sprite::size` at which a pixel is a unit.
    /// The unit direction in which the picture points. Unless given, a bullet's points along +x and a ship's up.
    /// An upright body shows the picture as it is drawn, whatever this says.
    std::optional<cmplx> points{};
    bool crisp = false;
    double opacity = 1;
    ArtBlend blend = ArtBlend::normal;

    bool operator==(const SpriteArt&) const = default;

    /// `idle`, and then each pose that it has.
    [[nodiscard]] std::vector<const Animation*> animations() const;
};

/// A copy that lasts as long as the program does. Equal arts get one copy, on any thread.
[[nodiscard]] const SpriteArt* intern(SpriteArt art);

}  // namespace argand::detail
