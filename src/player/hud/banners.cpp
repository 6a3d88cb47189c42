#include <fmt/format.h>

#include <algorithm>

#include "player/hud/hud.hpp"

namespace argand::app {
namespace {

// Writes over the field. Places are measured from its top left corner.
class Banners {
public:
    explicit Banners(Picture& picture)
        : canvas_(picture.beneath_bullets), area_(picture.text_area()), lead_(picture.scene_lead) {}

    // The name sweeps in from the right, waits, and leaves for the HUD, where no bullet can cover it.
    void spell(const SpellState& spell) {
        const double age = spell.age + lead_;
        const double entered = arrival(age, 30), staying = arrival(140 - age, 30);
        if (staying == 0) return;
        const double shown = entered * staying, end = area_.width - 18 - 140 * (1 - entered) + 120 * (1 - staying);
        const double middle = down(330), width = std::min(area_.width, max_band_width);
        const Rect band{area_.x + area_.width - width * entered, area_.y + middle - 18, width * entered, 36};
        const auto fade_in = [&](Rect rect, Color color, double opacity) {
            canvas_.panel(rect, {.fill = {color, 0}, .fill_to = {{color, opacity}}, .sideways = true});
        };
        fade_in(band, colors::violet, 0.45 * shown);
        for (const double y : {band.y, band.y + band.height}) fade_in({band.x, y, band.width, 1}, ink::gold, shown);
        write({end, middle - 30}, "SPELL CARD", {.size = 9, .align = Align::right, .spacing = 0.5}, ink::gold, shown);
        write({end, middle}, spell.name, {.size = 17, .align = Align::right, .italic = true}, ink::bright, shown);
    }

    void caption(const Caption& caption, double title_height) {
        const double age = caption.age + lead_;
        const double shown = std::clamp(std::min(age, caption.duration - age) / 20, 0.0, 1.0);
        switch (caption.kind) {
            case Caption::Kind::title: return announce(caption, down(title_height), 23, shown, arrival(age, 60));
            case Caption::Kind::result: return announce(caption, down(125), 17, shown, arrival(age, 30));
            case Caption::Kind::speech: return speech(caption, shown);
        }
    }

private:
    static constexpr double max_band_width = 640;

    // Heights are given for a field that is 560 tall.
    [[nodiscard]] double down(double y) const { return y * area_.height / 560; }

    void write(Point at, std::string_view text, render::TextStyle style, Color color, double shown,
               double width = 450) {
        style.color = {color, shown};
        style.halo = {ink::night, 0.8 * shown};
        draw_fitted(canvas_, area_.corner() + at, text, style, width);
    }

    void announce(const Caption& caption, double y, double size, double shown, double opened) {
        const double middle = area_.width / 2;
        write({middle, y - size - 10}, capitals(caption.heading), {.size = 10, .align = Align::centre, .spacing = 0.45},
              ink::gold, shown);
        const double fitted = caption.text.size() > 26 ? 15 : size;
        write({middle, y}, caption.text,
              {.size = fitted, .align = Align::centre, .spacing = 0.04 + 0.05 * (1 - opened)}, ink::bright, shown);
        draw_rule(canvas_, area_.corner() + Point(middle, y + size + 2), 380 * opened, {ink::accent, shown});
    }

    void speech(const Caption& caption, double shown) {
        const Point at(area_.width / 2 - 216, down(419) - 31);
        const Rect box{area_.x + at.real(), area_.y + at.imag(), 432, 62};
        canvas_.panel(box, {.fill = {ink::night, 0.72 * shown}, .border = {ink::rule, shown}, .radius = 6});
        write(at + Point(18, 18), capitals(caption.heading), {.size = 9, .spacing = 0.3}, ink::gold, shown, 396);
        write(at + Point(18, 41), caption.text, {.size = 12.5}, ink::bright, shown, 396);
    }

    Canvas& canvas_;
    Rect area_;
    double lead_;
};

// The health and the timer lie just above the field. Just below it, a mark shows where to aim.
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
    draw_label(picture.canvas, field.corner() + Point(x, field.height + 10), "Boss", Align::centre, ink::alarm);
}

}  // namespace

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
    draw_label(picture.beneath_bullets, middle - 12.0 * I, "↑  Fly here to gather every item  ↑", Align::centre,
               {ink::gold, shown});
}

void draw_banners(Picture& picture, const GameState& game) {
    if (game.boss && game.boss->fighting) draw_boss_bar(picture, *game.boss);
    Banners banners(picture);
    if (game.spell) banners.spell(*game.spell);
    // An ending has no parts, and its words keep below its fireworks.
    for (const Caption& caption : game.captions) banners.caption(caption, game.parts.empty() ? 380 : 215);
}

}  // namespace argand::app
