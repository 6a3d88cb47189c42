#include "player/hud/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace argand::app {
namespace {

bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

// The number of bytes, in whole letters and at least one, that fit in `width`.
std::size_t fitting(std::string_view text, const render::TextStyle& style, double width) {
    std::size_t fits = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end < text.size() && continues_a_letter(text[end])) continue;
        if (fits > 0 && render::text_width(text.substr(0, end), style) > width) break;
        fits = end;
    }
    return fits;
}

}  // namespace

Color color_of(Difficulty difficulty) {
    constexpr std::array tints{rgb(0x7cf0a8), ink::accent, rgb(0xffa860), rgb(0xff70d8)};
    return tints[static_cast<std::size_t>(difficulty)];
}

std::string grouped(std::int64_t number) {
    return number / 1000 == 0 ? std::to_string(number)
                              : fmt::format("{},{:03}", grouped(number / 1000), std::abs(number % 1000));
}

std::string minutes_and_seconds(int frames) { return fmt::format("{}:{:02}", frames / 3600, frames / 60 % 60); }

std::string capitals(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    return result;
}

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : capitals(text.substr(0, 1)).append(text.substr(1));
}

double arrival(double age, double frames) {
    const double left = 1 - std::clamp(age / frames, 0.0, 1.0);
    return 1 - left * left * left;
}

void draw_label(Canvas& canvas, Point at, std::string_view text, Align align, render::Rgba color) {
    canvas.text(at, capitals(text), {.size = 8.5, .color = color, .align = align, .spacing = 0.28});
}

void draw_fitted(Canvas& canvas, Point at, std::string_view text, render::TextStyle style, double width) {
    const double needed = render::text_width(text, style);
    if (needed > width) style.size *= std::max(0.75, width / needed);
    if (0.75 * needed <= width) return canvas.text(at, text, style);
    canvas.text(at, std::string(text.substr(0, fitting(text, style, width - style.size))) + "…", style);
}

std::vector<std::string> wrapped(std::string_view text, const render::TextStyle& style, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = fitting(text, style, width);
        if (const std::size_t space = text.find_last_of(" /", end); end < text.size() && space != text.npos)
            end = space + 1;
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    return lines;
}

void draw_rule(Canvas& canvas, Point centre, double width, render::Rgba color) {
    const render::Rgba clear(color.r, color.g, color.b, 0);
    const double y = centre.imag() - 0.5;
    canvas.panel({centre.real() - width / 2, y, width / 2, 1}, {.fill = clear, .fill_to = color, .sideways = true});
    canvas.panel({centre.real(), y, width / 2, 1}, {.fill = color, .fill_to = clear, .sideways = true});
}

void draw_gauge(Canvas& canvas, Rect rect, double share, render::Rgba color) {
    canvas.panel(rect, {.fill = {ink::rule, color.a / 400.0}, .radius = rect.height / 2});
    rect.width *= std::clamp(share, 0.0, 1.0);
    if (rect.width > 0) canvas.panel(rect, {.fill = color, .radius = std::min(rect.width, rect.height) / 2});
}

void draw_emblem(Canvas& canvas, Point centre, double radius, double seconds, double opacity) {
    const render::StrokeStyle axis{.color = {ink::faint, 0.5 * opacity}};
    for (const Point way : {Point(1), I}) canvas.line(centre - 1.25 * radius * way, centre + 1.25 * radius * way, axis);
    canvas.arc(centre, radius, 1, {.color = {ink::accent, 0.8 * opacity}, .width = 1.2});
    const Point z = std::polar(0.955, -2.4 + 0.05 * std::sin(seconds / 5));
    Point power = std::polar(radius, -0.15 * seconds);
    for (int n = 0; n < 34; ++n, power = power * z) {
        const double size = 1 + std::abs(power) / 22;
        const Point at = centre + power;
        const Color tint = mix(ink::accent, colors::pink, n / 33.0);
        canvas.line(at, centre + power * z, {.color = {tint, 0.3 * opacity}, .width = 0.8});
        canvas.panel({at.real() - size, at.imag() - size, 2 * size, 2 * size},
                     {.fill = {tint, opacity}, .radius = size});
    }
}

void draw_frame(Canvas& canvas, Rect field) {
    const std::array<Point, 4> corners{Point(-1, -1), Point(1, -1), Point(1, 1), Point(-1, 1)};
    const auto place = [&](Point corner) {
        return field.centre() + Point(corner.real() * (field.width + 1), corner.imag() * (field.height + 1)) / 2;
    };
    for (const Point corner : corners) canvas.line(place(corner), place(corner * I), {.color = ink::rule});
    for (const Point corner : corners)
        for (const Point along : {Point(corner.real(), 0), Point(0, corner.imag())})
            canvas.line(place(corner), place(corner) - 14 * along, {.color = ink::accent, .width = 1.6});
}

}  // namespace argand::app
