#include <algorithm>

#include "player/hud/field_text.hpp"
#include "player/hud/style.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

// A band of light that sweeps in from one side of the field, waits, and leaves. A portrait stands on it.
struct CutIn {
    bool from_left;
    double level;  // Of the band's middle, as a share of the field's height.
    int frames;
    double age;
    Color band;
    std::string heading;
    std::string text;
    Sprite portrait;
    Color color;
};

// A place across is measured from the side that the cut-in comes from.
class CutInPainter {
public:
    CutInPainter(Canvas& canvas, Rect area, const CutIn& cut_in) : canvas_(canvas), area_(area), cut_in_(cut_in) {}

    void draw(bool reduced) {
        if (staying_ == 0) return;
        if (cut_in_.portrait.is_seen()) reduced ? still_portrait() : sweeping_portrait();
        band();
        words();
    }

private:
    static constexpr double half_band = 18;

    [[nodiscard]] double x_of(double across) const {
        return area_.x + (cut_in_.from_left ? across : area_.width - across);
    }
    [[nodiscard]] Rect rect_of(double across, double y, double width, double height) const {
        return {x_of(cut_in_.from_left ? across : across + width), y, width, height};
    }

    void fade_from_side(double y, double width, double height, render::Rgba color) {
        const render::Rgba clear(color.r, color.g, color.b, 0);
        canvas_.panel(rect_of(0, y, width, height), {.fill = cut_in_.from_left ? color : clear,
                                                     .fill_to = cut_in_.from_left ? clear : color,
                                                     .sideways = true});
    }

    void portrait(double across, double height, double opacity) {
        draw_portrait(canvas_, rect_of(across, middle_ - half_band - height, height, height), cut_in_.portrait,
                      cut_in_.color, {.opacity = opacity, .age = cut_in_.age});
    }

    void still_portrait() { portrait(8, 130, 0.5 * entered_ * staying_); }

    // It is never opaque, since the boss and the ship are under it, and it dims before the first bullets come near.
    void sweeping_portrait() {
        const double height = std::min(280.0, 0.5 * area_.height), age = cut_in_.age;
        const double shown = entered_ * arrival(cut_in_.frames - 20 - age, 45);
        for (int n = 0; n < 9; ++n) {
            const double length = width_ * (0.45 + 0.06 * (n * 4 % 9)) * arrival(age - 2 * (n * 2 % 9), 40);
            fade_from_side(middle_ - half_band - height * (n + 0.7) / 10, length, 1 + n % 3,
                           {cut_in_.color, 0.4 * shown});
        }
        portrait(-10 - 170 * (1 - entered_) + 0.25 * age, height, 0.72 * shown);
    }

    void band() {
        const double shown = entered_ * staying_, width = width_ * entered_;
        fade_from_side(middle_ - half_band, width, 2 * half_band, {cut_in_.band, 0.45 * shown});
        for (const double y : {middle_ - half_band, middle_ + half_band})
            fade_from_side(y, width, 1, {ink::gold, shown});
    }

    void words() {
        const double shown = entered_ * staying_, x = x_of(18 + 140 * (1 - entered_) - 120 * (1 - staying_));
        const Align align = cut_in_.from_left ? Align::left : Align::right;
        const render::Rgba halo{ink::night, 0.8 * shown};
        const double heading_y = middle_ + (cut_in_.portrait.is_seen() ? 30 : -30);
        canvas_.fitted_text({x, heading_y}, capitals(cut_in_.heading),
                            {.size = 9, .color = {ink::gold, shown}, .align = align, .spacing = 0.5, .halo = halo},
                            width_ - 36);
        const render::TextStyle style{
            .size = 17, .color = {ink::bright, shown}, .align = align, .italic = true, .halo = halo};
        fit_block(cut_in_.text, style, {width_ - 36, 2 * half_band}).draw(canvas_, {x, middle_});
    }

    Canvas& canvas_;
    Rect area_;
    const CutIn& cut_in_;
    double middle_ = area_.y + cut_in_.level * area_.height;
    double width_ = std::min(area_.width, 640.0);
    double entered_ = arrival(cut_in_.age, 30);
    double staying_ = arrival(cut_in_.frames - cut_in_.age, 30);
};

// The name then leaves for the HUD, where no bullet can cover it.
CutIn cut_in_of(const SpellState& spell, double lead) {
    return {.from_left = false,
            .level = 330.0 / 560,
            .frames = 140,
            .age = spell.age + lead,
            .band = colors::violet,
            .heading = tr("Spell card"),
            .text = spell.name,
            .portrait = spell.portrait,
            .color = spell.color};
}

CutIn cut_in_of(const GameState& game, double bomb_age) {
    const Color color = game.hero.color.value_or(game.ship_color);
    return {.from_left = true,
            .level = 0.8,
            .frames = 90,
            .age = bomb_age,
            .band = color,
            .heading = tr("Bomb"),
            .text = game.hero.name,
            .portrait = game.hero.portrait,
            .color = color};
}

}  // namespace

void draw_cut_ins(Canvas& canvas, Rect area, const GameState& game, const FieldTextOptions& options) {
    const auto draw = [&](const CutIn& cut_in) { CutInPainter(canvas, area, cut_in).draw(options.reduced); };
    if (game.spell) draw(cut_in_of(*game.spell, options.lead));
    const std::optional<int> bomb_age = game.bomb ? game.bomb->age : options.bomb_age;
    if (bomb_age && game.hero.portrait.is_seen()) draw(cut_in_of(game, *bomb_age + options.lead));
}

}  // namespace argand::app
