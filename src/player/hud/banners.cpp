#include <fmt/format.h>

#include <algorithm>

#include "player/hud/hud.hpp"

namespace argand::app {
namespace {

// Draws in the field's own units.
class Banners {
public:
    explicit Banners(Picture& picture)
        : canvas_(picture.beneath_bullets), corner_(picture.field.corner()), lead_(picture.scene_lead) {}

    // The name sweeps in across the field, waits, and leaves for the column, where no bullet can cover it.
    void spell(const SpellState& spell) {
        const double age = spell.age + lead_;
        const double entered = arrival(age, 30), staying = arrival(140 - age, 30);
        if (staying == 0) return;
        const double shown = entered * staying, end = 462 - 140 * (1 - entered) + 120 * (1 - staying);
        const Rect band{corner_.real() + field_width * (1 - entered), corner_.imag() + 312, field_width * entered, 36};
        const auto fade_in = [&](Rect rect, Color color, double opacity) {
            canvas_.panel(rect, {.fill = {color, 0}, .fill_to = {{color, opacity}}, .sideways = true});
        };
        fade_in(band, colors::violet, 0.45 * shown);
        for (const double y : {band.y, band.y + band.height}) fade_in({band.x, y, band.width, 1}, ink::gold, shown);
        write({end, 300}, "SPELL CARD", {.size = 9, .align = Align::right, .spacing = 0.5}, ink::gold, shown);
        write({end, 330}, spell.name, {.size = 17, .align = Align::right, .italic = true}, ink::bright, shown);
    }

    void caption(const Caption& caption, double title_height) {
        const double age = caption.age + lead_;
        const double shown = std::clamp(std::min(age, caption.duration - age) / 20, 0.0, 1.0);
        switch (caption.kind) {
            case Caption::Kind::title: return announce(caption, title_height, 23, shown, arrival(age, 60));
            case Caption::Kind::result: return announce(caption, 125, 17, shown, arrival(age, 30));
            case Caption::Kind::speech: return speech(caption, shown);
        }
    }

private:
    void write(Point at, std::string_view text, render::TextStyle style, Color color, double shown,
               double width = 450) {
        style.color = {color, shown};
        style.halo = {ink::night, 0.8 * shown};
        draw_fitted(canvas_, corner_ + at, text, style, width);
    }

    void announce(const Caption& caption, double y, double size, double shown, double opened) {
        write({240, y - size - 10}, capitals(caption.heading), {.size = 10, .align = Align::centre, .spacing = 0.45},
              ink::gold, shown);
        const double fitted = caption.text.size() > 26 ? 15 : size;
        write({240, y}, caption.text, {.size = fitted, .align = Align::centre, .spacing = 0.04 + 0.05 * (1 - opened)},
              ink::bright, shown);
        draw_rule(canvas_, corner_ + Point(240, y + size + 2), 380 * opened, {ink::accent, shown});
    }

    void speech(const Caption& caption, double shown) {
        const Rect box{corner_.real() + 24, corner_.imag() + 388, 432, 62};
        canvas_.panel(box, {.fill = {ink::night, 0.72 * shown}, .border = {ink::rule, shown}, .radius = 6});
        write({42, 406}, capitals(caption.heading), {.size = 9, .spacing = 0.3}, ink::gold, shown, 396);
        write({42, 429}, caption.text, {.size = 12.5}, ink::bright, shown, 396);
    }

    Canvas& canvas_;
    Point corner_;
    double lead_;
};

// The health and the timer lie just above the field. Just below it, a mark shows where to aim.
void draw_boss_bar(Picture& picture, const BossState& boss) {
    const Point corner = picture.field.corner();
    const Color bar = boss.survival ? ink::faint : mix(ink::alarm, ink::bright, 0.6 * boss.health);
    draw_gauge(picture.canvas, {corner.real(), corner.imag() - 12.5, field_width - 50, 5}, boss.health, bar);
    picture.canvas.text(
        corner + Point(field_width, -10), fmt::format("{:.1f}", boss.frames_left / 60.0),
        {.size = 12, .color = boss.frames_left < 600 ? ink::alarm : ink::bright, .align = Align::right});
    const Point below(clamp(boss.pos.real(), 24, field_width - 24), field_height + 10);
    draw_label(picture.canvas, corner + below, "Boss", Align::centre, ink::alarm);
}

}  // namespace

void draw_collection_line(Picture& picture, int frame) {
    const double shown = 0.8 * arrival(std::min(frame - 220, 480 - frame), 40);
    if (shown == 0) return;
    const Point middle = picture.field.corner() + Point(field_width / 2, collection_line);
    draw_rule(picture.beneath_bullets, middle, field_width, {ink::gold, shown});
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
