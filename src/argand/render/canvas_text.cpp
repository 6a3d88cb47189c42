#include <algorithm>
#include <cmath>
#include <string>

#include "argand/render/canvas.hpp"
#include "argand/render/mark.hpp"
#include "argand/render/text/typeset.hpp"
#include "argand/render/text/unicode.hpp"
#include "argand/render/text/wrapping.hpp"

namespace argand::render {
namespace {

constexpr double edge_softness = 1.25;  // Pixels.
constexpr double max_drawn_em = 256;    // Pixels. A larger glyph is magnified.
constexpr std::size_t usual_marks = 256;
constexpr double least_fitted_share = 0.75, least_paragraph_share = 0.4;

double share_before(Align align) { return align == Align::left ? 0 : align == Align::centre ? 0.5 : 1; }

// Makes the marks of one line, in pixels.
// Level strokes are sharp when the capitals span whole pixels and the baseline's stroke ends on a pixel's edge.
class Pen {
public:
    Pen(double middle, double size, const TextStyle& style)
        : style_(style),
          size_(size),
          unit_across_(size / capital_height),
          unit_down_(std::max(1.0, std::round(10 * unit_across_)) / 10),
          half_stroke_(std::max(0.5, regular_half_stroke * unit_across_ + (style.bold ? bold_widening * size / 2 : 0))),
          baseline_(std::round(middle + 5 * unit_down_ + half_stroke_)) {}

    // What all stroke glyphs of the line have in common: each is a copy of one of these, moved.
    [[nodiscard]] Mark stroke_ink() const {
        const double softness = std::min(edge_softness, std::max(0.1, reach() - half_stroke_));
        return strokes({reach(), half_stroke_, softness, 0}, style_.color);
    }
    [[nodiscard]] Mark stroke_halo() const { return strokes(halo_shape(), style_.halo); }

    void move(Mark& copy, const PlacedGlyph& glyph, double x) const {
        copy.centre += to_vec({x + copy.slant * glyph.lift * unit_down_, -glyph.lift * unit_down_});
        std::get<GlyphKey>(copy.source).strokes = glyph.strokes;
    }

    // A texel lands on a pixel. Sizes go by halves of a pixel and places by quarters, which bounds the images needed.
    [[nodiscard]] Mark font_ink(const PlacedGlyph& glyph, double x) const {
        const double em = size_ / glyph.font->capital_ems(), quarters = std::round(4 * x) / 4;
        GlyphKey key = key_of(glyph, std::clamp(std::round(2 * em) / 2, 1.0, max_drawn_em));
        if (em < max_drawn_em / 4 && std::isfinite(x))
            key.manner.shift = static_cast<float>(quarters - std::floor(quarters));
        const Point origin(std::round(quarters - key.manner.shift), baseline_ - std::round(glyph.lift * unit_across_));
        return of_font(key, origin, std::max(1.0, em / max_drawn_em), {}, style_.color);
    }

    [[nodiscard]] Mark font_halo(const PlacedGlyph& glyph, double x) const {
        GlyphKey key = key_of(glyph, capital_height * halo_density / glyph.font->capital_ems());
        key.manner.hinted = false;
        key.halo = true;
        const Point origin(x, baseline_ - glyph.lift * unit_across_);
        return of_font(key, origin, unit_across_ / halo_density, halo_shape(), style_.halo);
    }

private:
    [[nodiscard]] double reach() const { return glyph_reach * unit_across_; }
    [[nodiscard]] glm::vec4 halo_shape() const { return {reach(), reach() / 2, reach(), 0}; }

    [[nodiscard]] Mark strokes(glm::vec4 shape, Rgba color) const {
        const double slant = style_.italic ? italic_slant : 0;
        const double below_middle = (glyph_area.centre().imag() - 5) * unit_down_;
        return {.centre = {-slant * below_middle, baseline_ - half_stroke_ - 5 * unit_down_ + below_middle},
                .half_size = {glyph_area.width / 2 * unit_across_, glyph_area.height / 2 * unit_down_},
                .slant = static_cast<float>(slant),
                .kind = MarkKind::glyph,
                .shape = shape,
                .first = color,
                .source = GlyphKey{}};
    }

