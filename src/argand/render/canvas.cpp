#include "argand/render/canvas.hpp"

#include <algorithm>

#include "argand/render/mark.hpp"
#include "argand/render/raster/font.hpp"
#include "argand/render/raster/sprite_raster.hpp"

namespace argand::render {
namespace {

constexpr double capital_height = 11.3;  // In the font's units, with the stroke.
constexpr double edge_softness = 1.25;   // Pixels.

double half_stroke(const TextStyle& style) { return style.bold ? 0.92 : 0.64; }

TextLine lay_out_line(std::string_view text, const TextStyle& style) {
    return typeset(text, 2 * half_stroke(style) + 1.45 + style.spacing * capital_height);
}

double start_of(const TextLine& line, const TextStyle& style) {
    if (style.align == Align::centre) return -line.width / 2;
    return style.align == Align::left ? half_stroke(style) : -line.width - half_stroke(style);
}

// Level strokes are sharp when the capitals span whole pixels and the baseline's stroke ends on a pixel's edge.
struct Hinting {
    double unit_across;
    double unit_down;
    double half_stroke;
    double baseline;

    Hinting(double middle, double size, const TextStyle& style)
        : unit_across(size / capital_height),
          unit_down(std::max(1.0, std::round(10 * unit_across)) / 10),
          half_stroke(std::max(0.5, render::half_stroke(style) * unit_across)),
          baseline(std::round(middle + 5 * unit_down + half_stroke) - half_stroke) {}
};

Mark glyph_mark(const PlacedGlyph& placed, double start, const Hinting& hint, bool italic) {
    const double slant = italic ? 0.2 : 0;
    const double below_middle = (glyph_area.centre().imag() - placed.lift - 5) * hint.unit_down;
    return {.centre = {start + placed.x * hint.unit_across - slant * below_middle,
                       hint.baseline - 5 * hint.unit_down + below_middle},
            .half_size = {glyph_area.width / 2 * hint.unit_across, glyph_area.height / 2 * hint.unit_down},
            .slant = static_cast<float>(slant),
            .kind = MarkKind::glyph,
            .glyph = placed.glyph};
}

Mark box_mark(Point centre, Point axis, Point size, double radius, double blur) {
    const double softness = 1 + 2 * blur;
    return {.centre = to_vec(centre),
            .axis = to_vec(axis),
            .half_size = to_vec((size + Point{softness, softness}) / 2.0),
            .kind = MarkKind::box,
            .shape = {std::min({radius, size.real() / 2, size.imag() / 2}), 0, softness, softness / 2}};
}

Point direction_of(Point way) { return way == 0.0 ? 1 : way / std::abs(way); }

}  // namespace

double text_width(std::string_view text, const TextStyle& style) {
    return text.empty() ? 0 : (lay_out_line(text, style).width + 2 * half_stroke(style)) * style.size / capital_height;
}

Canvas::Canvas(double scale, Point origin) : scale_(scale), origin_(origin) {}
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

void Canvas::text(Point at, std::string_view text, const TextStyle& style) {
    const TextLine line = lay_out_line(text, style);
    const Hinting hint(to_pixels(at).imag(), style.size * scale_, style);
    const double start = to_pixels(at).real() + start_of(line, style) * hint.unit_across;
    const double reach = glyph_reach * hint.unit_across;
    const auto write = [&](Rgba color, double half_width, double softness) {
        for (const PlacedGlyph& placed : line.glyphs) {
            Mark& mark = marks_.emplace_back(glyph_mark(placed, start, hint, style.italic));
            mark.shape = {reach, half_width, softness, 0};
            mark.first = mark.last = color;
        }
    };
    if (style.halo.a > 0) write(style.halo, reach / 2, reach);
    write(style.color, hint.half_stroke, std::min(edge_softness, std::max(0.1, reach - hint.half_stroke)));
}

void Canvas::panel(Rect rect, const PanelStyle& style) {
    const Point corner = to_pixels(rect.corner());
    const Point far = corner + Point{rect.width, rect.height} * scale_;
    const Point start{std::round(corner.real()), std::round(corner.imag())};
    const Point size = Point{std::round(far.real()), std::round(far.imag())} - start;
    if (rect.width <= 0 || rect.height <= 0) return;
    const Point seen{std::max(size.real(), 1.0), std::max(size.imag(), 1.0)};
    Mark& mark = marks_.emplace_back(box_mark(start + seen / 2.0, style.sideways ? 1 : Point{0, 1},
                                              style.sideways ? seen : Point{seen.imag(), seen.real()},
                                              style.radius * scale_, style.blur * scale_));
    mark.shape.y = static_cast<float>(std::max(1.0, std::round(style.border_width * scale_)));
    mark.first = style.fill;
    mark.last = style.fill_to.value_or(style.fill);
    if (style.border_width > 0) mark.border = style.border;
}

void Canvas::line(Point from, Point to, const StrokeStyle& style) {
    const double width = std::max(1.0, style.width * scale_);
    const Point size{std::abs(to - from) * scale_ + width, width};
    Mark& mark = marks_.emplace_back(box_mark(to_pixels((from + to) / 2.0), direction_of(to - from), size, width, 0));
    mark.first = mark.last = style.color;
}

void Canvas::arc(Point centre, double radius, double share, const StrokeStyle& style) {
    if (share <= 0) return;
    const double half_width = std::max(1.0, style.width * scale_) / 2;
    marks_.push_back({.centre = to_vec(to_pixels(centre)),
                      .half_size = glm::vec2(static_cast<float>(radius * scale_ + half_width + 1)),
                      .kind = MarkKind::arc,
                      .shape = {radius * scale_, half_width, share, 0},
                      .first = style.color});
}

void Canvas::icon(Point centre, SpriteName name, double size, Rgba tint, Point heading) {
    const auto sprite = sprite_named(name);
    marks_.push_back({.centre = to_vec(to_pixels(centre)),
                      .axis = to_vec(direction_of(heading)),
                      .half_size = to_vec(sprite->extent() * (size * scale_ / sprite->size.real() / 2)),
                      .kind = MarkKind::icon,
                      .shape = {sprite->accent[0], sprite->accent[1], sprite->accent[2], 0},
                      .first = tint,
                      .icon = name});
}

}  // namespace argand::render
