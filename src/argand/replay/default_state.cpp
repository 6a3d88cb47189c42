#include "argand/replay/default_state.hpp"

#include <fmt/format.h>

#include "argand/base/error.hpp"

namespace argand {

CarriedState checked_default_state(const CarriedState& state) {
    if (!state.empty() && state.size() != default_state_fields.size())
        throw Error(
            fmt::format("these rules start from {} numbers, not {}", default_state_fields.size(), state.size()));
    CarriedState whole;
    for (const StateField& field : default_state_fields) {
        const std::int64_t value = state.empty() ? field.default_value : state[whole.size()];
        if (value < field.min || value > field.max)
            throw Error(fmt::format("the {} must be from {} to {}, not {}", field.name, field.min, field.max, value));
        whole.push_back(value);
    }
    return whole;
}

}  // namespace argand
