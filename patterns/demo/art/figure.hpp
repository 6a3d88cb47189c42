// What the portraits share. Each is 120 x 160, with the eyes at y = -19 and the chin at y = 2.
#pragma once

#include <argand/assets/sprite.hpp>

namespace demo_art {

using namespace argand::art;
using namespace argand::art::inks;
using argand::add_asset, argand::cmplx, argand::IdleMotion, argand::SpriteAsset, argand::SpriteName;
using argand::art::polygon, argand::art::star;

// A portrait has three inks: its character's colour, white, and an amber that makes both skin and gold.
inline constexpr Ink skin = ink(0, 0.72, 0.28), shaded_skin = ink(0.02, 0.42, 0.48), gold = ink(0, 0.16, 0.84);
inline constexpr Ink pitch = ink(0.05, 0.02, 0.03);

/// What a face is doing.
struct Mood {
    double lids = 0;   ///< How far they droop. With `laughing`, the eyes are shut.
    double brows = 0;  ///< How far their inner ends are drawn down, or up if negative.
    const char* mouth = "M-3 -6.2 Q0 -4.4 3 -6.2 Q0 -5 -3 -6.2";
    bool laughing = false;
};

inline constexpr Mood calm{};
inline constexpr Mood glad{
    .brows = -0.8, .mouth = "M-4.4 -7 Q0 -6 4.4 -7 Q3.4 -1.6 0 -1.6 Q-3.4 -1.6 -4.4 -7", .laughing = true};
inline constexpr Mood stern{.lids = 1.5, .brows = 2.6, .mouth = "M-2.8 -4.8 Q0 -6.4 2.8 -4.8 Q0 -5.8 -2.8 -4.8"};
inline constexpr Mood startled{
    .lids = -1.4, .brows = -2.4, .mouth = "M0 -7.2 Q2.2 -7 2.2 -4.6 Q2 -2.2 0 -2.2 Q-2 -2.2 -2.2 -4.6 Q-2.2 -7 0 -7.2"};

[[nodiscard]] SpriteAsset portrait(std::function<void(Painter&)> paint);
[[nodiscard]] SpriteAsset portrait(void (*paint)(Painter&, const Mood&), const Mood& mood);

/// A shape with two points, such as a lock of hair or a feather. Its middle lies `bend` to the left of straight.
[[nodiscard]] Path leaf(cmplx root, cmplx tip, double width, double bend = 0);

/// A fill with a drawn outline.
void paint_shape(Painter& p, const Path& path, const Brush& brush);
/// A ring with the ticks of a dial, behind the head.
void paint_nimbus(Painter& p, int ticks);
/// The neck, and the shoulders in a garment of this colour.
void paint_bust(Painter& p, const Brush& garment);
void paint_face(Painter& p, const Mood& mood, Ink iris);

struct Lock {
    cmplx tip;
    double width;
    double bend;
};

/// The crown of the head, with locks that fall from a parting over the face, and the brows that show through them.
void paint_hair(Painter& p, const Brush& hair, cmplx parting, std::initializer_list<Lock> locks, const Mood& mood);

}  // namespace demo_art
