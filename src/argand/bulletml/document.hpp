#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "argand/bulletml/program.hpp"

namespace argand::bulletml {

enum class Tag : std::uint8_t {
    bulletml,
    bullet,
    action,
    fire,
    change_direction,
    change_speed,
    accel,
    vanish,
    repeat,
    bullet_ref,
    action_ref,
    fire_ref,
    // These hold an expression.
    wait,
    direction,
    speed,
    horizontal,
    vertical,
    term,
    times,
    param,
};

/// As a file spells it.
[[nodiscard]] std::string_view name_of(Tag tag);

struct Element {
    Tag tag;
    Mode mode = Mode::unspecified;
    int line = 0;
    std::string label{};
    Formula formula{};
    std::vector<Element> children{};

    /// The first child with this tag, or null.
    [[nodiscard]] const Element* find(Tag wanted) const;
};

/// Reads XML into a tree of known elements, and their expressions into `program`, whose `file` names it in a Fault.
[[nodiscard]] Element read_document(std::string_view bytes, Program& program);

/// Checks that each element has the children that it needs. One that is out of place is a Fault or, where libBulletML
/// passes over it, is removed with a warning.
void check_grammar(Element& element, Program& program);

}  // namespace argand::bulletml
