#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "argand/base/error.hpp"
#include "argand/world/setup.hpp"

namespace argand {

/// A number that a pattern lets its user set.
struct Param {
    /// `ctx.point("target", ...)` declares "target.x" and then "target.y".
    enum class Kind : std::uint8_t { integer, real, point_x, point_y };

    std::string name;
    Kind kind;
    double default_value;
    double min;
    double max;
    double value = default_value;
};

/// A value that the user gave is wrong. The message starts with "name=value: ".
class ParamError : public Error {
public:
    using Error::Error;
};

/// The parameters that a pattern has declared so far, and the values that its user gave.
class Params {
public:
    explicit Params(ParamValues given) : given_(std::move(given)) {}

    /// The value to use. Throws a ParamError if the user's is out of range, and a Fault if the declaration is wrong.
    double declare(std::string_view name, Param::Kind kind, double default_value, double min, double max, Site site);

    /// In the order of their declaration.
    [[nodiscard]] const std::vector<Param>& declared() const { return declared_; }
    /// Whether every given value has met its declaration. A pattern may declare a parameter on any frame.
    [[nodiscard]] bool all_known() const;
    /// Throws a ParamError that lists the valid names unless `all_known()`. Call it when the run is over.
    void require_known(std::string_view pattern_name) const;

private:
    [[nodiscard]] const Param* find(std::string_view name) const;

    ParamValues given_;
    std::vector<Param> declared_;
};

}  // namespace argand
