#include <fmt/format.h>

#include <algorithm>

#include "player/hud/hud.hpp"
#include "player/words/words.hpp"

namespace argand::app {
void draw_boss_bar(Picture& picture, const BossState& boss) {
    const Rect field = picture.field;
    const double width = picture.menu_cover().width, left = picture.menu_cover().x;
    const Color bar = boss.survival ? ink::faint : mix(ink::alarm, ink::bright, 0.6 * boss.health);
    draw_gauge(picture.canvas, {left, field.y - 12.5, width - 50, 5}, boss.health, bar);
    picture.canvas.text(
        {left + width, field.y - 10}, fmt::format("{:.1f}", boss.frames_left / 60.0),
        {.size = 12, .color = boss.frames_left < 600 ? ink::alarm : ink::bright, .align = Align::right});
    const double inset = std::min(24.0, field.width / 2);
    const double x =
        clamp(picture.warp(boss.pos).real() * (field.width / picture.world_size.real()), inset, field.width - inset);
    draw_label(picture.canvas, field.corner() + Point(x, field.height + 10), tr("Boss"), {Align::centre, ink::alarm});
}

void draw_collection_line(Picture& picture, double height, int frame) {
    const double shown = 0.8 * arrival(std::min(frame - 220, 480 - frame), 40);
    if (shown == 0) return;
    const Point left = picture.to_text_area(height * I),
                right = picture.to_text_area({picture.world_size.real(), height});
    // The arrows would point the wrong way.
    if (left.imag() != right.imag() || picture.warp.down.imag() < 0)
        return picture.beneath_bullets.line(left, right, {.color = {ink::gold, shown}});
    const Point middle = (left + right) / 2;
    draw_rule(picture.beneath_bullets, middle, distance(left, right), {ink::gold, shown});
    draw_label(picture.beneath_bullets, middle - 12.0 * I, "↑  " + tr("Fly here to gather every item") + "  ↑",
               {Align::centre, {ink::gold, shown}, 460});
}

}  // namespace argand::app
