#pragma once

#include <optional>
#include <string>
#include <vector>

#include "argand/bulletml/formula.hpp"

namespace argand::bulletml {

/// The `type` attribute of a direction, a speed or an axis.
enum class Mode : std::uint8_t { unspecified, aim, absolute, relative, sequence };

/// A place in a program's code.
using Address = std::uint32_t;

struct Instruction {
    enum class Op : std::uint8_t {
        nothing,           ///< An empty action.
        direction,         ///< Remembers a direction.
        speed,             ///< Remembers a speed.
        shoot,             ///< Fires a bullet of the kind `target`, with the remembered pair.
        change_direction,  ///< Its value is the term, and the next instruction is its direction.
        change_speed,      ///< Its value is the term, and the next instruction is its speed.
        accel,             ///< Its value is the term of the axes that follow it.
        horizontal,
        vertical,
        wait,
        vanish,
        repeat,  ///< Opens a repeat.
        param,   ///< Pushes a parameter.
        bind,    ///< Makes the last `params` values the parameters, until `unbind`.
        unbind,
        call,   ///< Binds, and goes to `target`.
        enter,  ///< Calls `target` with the parameters in force.
        // The rest only unwind, which goes on during a wait.
        again,  ///< Goes back to `target` while the count lasts.
        leave,  ///< Unbinds, and returns from a call.
        rest,   ///< Ends the turn, between two actions of a bullet.
        end,
    };

    Op op;
    Mode mode = Mode::unspecified;
    std::uint8_t params = 0;
    int line = 0;
    std::uint32_t target = 0;
    int frames = 0;  ///< The value cut toward zero, once that is folded.
    Formula value{};
};

/// What one `<bullet>` element describes.
struct BulletKind {
    std::string label;
    std::optional<Address> script{};
};

/// A file, compiled. Running it never changes it.
struct Program {
    std::string file;
    bool horizontal = false;
    std::vector<Instruction> code{};
    std::vector<Term> terms{};
    std::vector<Address> tops{};
    std::vector<BulletKind> kinds{};
    std::vector<std::string> warnings{};

    [[nodiscard]] Site site(int line) const { return {file.c_str(), line}; }
    /// Only the first few are kept.
    void warn(int line, const std::string& cause) {
        if (warnings.size() < 10) warnings.push_back(to_string(site(line)) + ": " + cause);
    }
};

/// Bad input is an Error that gives `file`, the line and the cause.
[[nodiscard]] Program compile(std::string_view bytes, std::string_view file);

}  // namespace argand::bulletml
