#pragma once

#include <optional>
#include <string>
#include <string_view>

// What the system's libraries offer that differs between machines or between runs, and has no portable stand-in.
namespace argand::app {

struct Unportable {
    std::string name;
    std::string_view advice;  ///< What is wrong with it, and what to use.
};

/// `name` is a function or a class within std, such as "shuffle" or "steady_clock".
[[nodiscard]] std::optional<Unportable> unportable_std_name(std::string_view name);

/// `symbol` is demangled, and has its @ if it is imported: "rand@plt", "void std::shuffle<int*>(int*, ...)".
[[nodiscard]] std::optional<Unportable> unportable_symbol(std::string_view symbol);

/// Types leave no symbol behind.
inline constexpr std::string_view long_double_advice = "differs between machines; use double";
inline constexpr std::string_view default_engine_advice = "differs between standard libraries; use ctx.rng()";

}  // namespace argand::app
