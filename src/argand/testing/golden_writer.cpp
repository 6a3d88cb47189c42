#include <fmt/format.h>

#include <cmath>

#include "argand/testing/golden.hpp"

namespace argand {
namespace {

class GoldenWriter {
public:
    explicit GoldenWriter(double tolerance) : tolerance_(tolerance) {}

    [[nodiscard]] std::string text(const Golden::Frame& frame) const {
        std::string lines = fmt::format("frame {}\n", frame.frame);
        for (const Golden::Body& body : frame.bodies) lines += text(body) + '\n';
        for (const Golden::Laser& laser : frame.lasers) lines += text(laser) + '\n';
        for (const Golden::Span& span : frame.spans) lines += text(span) + '\n';
        return lines;
    }

private:
    [[nodiscard]] std::string text(const Golden::Body& body) const {
        std::string line = fmt::format(" {} {} {}{}", Golden::name_of(body.key), body.type, text(body.pos),
                                       body.harmful ? "" : " harmless");
        for (std::size_t part = 0; part < body.outline.size(); ++part)
            line += text({body.outline[part], body.outline[part]}, part);
        return line;
    }

    [[nodiscard]] std::string text(const Golden::Laser& laser) const {
        std::string line = fmt::format(" laser {} {}", laser.id, Golden::name_of(laser.phase));
        for (const auto& [pos, width] : laser.nodes) line += fmt::format("  {} {}", text(pos), rounded(width));
        return line;
    }

    [[nodiscard]] std::string text(const Golden::Span& span) const {
        std::string line = fmt::format(" hits {} to {} {}", span.first, span.last, Golden::name_of(span.key));
        if (!span.type.empty()) line += ' ' + span.type;
        for (std::size_t part = 0; part < span.parts.size(); ++part) line += text(span.parts[part], part);
        return line;
    }

    // Nothing for a part that is 0 throughout.
    [[nodiscard]] std::string text(const Golden::Course& course, std::size_t part) const {
        const std::string first = text(course.first, part), last = text(course.last, part);
        std::string words = last == first ? first : first + " to " + last;
        if (const auto& averages = course.averages)
            words += fmt::format(" mean {} twist {}", text(averages->mean, part), text(averages->twist));
        return words == text(0, part) ? "" : fmt::format("  {} {}", Golden::part_names[part], words);
    }

    [[nodiscard]] std::string text(cmplx value, std::size_t part) const {
        return Golden::is_number(part) ? fmt::format("{}", rounded(value.real())) : text(value);
    }

    [[nodiscard]] std::string text(cmplx point) const {
        return fmt::format("{} {}", rounded(point.real()), rounded(point.imag()));
    }

    // Rounding uses up less than a tenth of the tolerance.
    [[nodiscard]] double rounded(double number) const {
        if (tolerance_ < 1e-9 || std::abs(number) > 1e6) return number + 0.0;
        double scale = 1;
        while (scale * tolerance_ < 9.99) scale *= 10;
        return std::round(number * scale) / scale + 0.0;
    }

    double tolerance_;
};

}  // namespace

std::string_view Golden::name_of(LaserState::Phase phase) { return argand::name_of(phase); }

std::string_view Golden::name_of(Threat::Kind kind) {
    return kind == Threat::Kind::bullet ? "bullet" : kind == Threat::Kind::actor ? "actor" : "laser";
}

std::string Golden::name_of(Key key) { return fmt::format("{} {}", name_of(key.kind), key.id); }

std::string Golden::field_line(cmplx field) { return fmt::format("field {} {}", field.real(), field.imag()); }

std::string Golden::player_line(const PlayerSpec& spec) {
    return fmt::format("player speed {} {} margin {} hit {} graze {}", spec.speed, spec.focused_speed,
                       spec.margin + 0.0, spec.hit_radius + 0.0, spec.graze_radius + 0.0);
}

std::string encode(const Golden& golden, double tolerance) {
    const bool has_defaults = golden.field == Golden().field && golden.player_spec == Golden().player_spec;
    std::string text = fmt::format("{} {}\n", Golden::heading, has_defaults ? 2 : 3);
    if (!has_defaults)
        text += fmt::format("{}\n{}\n", Golden::field_line(golden.field), Golden::player_line(golden.player_spec));
    for (const Golden::Frame& frame : golden.frames) text += GoldenWriter(tolerance).text(frame);
    return text + "end\n";
}

}  // namespace argand
