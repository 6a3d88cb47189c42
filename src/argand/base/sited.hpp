#pragma once

#include <concepts>
#include <string>
#include <utility>

#include "argand/base/error.hpp"

namespace argand::detail {

/// A value with the line that gave it, for an operator or a field, neither of which can take a Site of its own.
template <class Value>
struct Sited {
    Value value{};
    Site site{"", 0};

    Sited() = default;
    template <std::convertible_to<Value> Given>
    Sited(Given&& given, Site here = {}) : value(static_cast<Value>(std::forward<Given>(given))), site(here) {}
};

/// The name of a file, relative to the source file that gives it.
using FileName = Sited<std::string>;

}  // namespace argand::detail
