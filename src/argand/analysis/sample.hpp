#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "argand/bullets/shot.hpp"
#include "argand/bullets/threat.hpp"
#include "argand/math/field.hpp"
#include "argand/world/laser_shape.hpp"

namespace argand {

/// One bullet, actor or laser on one frame. A laser's `pos` and `vel` are its head's, and it has no type or hitbox.
struct Sample {
    std::uint64_t id = 0;  ///< Counts from 0 in firing order.
    int frame = 0;
    int born = 0;  ///< The frame on which it was fired.
    cmplx pos{};
    cmplx vel{};
    cmplx facing = 1;
    Hitbox hitbox{};  ///< About its position, before it is turned to its facing.
    Color color{};
    bool harmful = true;
    std::shared_ptr<const BulletType> type{};
    std::string group{};       ///< The name of its group, if that has one.
    Site site{"", 0};          ///< The line that fired it.
    cmplx player{};            ///< Where the player is on that frame.
    cmplx field = field_size;  ///< The size of the field.
    double alpha = 1;
    Threat::Kind kind = Threat::Kind::bullet;
    double width = 0;                ///< A laser's, in full.
    std::vector<LaserNode> nodes{};  ///< A laser's centre line, from its tail to its tip.

    [[nodiscard]] int age() const { return frame - born; }
    [[nodiscard]] double speed() const { return length(vel); }
    /// Whether it has this type, or one derived from it.
    [[nodiscard]] bool is(const BulletType& other) const { return type && type->descends_from(other.key()); }
    [[nodiscard]] bool is_laser() const { return kind == Threat::Kind::laser; }
    /// A laser's last node; a body's place.
    [[nodiscard]] cmplx tip() const { return nodes.empty() ? pos : nodes.back().pos; }
};

/// "bullet 7 (rice, fired by spiral.cpp:9 on frame 3)", or "laser 2 (fired by ...)"
[[nodiscard]] std::string name_of(const Sample& sample);
std::ostream& operator<<(std::ostream& out, const Sample& sample);

/// A bullet that goes farther than this between two frames, on which it has these speeds, has jumped and not flown.
[[nodiscard]] constexpr double longest_step(double speed, double next_speed) { return speed + next_speed + 30; }

using SampleTest = std::function<bool(const Sample&)>;

/// The ways to narrow a Trace or a Snapshot to some of its bullets. They chain.
template <class Self>
class Selecting {
public:
    [[nodiscard]] Self bullet(std::uint64_t id) const {
        return narrow([id](const Sample& s) { return s.id == id; });
    }
    [[nodiscard]] Self born_on(int frame) const { return born_between(frame, frame); }
    /// Both frames included.
    [[nodiscard]] Self born_between(int first, int last) const {
        return narrow([first, last](const Sample& s) { return first <= s.born && s.born <= last; });
    }
    /// Those of a type, or of one derived from it.
    [[nodiscard]] Self of(const BulletType& type) const {
        return narrow([key = type.key()](const Sample& s) { return s.type && s.type->descends_from(key); });
    }
    /// Those fired into `ctx.group(name)`.
    [[nodiscard]] Self in_group(std::string_view name) const {
        return narrow([name = std::string(name)](const Sample& s) { return s.group == name; });
    }
    /// Those fired by this line of a file whose path ends in `file`.
    [[nodiscard]] Self from_line(int line, std::string_view file = {}) const {
        return narrow([line, file = std::string(file)](const Sample& s) {
            return s.site.line == line && std::string_view(s.site.file).ends_with(file);
        });
    }

private:
    [[nodiscard]] Self narrow(const SampleTest& test) const { return static_cast<const Self&>(*this).where(test); }
};

}  // namespace argand
