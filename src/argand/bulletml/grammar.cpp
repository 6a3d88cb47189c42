#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "argand/bulletml/document.hpp"

namespace argand::bulletml {
namespace {

using Tags = std::uint32_t;

template <class... Each>
constexpr Tags set_of(Each... tags) {
    return ((Tags{1} << static_cast<int>(tags)) | ...);
}

// The children that an element may have.
struct Content {
    Tags any = 0;
    Tags once = 0;
    Tags needed = 0;
    Tags either = 0;  // It needs one of these two.
};

Content content_of(Tag tag) {
    using enum Tag;
    constexpr Tags commands =
        set_of(action, action_ref, fire, fire_ref, change_direction, change_speed, accel, wait, vanish, repeat);
    switch (tag) {
        case bulletml: return {.any = set_of(bullet, action, fire)};
        case bullet: return {.any = set_of(action, action_ref), .once = set_of(direction, speed)};
        case action: return {.any = commands};
        case fire: return {.once = set_of(direction, speed, bullet, bullet_ref), .either = set_of(bullet, bullet_ref)};
        case change_direction: return {.once = set_of(direction, term), .needed = set_of(direction, term)};
        case change_speed: return {.once = set_of(speed, term), .needed = set_of(speed, term)};
        case accel: return {.once = set_of(horizontal, vertical, term), .needed = set_of(term)};
        case repeat: return {commands, set_of(times), set_of(times), set_of(action, action_ref)};
        case bullet_ref:
        case action_ref:
        case fire_ref: return {.any = set_of(param)};
        default: return {};
    }
}

std::string_view first_of(Tags tags) { return name_of(static_cast<Tag>(std::countr_zero(tags))); }

// libBulletML would run a stray child of these, or crash on it: leaving it out would change the pattern.
bool is_strict(Tag tag) { return tag == Tag::action || tag == Tag::fire || tag == Tag::repeat || tag >= Tag::wait; }

void reject(const Element& child, const Element& parent, bool repeated, Program& program) {
    const std::string cause = fmt::format("{}<{}> does not belong in <{}>", repeated ? "a second " : "",
                                          name_of(child.tag), name_of(parent.tag));
    if (is_strict(parent.tag)) throw Fault(program.site(child.line), cause);
    program.warn(child.line, cause + ", and is left out");
}

// Returns the tags of those that stay.
Tags remove_strays(Element& element, const Content& content, Program& program) {
    Tags seen = 0;
    std::erase_if(element.children, [&](const Element& child) {
        const Tags tag = set_of(child.tag);
        const bool fits = (tag & (content.any | (content.once & ~seen))) != 0;
        if (!fits) reject(child, element, (tag & seen) != 0, program);
        seen |= fits ? tag : 0;
        return !fits;
    });
    return seen;
}

// A repeat's body begins at its first action or, failing that, its first reference.
void remove_before_body(Element& element, Program& program) {
    const Tag opener = element.find(Tag::action) != nullptr ? Tag::action : Tag::action_ref;
    bool begun = false;
    std::erase_if(element.children, [&](const Element& child) {
        begun = begun || child.tag == opener;
        if (begun || child.tag == Tag::times) return false;
        program.warn(child.line,
                     fmt::format("<{}> comes before the repeat's action, and is left out", name_of(child.tag)));
        return true;
    });
}

}  // namespace

void check_grammar(Element& element, Program& program) {
    for (Element& child : element.children) check_grammar(child, program);
    const Content content = content_of(element.tag);
    const Tags seen = remove_strays(element, content, program);
    const auto fail = [&](const std::string& cause) {
        throw Fault(program.site(element.line), fmt::format("<{}> {}", name_of(element.tag), cause));
    };
    if (const Tags missing = content.needed & ~seen) fail(fmt::format("is missing its <{}>", first_of(missing)));
    if (content.either != 0 && (content.either & seen) == 0)
        fail(fmt::format("is missing its <{0}> or <{0}Ref>", first_of(content.either)));
    if (element.tag == Tag::fire && (content.either & seen) == content.either)
        fail("has both a <bullet> and a <bulletRef>");
    if (element.tag == Tag::repeat) remove_before_body(element, program);
}

}  // namespace argand::bulletml
