#pragma once

#include <span>

#include "argand/game/stage.hpp"
#include "argand/game/talk.hpp"

namespace argand::game {

/// A boss's visit, or the part of it that is being practised.
struct Encounter {
    const Boss* boss;
    std::span<const Phase> phases;
    int first_part;  ///< The place of the first of those phases in the stage's plan.
    bool whole;      ///< Only then does the boss speak.
    MusicName music;
    MusicName music_after;     ///< Once the boss has gone.
    TalkScripts talks_before;  ///< Once it has arrived.
    TalkScripts talks_after;   ///< Before it leaves.
    Site site;
};

/// `type`, or if `sprite` is seen, a type derived from it that stands upright with that sprite.
[[nodiscard]] BulletType with_sprite(const BulletType& type, const Sprite& sprite);
[[nodiscard]] inline const std::string& name_of(const Boss& boss) {
    return boss.who.name.empty() ? boss.name : boss.who.name;
}

/// The boss arrives, fights each phase, and falls or flies off.
Task play_encounter(Context ctx, Encounter encounter);

}  // namespace argand::game
