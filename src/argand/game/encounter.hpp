#pragma once

#include <span>

#include "argand/game/stage.hpp"

namespace argand::game {

/// A boss's visit, or the part of it that is being practised.
struct Encounter {
    const Boss* boss;
    std::span<const Phase> phases;
    int first_part;  ///< The place of the first of those phases in the stage's plan.
    bool whole;      ///< Only then does the boss speak.
    MusicName music;
    MusicName music_after;  ///< Once the boss has gone.
    Site site;
};

/// The boss arrives, fights each phase, and falls or flies off.
Task play_encounter(Context ctx, Encounter encounter);

}  // namespace argand::game
