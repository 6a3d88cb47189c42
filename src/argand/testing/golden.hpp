#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/bullets/threat.hpp"
#include "argand/world/lasers.hpp"
#include "argand/world/player.hpp"

namespace argand {

/// What a trace was like: its bodies and lasers on some frames and, from version 2, all that could hit between those.
/// Version 3 adds the field and the player's spec, which before it are the defaults.
struct Golden {
    static constexpr std::string_view heading = "argand golden trace";
    static constexpr int newest_version = 3;
    static constexpr std::size_t max_bytes = std::size_t{2} << 30;

    /// A hitbox as it lies on the field, in field units, so that one tolerance serves for every part: its centre, the
    /// two half sides of its rectangle as vectors, its radius, and how far its turning carries a corner in this frame.
    /// A circle's facing therefore shows nowhere.
    using Outline = std::array<cmplx, 5>;
    static constexpr std::array<std::string_view, 5> part_names{"centre", "along", "across", "radius", "arc"};
    /// The others are points.
    [[nodiscard]] static constexpr bool is_number(std::size_t part) { return part >= 3; }

    /// Names a bullet, an actor or a laser.
    struct Key {
        Threat::Kind kind = Threat::Kind::bullet;
        std::uint64_t id = 0;
        auto operator<=>(const Key&) const = default;
    };
    /// Version 1 has only the id and the place.
    struct Body {
        Key key;
        cmplx pos;
        std::string type{};
        bool harmful = true;
        Outline outline{};  ///< About `pos`.
        bool operator==(const Body&) const = default;
    };
    struct Node {
        cmplx pos;
        double width;
        bool operator==(const Node&) const = default;
    };
    struct Laser {
        std::uint64_t id;
        LaserState::Phase phase;
        std::vector<Node> nodes;  ///< From the tail to the tip.
        bool operator==(const Laser&) const = default;
    };
    /// Two averages of a changing value. Neither moves farther than the value does, so they too share the tolerance.
    struct Averages {
        cmplx mean;
        cmplx twist;  ///< With each value turned by an angle of its own, so that opposite changes do not cancel.
        bool operator==(const Averages&) const = default;
    };
    /// How one part of an outline changes.
    struct Course {
        cmplx first{};
        cmplx last{};
        std::optional<Averages> averages{};  ///< None if it goes evenly from the first to the last.
        bool operator==(const Course&) const = default;
    };
    /// Frames in a row on which one thing, of one type, can hit.
    struct Span {
        Key key;
        std::string type;  ///< Empty for a laser.
        int first;
        int last;
        std::array<Course, part_names.size()> parts{};
        bool operator==(const Span&) const = default;
    };
    struct Frame {
        int frame;
        std::vector<Body> bodies{};   ///< By rising key.
        std::vector<Laser> lasers{};  ///< By rising id.
        std::vector<Span> spans{};    ///< After this frame, up to and including the next that is kept.
        bool operator==(const Frame&) const = default;
    };

    std::vector<Frame> frames;  ///< In rising order.
    int version = newest_version;
    cmplx field = field_size;
    PlayerSpec player_spec{};

    bool operator==(const Golden&) const = default;

    // As the file spells them.
    [[nodiscard]] static std::string_view name_of(LaserState::Phase phase);
    [[nodiscard]] static std::string_view name_of(Threat::Kind kind);
    [[nodiscard]] static std::string name_of(Key key);
    [[nodiscard]] static std::string field_line(cmplx field);
    [[nodiscard]] static std::string player_line(const PlayerSpec& spec);
};

/// The file's text, with just enough digits for comparisons to `tolerance`. It has version 2 if the field and the
/// player are the defaults, and otherwise version 3.
[[nodiscard]] std::string encode(const Golden& golden, double tolerance);
/// Throws an Error that starts with `name` and the line if the text is damaged, cut or of a newer version.
[[nodiscard]] Golden decode_golden(std::string_view text, std::string_view name);

}  // namespace argand
