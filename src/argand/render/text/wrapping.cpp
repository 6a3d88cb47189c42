#include "argand/render/text/wrapping.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "argand/render/text/typeset.hpp"
#include "argand/render/text/unicode.hpp"

namespace argand::render {
namespace {

// A cluster, and whether a line may end after it.
struct WrapUnit {
    std::string_view text;
    double width;
    LineBreak after;

    [[nodiscard]] bool is_blank() const {
        return after == LineBreak::forced || text == " " || text == "\t" || text == "\r";
    }
};
using WrapUnits = std::span<const WrapUnit>;

std::vector<WrapUnit> wrap_units(std::string_view text, const StyledLine& line) {
    const std::vector<CodePoint> points = decode_utf8(text);
    const std::vector<LineBreak> breaks = line_breaks(points);
    const std::vector<Advance>& advances = line.layout().advances;
    std::vector<WrapUnit> units;
    for (std::size_t i = 0, last = 0; i < advances.size(); ++i) {
        const std::size_t start = advances[i].byte, end = i + 1 < advances.size() ? advances[i + 1].byte : text.size();
        while (last + 1 < points.size() && points[last + 1].byte < end) ++last;
        units.push_back({text.substr(start, end - start), line.width_of(advances[i]), breaks[last]});
    }
    return units;
}

std::string_view without_last_blanks(WrapUnits units) {
    const char* start = units.front().text.data();
    while (!units.empty() && units.back().is_blank()) units = units.first(units.size() - 1);
    return {start, units.empty() ? start : units.back().text.data() + units.back().text.size()};
}

// How many could fit by their advances, which count spacing after the last as well and so only nearly tell.
std::size_t most_that_may_fit(WrapUnits units, double width) {
    std::size_t count = 0;
    for (double used = 0; count < units.size() && (used <= width || units[count].is_blank());) {
        used += units[count].width;
        if (units[count++].after == LineBreak::forced) break;
    }
    return std::max<std::size_t>(count, 1);
}

// A line is measured again by itself, since its kerning and its faces may then be others.
class LineFitter {
public:
    LineFitter(const TextStyle& style, double width, bool latin_in_font)
        : style_(style), width_(width), latin_in_font_(latin_in_font) {}

    [[nodiscard]] std::size_t up_to_a_break(WrapUnits units) const {
        for (std::size_t count = most_that_may_fit(units, width_); count > 0; --count)
            if ((count == units.size() || units[count - 1].after != LineBreak::never) && fits(units.first(count)))
                return count;
        return up_to_any_cluster(units);
    }

    [[nodiscard]] std::size_t up_to_any_cluster(WrapUnits units) const {
        std::size_t count = most_that_may_fit(units, width_);
        while (count > 1 && !fits(units.first(count))) count -= 1 + count / 256;
        while (count < units.size() && units[count - 1].after == LineBreak::never && units[count].is_blank()) ++count;
        return count;
    }

private:
    [[nodiscard]] bool fits(WrapUnits units) const {
        const std::string_view line = without_last_blanks(units);
        return StyledLine(line, style_).width() <= width_ &&
               (!latin_in_font_ || StyledLine(line, style_, true).width() <= width_);
    }

    TextStyle style_;
    double width_;
    bool latin_in_font_;
};

}  // namespace

std::vector<std::string_view> wrapped_lines(std::string_view text, const TextStyle& style, double width) {
    const StyledLine whole(text, style);
    const LineFitter fitter(style, width, whole.layout().latin_in_font);
    const std::vector<WrapUnit> units = wrap_units(text, whole);
    std::vector<std::string_view> lines;
    for (WrapUnits rest = units; !rest.empty();) {
        const std::size_t count = fitter.up_to_a_break(rest);
        lines.push_back(without_last_blanks(rest.first(count)));
        rest = rest.subspan(count);
    }
    return lines;
}

std::string_view fitting_start(std::string_view text, const TextStyle& style, double width) {
    const std::vector<WrapUnit> units = wrap_units(text, StyledLine(text, style));
    if (units.empty()) return text;
    return without_last_blanks(WrapUnits(units).first(LineFitter(style, width, false).up_to_any_cluster(units)));
}

std::vector<std::string> wrap_text(std::string_view text, const TextStyle& style, double width) {
    const std::vector<std::string_view> lines = wrapped_lines(text, style, width);
    return {lines.begin(), lines.end()};
}

}  // namespace argand::render
