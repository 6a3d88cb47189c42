#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "argand/math/cmplx.hpp"
#include "argand/tasks/task.hpp"
#include "argand/world/difficulty.hpp"
#include "argand/world/player.hpp"

namespace argand {

class Context;

/// The task with which a run starts.
using Pattern = std::function<Task(Context)>;

/// Values for a pattern's parameters, by name.
using ParamValues = std::map<std::string, double, std::less<>>;

/// Where the emitter and the player start on a field, unless a Setup says otherwise.
[[nodiscard]] constexpr cmplx default_origin(cmplx field) { return {field.real() / 2, field.imag() / 4}; }
[[nodiscard]] constexpr cmplx default_player(cmplx field) { return {field.real() / 2, field.imag() - 60}; }

/// All that a run depends on, beside its pattern and its inputs.
// As a default, write `Setup()` and not `{}`: GCC 16.2 crashes on a range-for whose range has a temporary in braces
// with one member's default made from another's.
struct Setup {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::normal;
    ParamValues params{};
    cmplx field = field_size;              ///< Its width and height, each from 64 to 16,384.
    cmplx origin = default_origin(field);  ///< Where the emitter starts.
    cmplx player = default_player(field);  ///< Where the player starts, brought within its bounds.
    bool cull = true;                      ///< Whether bullets go for leaving the field.
    int threads = 0;  ///< At most this many; 0 for as many as there are cores. It never changes a result.
    std::size_t bullet_limit = 1 << 22;  ///< The most that may be alive at once, up to `max_bullet_limit`.
    PlayerSpec player_spec{};
    /// A stage's ship sets each figure of the player, unless it differs from the default here or has this flag.
    PlayerFigures fixed_figures{};

    static constexpr std::size_t max_bullet_limit = 50'000'000;
};

/// `setup` as a world runs it, with the player within its bounds. Throws an Error that names any value out of range.
[[nodiscard]] Setup checked(Setup setup);
/// `given`, with `proposal`'s figures for those of its player that it does not fix.
[[nodiscard]] Setup with_player_spec(Setup given, const PlayerSpec& proposal);

}  // namespace argand
