#include <algorithm>

#include "player/hud/hud_layout.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

// The HUD as a column at the right of the sheet.
class ColumnLayout final : public HudLayout {
public:
    explicit ColumnLayout(Picture& picture) : canvas_(picture.canvas), right_(picture.sheet.width - 24) {}

    void heading(const Heading& heading) override {
        draw_heading_labels(canvas_, {left_, 32}, width, heading);
        fit_block(heading.title, {.size = 16, .color = ink::bright}, {width, 34}).draw(canvas_, {left_, 59});
        divider(82);
    }

    void status(const StageStatus& status) override {
        if (status.best) row(104, tr("Best"), *status.best);
        row(status.best ? 134 : 120, tr("Score"), status.score, 18);
        divider(160);
        tokens(184, tr("Ships"), gear::item_life, status.lives);
        tokens(212, tr("Bombs"), gear::item_bomb, status.bombs);
        draw_label(canvas_, {left_, 240}, tr("Power"), {.width = 76});
        write(240, status.power, 13, 46);
        draw_power(canvas_, {left_ + 81, 238, 26, 4}, status);
        divider(264);
        counts(status);
    }

    void status(const PatternStatus& status) override {
        row(108, tr("Hits"), status.hits, 18);
        row(140, tr("Graze"), status.graze, 18);
        divider(166);
        row(188, tr("Time"), status.time);
        row(214, tr("Bullets"), status.bullets);
    }

    void boss(const BossState& boss, const std::optional<CardStatus>& card) override {
        divider(boss_top_);
        canvas_.fitted_text({left_, boss_top_ + 24}, boss.name,
                            {.size = 15, .color = mix(boss.color, ink::bright, 0.4)},
                            width - 8 - 17 * std::min(boss.phases_left, max_phase_stars));
        draw_phases(canvas_, {right_ - 7, boss_top_ + 24}, -17, boss);
        if (!card) return;
        draw_card_name(canvas_, {left_, boss_top_ + 42, width, 32}, *card);
        row(boss_top_ + 92, boss.survival ? tr("Survival bonus") : tr("Bonus"), card->bonus);
    }

    void no_boss(double seconds) override {
        draw_emblem(canvas_, {middle_, (boss_top_ + 515) / 2}, std::min(44.0, (515 - boss_top_) / 3), seconds, 0.55);
    }

    void legend(const std::vector<Legend>& legend) override {
        for (std::size_t n = 0; n < legend.size(); ++n) {
            const Point at(n % 2 == 0 ? left_ : middle_ - 14, n < 2 ? 556 : 574);
            draw_key(canvas_, at, legend[n], n % 2 == 0 ? width / 2 - 22 : width / 2 + 14);
        }
    }

    void playback(const Playback& playback) override {
        draw_playback_bar(canvas_, {left_, 537, width, 3}, playback);
        draw_label(canvas_, {middle_, 592}, playback.warning, {Align::centre, ink::alarm, width + 20});
    }

    [[nodiscard]] Rect notice_foot() const override { return {left_ - 8, 576, 256, 0}; }

private:
    static constexpr double width = 244;

    // The rows close up to make room for gauges.
    void counts(const StageStatus& status) {
        const double pitch = 26 - 1.75 * static_cast<double>(status.gauges.size());
        double y = 260;
        row(y += pitch, tr("Graze"), status.graze);
        row(y += pitch, tr("Point value"), status.point_value);
        row(y += pitch, tr("Cards captured"), status.captures);
        for (const GameState::Gauge& gauge : status.gauges) gauge_row(y += pitch, gauge);
        boss_top_ = y + pitch - 2;
    }

    void gauge_row(double y, const GameState::Gauge& gauge) {
        if (!gauge.fill) return row(y, gauge.name, {gauge.text, gauge.color});
        draw_label(canvas_, {left_, y}, gauge.name, {.width = 100});
        draw_gauge(canvas_, {left_ + 106, y - 2.5, gauge.text.empty() ? 138.0 : 78.0, 5}, *gauge.fill, gauge.color);
        write(y, {gauge.text, gauge.color}, 12, 54);
    }

    double write(double y, const Figure& figure, double size, double room) {
        const render::TextStyle style{.size = size, .color = figure.color, .align = Align::right};
        canvas_.fitted_text({right_, y}, figure.text, style, room);
        return std::min(render::text_width(figure.text, style), room);
    }

    void row(double y, std::string_view label, const Figure& figure, double size = 13) {
        draw_label(canvas_, {left_, y}, label, {.width = width - 8 - write(y, figure, size, width - 60)});
    }

    void tokens(double y, std::string_view label, const BulletType& type, int count) {
        draw_label(canvas_, {left_, y}, label, {.width = 76});
        draw_tokens(canvas_, {right_ - 155, y}, 21, type, count);
    }

    void divider(double y) { canvas_.line({left_, y}, {right_, y}, {.color = {ink::rule, 0.7}}); }

    Canvas& canvas_;
    double right_;
    double left_ = right_ - width;
    double middle_ = right_ - width / 2;
    double boss_top_ = 362;
};

}  // namespace

std::unique_ptr<HudLayout> column_layout(Picture& picture) { return std::make_unique<ColumnLayout>(picture); }

}  // namespace argand::app
