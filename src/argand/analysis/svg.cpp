#include "argand/analysis/svg.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

namespace argand {
namespace {

constexpr double line_height = 14;
constexpr double widest_view = 2000;   // Beyond the field, on each side.
constexpr double caption_width = 480;  // At its font's size, a line of a caption fits in this.
constexpr double normal_scale = 1.5;

// Pixels a unit: the picture is at least as wide as its captions need, unless that would make it larger than a screen.
double screen_scale(cmplx field) {
    constexpr double max_pixels = 1920;
    return std::min(normal_scale * std::max(1.0, caption_width / field.real()),
                    max_pixels / std::max(field.real(), field.imag()));
}

std::string hex(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

double rounded(double number) { return std::round(number * 100) / 100 + 0.0; }

// An element that holds only text, which is escaped.
std::string element_with(const char* name, std::string_view text) {
    pugi::xml_document document;
    document.append_child(name).text().set(std::string(text).c_str());
    std::ostringstream out;
    document.first_child().print(out, "", pugi::format_raw | pugi::format_skip_control_chars);
    return out.str();
}

}  // namespace

Svg::Svg(cmplx field) : field_(field), max_(field) {}

double Svg::scaled(double size) const { return rounded(size * normal_scale / screen_scale(field_)); }

void Svg::show(cmplx point) {
    if (!is_finite(point) || within_field(field_, point)) return;
    constexpr cmplx border(20, 20), limit(widest_view, widest_view);
    min_ = clamp(point - border, -limit, min_);
    max_ = clamp(point + border, max_, field_ + limit);
}

void Svg::add(std::string_view element, std::string_view attributes, Pen pen, std::string_view tip) {
    const auto out = std::back_inserter(marks_);
    fmt::format_to(out, "<{} {} {}=\"{}\"", element, attributes, pen.width == 0 ? "fill" : "stroke", hex(pen.color));
    if (pen.width != 0 && pen.width != 1) fmt::format_to(out, " stroke-width=\"{}\"", pen.width);
    if (pen.opacity != 1) fmt::format_to(out, " {}-opacity=\"{}\"", pen.width == 0 ? "fill" : "stroke", pen.opacity);
    marks_ += tip.empty() ? "/>\n" : fmt::format(">{}</{}>\n", element_with("title", tip), element);
}

void Svg::line(std::span<const cmplx> points, Pen pen, std::string_view tip) { band(points, scaled(pen), tip); }

void Svg::band(std::span<const cmplx> points, Pen pen, std::string_view tip) {
    if (points.size() < 2) return;
    std::string attribute = "points=\"";
    for (const cmplx point : points)
        fmt::format_to(std::back_inserter(attribute), "{},{} ", rounded(point.real()), rounded(point.imag()));
    attribute.back() = '"';
    add("polyline", attribute, pen, tip);
}

void Svg::circle(cmplx centre, double radius, Pen pen, std::string_view tip) {
    add("circle",
        fmt::format(R"(cx="{}" cy="{}" r="{}")", rounded(centre.real()), rounded(centre.imag()), rounded(radius)), pen,
        tip);
}

void Svg::marker(cmplx centre, double radius, Pen pen, std::string_view tip) {
    circle(centre, scaled(radius), scaled(pen), tip);
}

void Svg::shape(const Hitbox& shape, Pose pose, Pen pen, std::string_view tip) {
    pen = scaled(pen);
    const cmplx centre = pose.pos + shape.offset * pose.facing;
    if (shape.half_size == 0) return circle(centre, shape.radius, pen, tip);
    const cmplx half = shape.half_size + cmplx(shape.radius, shape.radius);
    add("rect",
        fmt::format(R"-(x="{}" y="{}" width="{}" height="{}" rx="{}" transform="translate({} {}) rotate({})")-",
                    rounded(-half.real()), rounded(-half.imag()), rounded(2 * half.real()), rounded(2 * half.imag()),
                    rounded(shape.radius), rounded(centre.real()), rounded(centre.imag()),
                    rounded(angle(pose.facing) / 1_deg)),
        pen, tip);
}

void Svg::caption(std::string_view text, Color color) {
    constexpr std::size_t max_letters = 76;
    while (!text.empty()) {
        const std::size_t space = text.size() > max_letters ? text.rfind(' ', max_letters) : text.size();
        const std::string_view line = text.substr(0, std::min(space, text.find('\n')));
        captions_.emplace_back(line, color);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

std::string Svg::text(std::optional<double> given_scale) const {
    const double scale = given_scale.value_or(screen_scale(field_));
    const cmplx view = max_ - min_;
    const double zoom = view.real() / caption_width;  // Captions keep their share of the width.
    const double footer = captions_.empty() ? 0 : (static_cast<double>(captions_.size()) + 1) * line_height * zoom;
    std::string text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {3} {4} {5}">
<rect x="{2}" y="{3}" width="{4}" height="{5}" fill="#05060c"/>
<rect width="{6}" height="{7}" fill="#0e1122"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
{8}</g>
)",
        rounded(view.real() * scale), rounded((view.imag() + footer) * scale), rounded(min_.real()),
        rounded(min_.imag()), rounded(view.real()), rounded(view.imag() + footer), field_.real(), field_.imag(),
        marks_);
    const auto out = std::back_inserter(text);
    if (footer == 0) return text + "</svg>\n";
    fmt::format_to(out, R"-(<g transform="translate({} {}) scale({})" font-family="monospace" font-size="10">
<rect width="100%" height="100%" fill="#05060c"/>
)-",
                   rounded(min_.real()), rounded(max_.imag()), zoom);
    for (double y = 4; const auto& [line, color] : captions_)
        fmt::format_to(out, "<g transform=\"translate(8 {})\" fill=\"{}\">{}</g>\n", y += line_height, hex(color),
                       element_with("text", line));
    return text + "</g>\n</svg>\n";
}

}  // namespace argand
