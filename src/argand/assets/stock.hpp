#pragma once

// The names of the assets that come with Argand.

#include "argand/assets/names.hpp"
#include "argand/bullets/type.hpp"

namespace argand {

/// The built-in bullets.
namespace bullets {
extern const BulletType pellet, ball, orb, bubble, ring, rice, needle, kunai, shard, scale, card, star, big_star, heart,
    petal, butterfly, flame;
}

/// The built-in types for emitters, targets and enemies.
namespace actors {
extern const BulletType block, ground, cannon, familiar, drone, moth, carrier, boss_a, boss_b, boss_c;
}

/// The built-in types of the player's side.
namespace gear {
extern const BulletType bolt, dart, option, item_power, item_point, item_life, item_bomb, item_spark;
/// It does nothing when it is picked up: derive your own items from it.
extern const BulletType item;
}  // namespace gear

/// What a pattern can sound. Sounds never change a run.
struct Sound : SoundName {
    using SoundName::SoundName;
    constexpr Sound(SoundName name) : SoundName(name) {}

    static const Sound shot, burst, chime, charge, laser, thud, explosion;
};
inline constexpr Sound Sound::shot{"shot"};
inline constexpr Sound Sound::burst{"burst"};
inline constexpr Sound Sound::chime{"chime"};
inline constexpr Sound Sound::charge{"charge"};
inline constexpr Sound Sound::laser{"laser"};
inline constexpr Sound Sound::thud{"thud"};
inline constexpr Sound Sound::explosion{"explosion"};

/// What a stage is played over.
struct Background : BackdropName {
    using BackdropName::BackdropName;
    constexpr Background(BackdropName name) : BackdropName(name) {}

    static const Background plane, tide, lattice, nebula, roses;
};
inline constexpr Background Background::plane{"plane"};
inline constexpr Background Background::tide{"tide"};
inline constexpr Background Background::lattice{"lattice"};
inline constexpr Background Background::nebula{"nebula"};
inline constexpr Background Background::roses{"roses"};

/// Music for a stage or a boss.
struct Theme : MusicName {
    using MusicName::MusicName;
    constexpr Theme(MusicName name) : MusicName(name) {}

    static const Theme tide, lattice, nebula, duel, eclipse, ending;
};
inline constexpr Theme Theme::tide{"tide"};
inline constexpr Theme Theme::lattice{"lattice"};
inline constexpr Theme Theme::nebula{"nebula"};
inline constexpr Theme Theme::duel{"duel"};
inline constexpr Theme Theme::eclipse{"eclipse"};
inline constexpr Theme Theme::ending{"ending"};

}  // namespace argand
