#include "argand/render/canvas.hpp"

#include <algorithm>

#include "argand/render/mark.hpp"
#include "argand/render/raster/sprite_raster.hpp"

namespace argand::render {
namespace {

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

Canvas::Canvas(double scale, Point origin) : scale_(scale), origin_(origin) {}
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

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
                      .source = name});
}

}  // namespace argand::render
