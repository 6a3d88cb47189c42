#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "argand/world/difficulty.hpp"
#include "player/hud/picture.hpp"

// The colours, figures and ways of writing that all screens share.
namespace argand::app {

namespace ink {
inline constexpr Color night = rgb(0x080a16);
inline constexpr Color slate = rgb(0x151a33);
inline constexpr Color rule = rgb(0x39426e);
inline constexpr Color faint = rgb(0x8590b8);
inline constexpr Color plain = rgb(0xc9d1ec);
inline constexpr Color bright = rgb(0xffffff);
inline constexpr Color accent = rgb(0x62dcff);
inline constexpr Color gold = rgb(0xffd27a);
inline constexpr Color alarm = rgb(0xff6b81);
}  // namespace ink

[[nodiscard]] Color color_of(Difficulty difficulty);

/// "1,234,560"
[[nodiscard]] std::string grouped(std::int64_t number);
/// Frames as "2:05".
[[nodiscard]] std::string minutes_and_seconds(int frames);
[[nodiscard]] std::string capitals(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

/// From 0 to 1, slowing as it arrives, as `age` runs from 0 to `frames`.
[[nodiscard]] double arrival(double age, double frames);

/// Small, spaced capitals that name a figure.
void draw_label(Canvas& canvas, Point at, std::string_view text, Align align = Align::left,
                render::Rgba color = ink::faint);
/// Text that shrinks, and then is cut short, to stay within `width`.
void draw_fitted(Canvas& canvas, Point at, std::string_view text, render::TextStyle style, double width);
/// Lines no wider than `width`, broken at spaces or slashes where there are any.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, const render::TextStyle& style, double width);
/// A level line that fades out at both ends.
void draw_rule(Canvas& canvas, Point centre, double width, render::Rgba color);
/// A bar that is filled for `share` of its length.
void draw_gauge(Canvas& canvas, Rect rect, double share, render::Rgba color);
/// The game's sign: the powers of a turning complex number, spiralling in from the unit circle.
void draw_emblem(Canvas& canvas, Point centre, double radius, double seconds, double opacity = 1);
/// The border of the field.
void draw_frame(Canvas& canvas, Rect field);

}  // namespace argand::app
