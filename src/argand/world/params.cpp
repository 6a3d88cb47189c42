#include "argand/world/params.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace argand {

const Param* Params::find(std::string_view name) const {
    const auto found = std::ranges::find(declared_, name, &Param::name);
    return found == declared_.end() ? nullptr : &*found;
}

double Params::declare(std::string_view name, Param::Kind kind, double default_value, double min, double max,
                       Site site) {
    if (!(min <= default_value && default_value <= max))
        throw Fault(site, fmt::format("the default of parameter \"{}\" must be from {} to {}, not {}", name, min, max,
                                      default_value));
    const auto given = given_.find(name);
    const double value = given == given_.end() ? default_value : given->second;
    const bool whole = kind == Param::Kind::integer;
    if (!(value >= min && value <= max) || (whole && value != std::floor(value)))
        throw ParamError(fmt::format("{0}={1}: {0} must be {2}from {3} to {4}", name, value,
                                     whole ? "a whole number " : "", min, max));
    if (find(name) == nullptr) declared_.push_back({std::string(name), kind, default_value, min, max, value});
    return value;
}

bool Params::all_known() const {
    return std::ranges::all_of(given_, [&](const auto& given) { return find(given.first) != nullptr; });
}

void Params::require_known(std::string_view pattern_name) const {
    for (const auto& [name, value] : given_) {
        if (find(name) != nullptr) continue;
        std::vector<std::string> valid;
        valid.reserve(declared_.size());
        for (const Param& param : declared_)
            valid.push_back(fmt::format("{} ({} to {})", param.name, param.min, param.max));
        throw ParamError(fmt::format("{0}={1}: {2} has no parameter \"{0}\"; it has {3}{4}", name, value, pattern_name,
                                     valid.empty() ? "none" : "", fmt::join(valid, ", ")));
    }
}

}  // namespace argand
