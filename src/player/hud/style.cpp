#include "player/hud/style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "player/words/words.hpp"

namespace argand::app {
namespace {

// In UTF-8, arrows, dashes and the middle dot begin with 0xe2 or less than 0xc3.
bool has_other_letters(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xc3 && byte != 0xe2; });
}

}  // namespace

Color color_of(Difficulty difficulty) {
    constexpr std::array tints{rgb(0x7cf0a8), ink::accent, rgb(0xffa860), rgb(0xff70d8)};
    return tints[static_cast<std::size_t>(difficulty)];
}

std::string label_of(Difficulty difficulty) {
    constexpr std::array names{translatable("Easy"), translatable("Normal"), translatable("Hard"),
                               translatable("Lunatic")};
    return tr(names[static_cast<std::size_t>(difficulty)]);
}

std::string grouped(std::int64_t number) {
    return number / 1000 == 0 ? std::to_string(number)
                              : fmt::format("{},{:03}", grouped(number / 1000), std::abs(number % 1000));
}

std::string minutes_and_seconds(int frames) { return fmt::format("{}:{:02}", frames / 3600, frames / 60 % 60); }

std::string capitals(std::string_view text) {
    std::string result(text);
    if (has_other_letters(text)) return result;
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

// Letters that are not capitals need more size and less space. Spacing is also the first thing to give way.
double draw_label(Canvas& canvas, Point at, std::string_view text, const LabelStyle& label) {
    const bool other = has_other_letters(text);
    const std::string shown = capitals(text);
    render::TextStyle style{.size = other ? 9 : 8.5, .color = label.color, .align = label.align, .spacing = 0.28};
    if (other || render::text_width(shown, style) > label.width) style.spacing = 0.05;
    canvas.fitted_text(at, shown, style, label.width);
    return std::min(render::text_width(shown, style), label.width);
}

void draw_portrait(Canvas& canvas, Rect rect, const Sprite& portrait, Color color, const PortraitStyle& style) {
    const Color tint = mix(ink::night, portrait.is_sheet() ? colors::white : color, style.light);
    canvas.picture(rect, portrait, {.anchor = {0.5, 1}, .tint = tint, .opacity = style.opacity, .age = style.age});
}

void draw_wallpaper(Picture& picture, const Sprite& sprite, double opacity, double age) {
    const auto cover = [&](Rect rect, double strength) {
        picture.behind_field.picture(rect, sprite, {.fit = render::Fit::cover, .opacity = strength, .age = age});
    };
    const double misfit = sprite.size.real() * picture.sheet.height / (sprite.size.imag() * picture.sheet.width);
    if (std::abs(misfit - 1) > 0.01) return cover(picture.window(), opacity);
    cover(picture.window(), 0.25 * opacity);
    cover(picture.sheet, opacity);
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
