#pragma once

#include <array>

#include "argand/replay/replay.hpp"

// How a replay stores the state of the default rules, which format 1 fixed. The state of any others is a plain list.
namespace argand {

struct StateField {
    const char* name;
    std::int64_t default_value;
    std::int64_t min;
    std::int64_t max;  ///< The field takes 4 bytes of a file if this fits in them, and otherwise 8.
};

inline constexpr std::array<StateField, 9> default_state_fields{{
    {"number of lives", 2, 0, 8},
    {"number of bombs", 3, 0, 8},
    {"power", 100, 100, 400},
    {"starting score", 0, 0, 1'000'000'000'000'000},
    {"count of grazes", 0, 0, 1'000'000'000},
    {"count of point items", 0, 0, 1'000'000'000},
    {"count of captures", 0, 0, 1'000'000'000},
    {"count of misses", 0, 0, 1'000'000'000},
    {"count of continues", 0, 0, 1'000'000'000},
}};

/// `state`, or the default values if it is empty. Throws an Error unless each field is there and within its range.
[[nodiscard]] CarriedState checked_default_state(const CarriedState& state);

}  // namespace argand
