#include "player/hud/hud_layout.hpp"

namespace argand::app {
namespace {

// The HUD as two bars that hug a wide field: the player's figures above it, and the boss and the keys below.
// A number such as `across(215)` is in thousandths of the field's width.
class BarLayout final : public HudLayout {
public:
    explicit BarLayout(Picture& picture) : canvas_(picture.canvas), field_(picture.field) {}

    void heading(const Heading& heading) override {
        const double end = across(236);
        draw_label(canvas_, {across(0), labels_}, heading.place);
        draw_label(canvas_, {end, labels_}, name_of(heading.difficulty), Align::right, color_of(heading.difficulty));
        draw_fitted(canvas_, {across(0), values_}, heading.title, {.size = 15, .color = ink::bright}, end - across(0));
    }

    void status(const StageStatus& status) override {
        cell(250, 400, "Score", status.score, 15);
        if (status.best)
            canvas_.text({across(400) - padding / 2, labels_}, "best " + status.best->text,
                         {.size = 7.5, .color = status.best->color, .align = Align::right});
        tokens(400, "Ships", gear::item_life, status.lives);
        tokens(535, "Bombs", gear::item_bomb, status.bombs);
        cell(670, 790, "Power", status.power);
        draw_power(canvas_, {across(670) + padding + 46, values_ - 2, 11, 4}, status);
        cell(790, 865, "Graze", status.graze);
        cell(865, 945, "Value", status.point_value);
        cell(945, 1010, "Cards", status.captures);
    }

    void status(const PatternStatus& status) override {
        cell(250, 440, "Hits", status.hits, 15);
        cell(440, 630, "Graze", status.graze, 15);
        cell(630, 820, "Time", status.time);
        cell(820, 1000, "Bullets", status.bullets);
    }

    void boss(const BossState& boss, const std::optional<SpellState>& spell) override {
        const render::TextStyle style{.size = 13, .color = mix(boss.color, ink::bright, 0.4)};
        const double width = std::min(render::text_width(boss.name, style), 96.0);
        draw_fitted(canvas_, {across(0), foot_}, boss.name, style, 96);
        draw_phases(canvas_, {across(0) + width + 12, foot_}, 12, boss);
        if (!spell) return;
        const Rect plate{across(0) + 190, foot_ - 11, across(450) - across(0) - 190, 22};
        const Figure bonus = bonus_of(*spell);
        draw_spell_name(canvas_, plate, *spell);
        draw_fitted(canvas_, {plate.x + plate.width + 8, foot_}, bonus.text, {.size = 11.5, .color = bonus.color}, 80);
    }

    void no_boss(double) override {}

    void legend(const std::vector<Legend>& legend) override {
        const render::TextStyle key{.size = 9, .color = ink::plain, .align = Align::right};
        const render::TextStyle use{.size = 9, .color = ink::faint, .align = Align::right};
        double x = across(1000);
        for (auto line = legend.rbegin(); line != legend.rend(); ++line) {
            canvas_.text({x, foot_}, line->use, use);
            x -= render::text_width(line->use, use) + 6;
            draw_fitted(canvas_, {x, foot_}, line->key, key, 70);
            x -= std::min(render::text_width(line->key, key), 70.0) + 14;
        }
    }

    void playback(const Playback& playback) override {
        draw_playback_bar(canvas_, {across(552), foot_ + 6, across(690) - across(552), 3}, playback);
        draw_label(canvas_, {across(1000), foot_ - 16}, playback.warning, Align::right, ink::alarm);
    }

    [[nodiscard]] Rect notice_foot() const override { return {field_.x, foot_ + 15, field_.width, 0}; }

private:
    static constexpr double padding = 10;

    [[nodiscard]] double across(double thousandths) const { return field_.x + field_.width * thousandths / 1000; }

    void label(double from, std::string_view text) {
        canvas_.line({across(from), labels_ - 5}, {across(from), values_ + 8}, {.color = {ink::rule, 0.7}});
        draw_label(canvas_, {across(from) + padding, labels_}, text);
    }

    void cell(double from, double to, std::string_view name, const Figure& figure, double size = 12) {
        label(from, name);
        draw_fitted(canvas_, {across(from) + padding, values_}, figure.text, {.size = size, .color = figure.color},
                    across(to) - across(from) - 1.5 * padding);
    }

    void tokens(double from, std::string_view name, const BulletType& type, int count) {
        label(from, name);
        draw_tokens(canvas_, {across(from) + padding + 6, values_}, 15, type, count);
    }

    Canvas& canvas_;
    Rect field_;
    double labels_ = field_.y - 54;
    double values_ = field_.y - 34;
    double foot_ = field_.y + field_.height + 29;
};

}  // namespace

std::unique_ptr<HudLayout> bar_layout(Picture& picture) { return std::make_unique<BarLayout>(picture); }

}  // namespace argand::app
