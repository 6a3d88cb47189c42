#include "player/hud/field_text.hpp"

#include <algorithm>

#include "player/hud/style.hpp"

namespace argand::app {
namespace {

// Heights are given for a field that is 560 tall.
class Captions {
public:
    Captions(Canvas& canvas, Rect area, double lead) : canvas_(canvas), area_(area), lead_(lead) {}

    void draw(const Caption& caption, double title_height) {
        const double age = caption.age + lead_;
        shown_ = std::clamp(std::min(age, caption.duration - age) / 20, 0.0, 1.0);
        switch (caption.kind) {
            case Caption::Kind::title: return announce(caption, middle_at(title_height), 23, arrival(age, 60));
            case Caption::Kind::result: return announce(caption, middle_at(125), 17, arrival(age, 30));
            case Caption::Kind::speech: return speech(caption);
        }
    }

private:
    [[nodiscard]] Point middle_at(double y) const { return {area_.centre().real(), area_.y + y * area_.height / 560}; }

    [[nodiscard]] render::TextStyle inked(render::TextStyle style, Color color) const {
        style.color = {color, shown_};
        style.halo = {ink::night, 0.8 * shown_};
        return style;
    }

    void announce(const Caption& caption, Point at, double size, double opened) {
        const render::TextStyle style = inked({.size = size, .align = Align::centre, .spacing = 0.04}, ink::bright);
        const double width = std::min(area_.width - 50, 700.0);
        const bool is_short = render::text_width(caption.text, style) <= width;
        TextBlock block = fit_block(caption.text, is_short ? style : resized(style, 15), {width, 130});
        if (is_short) block.style.spacing += 0.05 * (1 - opened);
        block.draw(canvas_, at);
        const double half = std::max(block.height() / 2, size);
        canvas_.fitted_text(at - (half + 10) * I, capitals(caption.heading),
                            inked({.size = 10, .align = Align::centre, .spacing = 0.45}, ink::gold), width);
        draw_rule(canvas_, at + (half + 2) * I, 380 * opened, {ink::accent, shown_});
    }

    void speech(const Caption& caption) {
        const TextBlock block = fit_block(caption.text, inked({.size = 12.5}, ink::bright), {396, 90});
        const Point corner = middle_at(419) - Point(216, 31);
        const Rect box{corner.real(), corner.imag(), 432, 41 + block.height()};
        canvas_.panel(box, {.fill = {ink::night, 0.72 * shown_}, .border = {ink::rule, shown_}, .radius = 6});
        canvas_.fitted_text(corner + Point(18, 18), capitals(caption.heading),
                            inked({.size = 9, .spacing = 0.3}, ink::gold), 396);
        block.draw(canvas_, corner + Point(18, 30.5 + block.height() / 2));
    }

    Canvas& canvas_;
    Rect area_;
    double lead_;
    double shown_ = 0;
};

}  // namespace

void draw_field_text(Canvas& canvas, Rect area, const GameState& game, const FieldTextOptions& options) {
    draw_cut_ins(canvas, area, game, options);
    Captions captions(canvas, area, options.lead);
    // An ending has no parts, and its words keep below its fireworks.
    for (const Caption& caption : game.captions) captions.draw(caption, game.parts.empty() ? 380 : 215);
    if (game.dialogue) draw_dialogue(canvas, area, *game.dialogue, options);
}

Canvas field_text(const GameState& game, const render::View& view, cmplx field, const FieldTextOptions& options) {
    const double unit = std::min(field.real() / 480, field.imag() / 560);
    Canvas canvas(view.scale * unit, view.area.centre() - view.scale * view.centre);
    draw_field_text(canvas, {0, 0, field.real() / unit, field.imag() / unit}, game, options);
    return canvas;
}

}  // namespace argand::app
