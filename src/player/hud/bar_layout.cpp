#include <algorithm>
#include <ranges>

#include "player/hud/hud_layout.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

// The HUD as two bars that hug a wide field: the player's figures above it; the boss, gauges and keys below.
// A number such as `across(215)` is in thousandths of the field's width.
class BarLayout final : public HudLayout {
public:
    explicit BarLayout(Picture& picture) : canvas_(picture.canvas), field_(picture.field) {}

    void heading(const Heading& heading) override {
        const double width = across(236) - across(0);
        draw_heading_labels(canvas_, {across(0), labels_}, width, heading);
        canvas_.fitted_text({across(0), values_}, heading.title, {.size = 15, .color = ink::bright}, width);
    }

    void status(const StageStatus& status) override {
        score(status);
        tokens(400, tr("Ships"), gear::item_life, status.lives);
        tokens(535, tr("Bombs"), gear::item_bomb, status.bombs);
        label(670, 790, tr("Power"));
        value(670, 728, status.power, 12);
        draw_power(canvas_, {across(670) + padding + 46, values_ - 2, 11, 4}, status);
        cell(790, 865, tr("Graze"), status.graze);
        cell(865, 945, tr("Value"), status.point_value);
        cell(945, 1020, tr("Cards"), status.captures);
        const double width = std::min(190.0, 460 / std::max(1.0, static_cast<double>(status.gauges.size())));
        for (const GameState::Gauge& shown : std::views::reverse(status.gauges))
            gauge((gauges_left_ -= width) + 16, width - 16, shown);
    }

    void status(const PatternStatus& status) override {
        cell(250, 440, tr("Hits"), status.hits, 15);
        cell(440, 630, tr("Graze"), status.graze, 15);
        cell(630, 820, tr("Time"), status.time);
        cell(820, 1000, tr("Bullets"), status.bullets);
    }

    void boss(const BossState& boss, const std::optional<CardStatus>& card) override {
        const render::TextStyle style{.size = 13, .color = mix(boss.color, ink::bright, 0.4)};
        const double room = 170 - 12 * std::min(boss.phases_left, max_phase_stars);
        const double width = std::min(render::text_width(boss.name, style), room);
        canvas_.fitted_text({across(0), foot_}, boss.name, style, room);
        draw_phases(canvas_, {across(0) + width + 12, foot_}, 12, boss);
        if (!card) return;
        const double left = across(0) + 190;
        const Rect plate{left, foot_ - 11, std::min(gauges_left_ - 88 - left, 400.0), 22};
        draw_card_name(canvas_, plate, *card);
        canvas_.fitted_text({plate.x + plate.width + 8, foot_}, card->bonus.text,
                            {.size = 11.5, .color = card->bonus.color}, 80);
    }

    void no_boss(double) override {}

    void legend(const std::vector<Legend>& legend) override {
        double x = across(1000) + 16;
        for (const Legend& line : std::views::reverse(legend)) {
            const double width = std::min(width_of(line), 140.0);
            draw_key(canvas_, {x -= width + 16, keys_}, line, width);
        }
    }

    void playback(const Playback& playback) override {
        draw_playback_bar(canvas_, {across(0), keys_ + 8, 174, 3}, playback);
        draw_label(canvas_, {across(0) + 190, keys_}, playback.warning, {.color = ink::alarm, .width = 280});
    }

    [[nodiscard]] Rect notice_foot() const override { return {field_.x, keys_ + 10, field_.width, 0}; }

private:
    static constexpr double padding = 10;

    [[nodiscard]] double across(double thousandths) const { return field_.x + field_.width * thousandths / 1000; }

    void label(double from, double to, std::string_view text) {
        canvas_.line({across(from), labels_ - 5}, {across(from), values_ + 8}, {.color = {ink::rule, 0.7}});
        draw_label(canvas_, {across(from) + padding, labels_}, text, {.width = room(from, to)});
    }

    [[nodiscard]] double room(double from, double to) const { return across(to) - across(from) - 1.5 * padding; }

    void value(double from, double to, const Figure& figure, double size) {
        canvas_.fitted_text({across(from) + padding, values_}, figure.text, {.size = size, .color = figure.color},
                            room(from, to));
    }

    void cell(double from, double to, std::string_view name, const Figure& figure, double size = 12) {
        label(from, to, name);
        value(from, to, figure, size);
    }

    void score(const StageStatus& status) {
        label(250, status.best ? 312 : 400, tr("Score"));
        value(250, 400, status.score, 15);
        if (!status.best) return;
        canvas_.fitted_text({across(400) - padding / 2, labels_}, tr("best {score}", {{"score", status.best->text}}),
                            {.size = 7.5, .color = status.best->color, .align = Align::right}, 84);
    }

    void tokens(double from, std::string_view name, const BulletType& type, int count) {
        label(from, from + 135, name);
        draw_tokens(canvas_, {across(from) + padding + 6, values_}, 15, type, count);
    }

    void gauge(double left, double width, const GameState::Gauge& gauge) {
        const render::TextStyle style{.size = 11, .color = gauge.color, .align = Align::right};
        const double y = foot_ - 4;
        const double taken = std::min(render::text_width(gauge.text, style), width / 2);
        canvas_.fitted_text({left + width, y}, gauge.text, style, width / 2);
        draw_label(canvas_, {left, y}, gauge.name, {.width = width - taken - 4});
        if (gauge.fill) draw_gauge(canvas_, {left, foot_ + 6, width, 4}, *gauge.fill, gauge.color);
    }

    Canvas& canvas_;
    Rect field_;
    double labels_ = field_.y - 54;
    double values_ = field_.y - 34;
    double foot_ = field_.y + field_.height + 28;
    double keys_ = foot_ + 22;
    double gauges_left_ = across(1000);
};

}  // namespace

std::unique_ptr<HudLayout> bar_layout(Picture& picture) { return std::make_unique<BarLayout>(picture); }

}  // namespace argand::app
