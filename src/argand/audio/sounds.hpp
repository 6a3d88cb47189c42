#pragma once

#include <vector>

#include "argand/audio/voice.hpp"

namespace argand::app {

/// Everything that can be heard but the music. The first seven are those that patterns ask for, in Sound's order.
enum class Effect {
    // clang-format off
    shot, burst, chime, charge, laser, thud, explosion,
    fire, strike, kill, graze, pickup, power_up, extend, hit, death, bomb,
    spell, capture, boss_death, stage_clear, tick,
    move, accept, back, pause,
    // clang-format on
};

inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::pause) + 1;

[[nodiscard]] std::vector<Note> notes_of(Effect effect);

}  // namespace argand::app
