#include "player/hud/hud_layout.hpp"

namespace argand::app {
namespace {

// The HUD as a column at the right of the sheet.
class ColumnLayout final : public HudLayout {
public:
    explicit ColumnLayout(Picture& picture) : canvas_(picture.canvas), right_(picture.sheet.width - 24) {}

    void heading(const Heading& heading) override {
        draw_label(canvas_, {left_, 32}, heading.place);
        draw_label(canvas_, {right_, 32}, name_of(heading.difficulty), Align::right, color_of(heading.difficulty));
        draw_fitted(canvas_, {left_, 58}, heading.title, {.size = 16, .color = ink::bright}, width);
        divider(82);
    }

    void status(const StageStatus& status) override {
        if (status.best) row(104, "Best", *status.best);
        row(status.best ? 134 : 120, "Score", status.score, 18);
        divider(160);
        tokens(184, "Ships", gear::item_life, status.lives);
        tokens(212, "Bombs", gear::item_bomb, status.bombs);
        row(240, "Power", status.power);
        draw_power(canvas_, {left_ + 81, 238, 26, 4}, status);
        divider(264);
        row(286, "Graze", status.graze);
        row(312, "Point value", status.point_value);
        row(338, "Cards captured", status.captures);
    }

    void status(const PatternStatus& status) override {
        row(108, "Hits", status.hits, 18);
        row(140, "Graze", status.graze, 18);
        divider(166);
        row(188, "Time", status.time);
        row(214, "Bullets", status.bullets);
    }

    void boss(const BossState& boss, const std::optional<SpellState>& spell) override {
        divider(362);
        draw_fitted(canvas_, {left_, 386}, boss.name, {.size = 15, .color = mix(boss.color, ink::bright, 0.4)}, 120);
        draw_phases(canvas_, {right_ - 7, 386}, -17, boss);
        if (!spell) return;
        draw_spell_name(canvas_, {left_, 406, width, 28}, *spell);
        row(454, boss.survival ? "Survival bonus" : "Bonus", bonus_of(*spell));
    }

    void no_boss(double seconds) override { draw_emblem(canvas_, {middle_, 420}, 44, seconds, 0.55); }

    void legend(const std::vector<Legend>& legend) override {
        double y = 574 - 18.0 * static_cast<double>(legend.size());
        for (const Legend& line : legend) {
            draw_fitted(canvas_, {middle_ - 7, y += 18}, line.key,
                        {.size = 9, .color = ink::plain, .align = Align::right}, 115);
            canvas_.text({middle_ + 7, y}, line.use, {.size = 9, .color = ink::faint});
        }
    }

    void playback(const Playback& playback) override {
        draw_playback_bar(canvas_, {left_, 499, width, 3}, playback);
        draw_label(canvas_, {middle_, 592}, playback.warning, Align::centre, ink::alarm);
    }

    [[nodiscard]] Rect notice_foot() const override { return {left_ - 8, 576, 256, 0}; }

private:
    static constexpr double width = 244;

    void row(double y, std::string_view label, const Figure& figure, double size = 13) {
        draw_label(canvas_, {left_, y}, label);
        canvas_.text({right_, y}, figure.text, {.size = size, .color = figure.color, .align = Align::right});
    }

    void tokens(double y, std::string_view label, const BulletType& type, int count) {
        draw_label(canvas_, {left_, y}, label);
        draw_tokens(canvas_, {right_ - 155, y}, 21, type, count);
    }

    void divider(double y) { canvas_.line({left_, y}, {right_, y}, {.color = {ink::rule, 0.7}}); }

    Canvas& canvas_;
    double right_;
    double left_ = right_ - width;
    double middle_ = right_ - width / 2;
};

}  // namespace

std::unique_ptr<HudLayout> column_layout(Picture& picture) { return std::make_unique<ColumnLayout>(picture); }

}  // namespace argand::app
