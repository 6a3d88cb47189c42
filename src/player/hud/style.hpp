#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "argand/world/difficulty.hpp"
#include "player/hud/picture.hpp"
#include "player/hud/text_block.hpp"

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
/// Its name, translated.
[[nodiscard]] std::string label_of(Difficulty difficulty);

/// "1,234,560"
[[nodiscard]] std::string grouped(std::int64_t number);
/// Frames as "2:05".
[[nodiscard]] std::string minutes_and_seconds(int frames);
/// A text with letters beyond ASCII stays as it is.
[[nodiscard]] std::string capitals(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

/// From 0 to 1, slowing as it arrives, as `age` runs from 0 to `frames`.
[[nodiscard]] double arrival(double age, double frames);

struct LabelStyle {
    Align align = Align::left;
    render::Rgba color = ink::faint;
    double width = 440;  ///< The most that it may take.
};

struct PortraitStyle {
    double light = 1;  ///< 0 is black.
    double opacity = 1;
    double age = 0;
};

/// Small, spaced capitals that name a figure. Returns their width.
double draw_label(Canvas& canvas, Point at, std::string_view text, const LabelStyle& style = {});
/// It stands on the middle of the foot of `rect`. `color` tints one that is not of a file.
void draw_portrait(Canvas& canvas, Rect rect, const Sprite& portrait, Color color, const PortraitStyle& style = {});
/// Fills the window behind the field. One of the sheet's shape lies exactly on the sheet.
void draw_wallpaper(Picture& picture, const Sprite& sprite, double opacity, double age);
/// A level line that fades out at both ends.
void draw_rule(Canvas& canvas, Point centre, double width, render::Rgba color);
/// A bar that is filled for `share` of its length.
void draw_gauge(Canvas& canvas, Rect rect, double share, render::Rgba color);
/// The game's sign: the powers of a turning complex number, spiralling in from the unit circle.
void draw_emblem(Canvas& canvas, Point centre, double radius, double seconds, double opacity = 1);
/// The border of the field.
void draw_frame(Canvas& canvas, Rect field);

}  // namespace argand::app
