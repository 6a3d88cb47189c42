#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "argand/base/error.hpp"
#include "argand/testing/golden.hpp"

namespace argand {
namespace {

// Takes a text apart, line by line and word by word.
class Reader {
public:
    Reader(std::string_view text, std::string_view name) : rest_(text), name_(name) {
        if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    }

    // Goes to the next line that holds anything, if there is one.
    bool next_line() {
        if (!line_.empty()) fail("there is more on this line than there should be");
        while (line_.empty() && !rest_.empty()) {
            line_ = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
            ++number_;
            skip(0);
        }
        return !line_.empty();
    }

    [[nodiscard]] bool at_line_end() const { return line_.empty(); }

    bool take(std::string_view words) { return line_.starts_with(words) && (skip(words.size()), true); }

    void expect(std::string_view words) {
        if (!take(words)) fail(fmt::format("expected \"{}\"", words));
    }

    std::string_view word() {
        const std::string_view word = line_.substr(0, line_.find_first_of(blanks));
        skip(word.size());
        return word;
    }

    template <class Number>
    Number number(std::string_view owner, std::string_view part) {
        const std::string_view word = this->word();
        Number value{};
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
        if (error != std::errc() || end != word.data() + word.size() || !std::isfinite(static_cast<double>(value)))
            fail(fmt::format("expected {}'s {}", owner, part));
        return value;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}:{}: {}", name_, std::max(number_, 1), cause));
    }

private:
    static constexpr std::string_view blanks = " \t\r";

    void skip(std::size_t count) {
        line_.remove_prefix(std::min(line_.find_first_not_of(blanks, count), line_.size()));
    }

    std::string_view rest_;
    std::string_view line_;
    std::string_view name_;
    int number_ = 0;
};

int read_version(Reader& reader) {
    if (!reader.next_line() || !reader.take(Golden::heading)) reader.fail("this is not a golden trace");
    const int version = reader.number<int>("the format", "version");
    if (version < 1 || version > Golden::newest_version)
        reader.fail(fmt::format("this golden trace has version {}, and this Argand reads versions 1 to {}", version,
                                Golden::newest_version));
    return version;
}

cmplx read_field(Reader& reader) {
    reader.next_line();
    reader.expect("field");
    return {reader.number<double>("the field", "width"), reader.number<double>("the field", "height")};
}

PlayerSpec read_player_spec(Reader& reader) {
    const auto figure = [&](std::string_view label, std::string_view name) {
        reader.expect(label);
        return reader.number<double>("the player", name);
    };
    reader.next_line();
    reader.expect("player");
    return {figure("speed", "speed"), figure("", "focused speed"), figure("margin", "margin"),
            figure("hit", "hit radius"), figure("graze", "graze radius")};
}

void read_frame(Reader& reader, Golden& golden) {
    const int frame = reader.number<int>("a frame", "number");
    if (frame <= (golden.frames.empty() ? -1 : golden.frames.back().frame)) reader.fail("the frames are out of order");
    golden.frames.push_back({frame});
}

cmplx read_place(Reader& reader, std::string_view owner) {
    const auto x = reader.number<double>(owner, "x");
    return {x, reader.number<double>(owner, "y")};
}

Golden::Key read_key(Reader& reader) {
    for (const Threat::Kind kind : {Threat::Kind::bullet, Threat::Kind::actor, Threat::Kind::laser})
        if (reader.take(Golden::name_of(kind)))
            return {kind, reader.number<std::uint64_t>(Golden::name_of(kind), "id")};
    reader.fail("expected bullet, actor or laser");
}

std::string read_type(Reader& reader) {
    if (reader.at_line_end()) reader.fail("expected a type");
    return std::string(reader.word());
}

cmplx read_part(Reader& reader, std::size_t part) {
    return Golden::is_number(part) ? reader.number<double>("a hitbox", Golden::part_names[part])
                                   : read_place(reader, "a hitbox");
}

Golden::Body read_body(Reader& reader) {
    Golden::Body body{read_key(reader), {}, read_type(reader)};
    body.pos = read_place(reader, "a body");
    body.harmful = !reader.take("harmless");
    for (std::size_t part = 0; part < body.outline.size(); ++part)
        if (reader.take(Golden::part_names[part])) body.outline[part] = read_part(reader, part);
    return body;
}

Golden::Body read_version_1_body(Reader& reader) {
    return {{.id = reader.number<std::uint64_t>("a bullet", "id")}, read_place(reader, "a bullet")};
}

Golden::Course read_course(Reader& reader, std::size_t part) {
    Golden::Course course{read_part(reader, part)};
    course.last = reader.take("to") ? read_part(reader, part) : course.first;
    if (!reader.take("mean")) return course;
    const cmplx mean = read_part(reader, part);
    if (!reader.take("twist")) reader.fail("expected a twist");
    course.averages = {mean, read_place(reader, "a twist")};
    return course;
}

Golden::Span read_span(Reader& reader, int frame) {
    const int first = reader.number<int>("a span", "first frame");
    reader.expect("to");
    const int last = reader.number<int>("a span", "last frame");
    if (first <= frame || last < first) reader.fail("the frames are out of order");
    Golden::Span span{read_key(reader), "", first, last};
    if (span.key.kind != Threat::Kind::laser) span.type = read_type(reader);
    for (std::size_t part = 0; part < span.parts.size(); ++part)
        if (reader.take(Golden::part_names[part])) span.parts[part] = read_course(reader, part);
    return span;
}

LaserState::Phase read_phase(Reader& reader) {
    using enum LaserState::Phase;
    for (const LaserState::Phase phase : {warning, live, fading})
        if (reader.take(Golden::name_of(phase))) return phase;
    reader.fail("expected warning, live or fading");
}

void read_laser(Reader& reader, std::vector<Golden::Laser>& lasers) {
    const auto id = reader.number<std::uint64_t>("a laser", "id");
    if (!lasers.empty() && id <= lasers.back().id) reader.fail("the lasers are out of order");
    lasers.push_back({id, read_phase(reader), {}});
    while (!reader.at_line_end())
        lasers.back().nodes.push_back({read_place(reader, "a node"), reader.number<double>("a node", "width")});
}

void read_entry(Reader& reader, Golden::Frame& frame, int version) {
    if (reader.take("laser")) return read_laser(reader, frame.lasers);
    if (version > 1 && reader.take("hits")) return frame.spans.push_back(read_span(reader, frame.frame));
    Golden::Body body = version > 1 ? read_body(reader) : read_version_1_body(reader);
    if (!frame.bodies.empty() && body.key <= frame.bodies.back().key) reader.fail("the bullets are out of order");
    frame.bodies.push_back(std::move(body));
}

}  // namespace

Golden decode_golden(std::string_view text, std::string_view name) {
    Reader reader(text, name);
    Golden golden{{}, read_version(reader)};
    if (golden.version >= 3) {
        golden.field = read_field(reader);
        golden.player_spec = read_player_spec(reader);
    }
    while (reader.next_line()) {
        if (reader.take("end")) {
            if (reader.next_line()) reader.fail("there is more after the end");
            return golden;
        }
        if (reader.take("frame"))
            read_frame(reader, golden);
        else if (golden.frames.empty())
            reader.fail("expected a frame");
        else
            read_entry(reader, golden.frames.back(), golden.version);
    }
    reader.fail("the file is cut short");
}

}  // namespace argand