    [[nodiscard]] GlyphKey key_of(const PlacedGlyph& glyph, double em) const {
        return {.font = glyph.font,
                .font_serial = glyph.font->serial(),
                .id = glyph.id,
                .manner = {.em = static_cast<float>(em), .bold = style_.bold, .italic = style_.italic}};
    }

    [[nodiscard]] static Mark of_font(const GlyphKey& key, Point origin, double texel, glm::vec4 shape, Rgba color) {
        return {.centre = to_vec(origin),
                .half_size = glm::vec2(static_cast<float>(texel)),
                .kind = MarkKind::glyph,
                .shape = shape,
                .first = color,
                .source = key};
    }

    const TextStyle& style_;
    double size_;
    double unit_across_;
    double unit_down_;
    double half_stroke_;
    double baseline_;
};

// A font's tallest glyphs, and ideographs most of all, stand higher than the capitals.
double line_pitch(const TextLine& text) { return std::ranges::any_of(text.glyphs, &PlacedGlyph::font) ? 1.9 : 1.7; }

}  // namespace

double text_width(std::string_view text, const TextStyle& style) { return StyledLine(text, style).width(); }

void Canvas::write(Point at, const StyledLine& line, const TextStyle& style, std::size_t shown_bytes) {
    if (!(style.size * scale_ > 0)) return;
    const TextLine& layout = line.layout();
    if (marks_.empty()) marks_.reserve(usual_marks);
    if (layout.font && (fonts_.empty() || fonts_.back() != layout.font)) fonts_.push_back(layout.font);
    const Point start = to_pixels(at - share_before(style.align) * line.width());
    const Pen pen(start.imag(), style.size * scale_, style);
    const auto add_glyphs = [&](const Mark& of_strokes, auto of_font) {
        auto mark = marks_.insert(marks_.end(), layout.glyphs.size(), of_strokes);
        for (const PlacedGlyph& glyph : layout.glyphs) {
            if (glyph.byte >= shown_bytes) continue;
            const double x = start.real() + scale_ * line.x_of(glyph);
            if (glyph.font)
                *mark++ = (pen.*of_font)(glyph, x);
            else
                pen.move(*mark++, glyph, x);
        }
        marks_.erase(mark, marks_.end());
    };
    if (style.halo.a > 0) add_glyphs(pen.stroke_halo(), &Pen::font_halo);
    add_glyphs(pen.stroke_ink(), &Pen::font_ink);
}

void Canvas::text(Point at, std::string_view text, const TextStyle& style) {
    write(at, StyledLine(text, style), style, text.size());
}

void Canvas::fitted_text(Point at, std::string_view text, TextStyle style, double width) {
    const double needed = text_width(text, style);
    if (needed > width) style.size *= std::max(least_fitted_share, width / needed);
    if (least_fitted_share * needed <= width) return this->text(at, text, style);
    const double ellipsis = (1.5 + style.spacing) * style.size;
    this->text(at, std::string(fitting_start(text, style, width - ellipsis)) + "…", style);
}

void Canvas::paragraph(Rect box, std::string_view text, TextStyle style, std::size_t shown) {
    const StyledLine whole(text, style);
    const double pitch = line_pitch(whole.layout()), least_size = least_paragraph_share * style.size;
    std::vector<std::string_view> lines = wrapped_lines(text, style, box.width);
    const auto height = [&] { return (static_cast<double>(lines.size()) - 1) * pitch * style.size + 1.7 * style.size; };
    while (height() > box.height + 1e-6 && style.size > least_size) {
        style.size *= 0.93;
        lines = wrapped_lines(text, style, box.width);
    }
    const std::vector<CodePoint> points = decode_utf8(text);
    const char* hidden = text.data() + (shown < points.size() ? points[shown].byte : text.size());
    Point at = box.corner() + Point(share_before(style.align) * box.width, 0.85 * style.size);
    for (const std::string_view line : lines) {
        if (line.data() >= hidden) return;
        write(at, StyledLine(line, style, whole.layout().latin_in_font), style,
              static_cast<std::size_t>(hidden - line.data()));
        at += Point(0, pitch * style.size);
    }
}

}  // namespace argand::render
