#include "player/hud/hud.hpp"

#include <fmt/format.h>

namespace argand::app {
namespace {

constexpr double left = 532;
constexpr double right = 776;

void draw_figure(Canvas& canvas, double y, std::string_view label, std::string_view value, Color color = ink::plain,
                 double size = 13) {
    draw_label(canvas, {left, y}, label);
    canvas.text({right, y}, value, {.size = size, .color = color, .align = Align::right});
}

void draw_divider(Canvas& canvas, double y) { canvas.line({left, y}, {right, y}, {.color = {ink::rule, 0.7}}); }

void draw_tokens(Canvas& canvas, double y, std::string_view label, AssetKey art, Color color, int count) {
    draw_label(canvas, {left, y}, label);
    for (int slot = 0; slot < Stock::max_lives; ++slot) {
        const Point at(right - 8 - 21.0 * (Stock::max_lives - 1 - slot), y);
        if (slot < count)
            canvas.icon(at, art, 19, color);
        else
            canvas.arc(at, 2.5, 1, {.color = ink::rule});
    }
}

void draw_heading(Canvas& canvas, const Readout& readout, std::string_view place, std::string_view title) {
    draw_label(canvas, {left, 32},
               readout.mode.empty() ? std::string(place) : fmt::format("{} · {}", readout.mode, place));
    draw_label(canvas, {right, 32}, name_of(readout.difficulty), Align::right, color_of(readout.difficulty));
    draw_fitted(canvas, {left, 58}, title, {.size = 16, .color = ink::bright}, right - left);
    draw_divider(canvas, 82);
}

void draw_stock(Canvas& canvas, const Stock& stock, const Readout& readout) {
    const std::int64_t score = std::llround(readout.score);
    const bool record = readout.best && score > *readout.best;
    if (readout.best)
        draw_figure(canvas, 104, "Best", grouped(std::max(score, *readout.best)), record ? ink::gold : ink::faint);
    draw_figure(canvas, readout.best ? 134 : 120, "Score", grouped(score), ink::bright, 18);
    draw_divider(canvas, 160);
    draw_tokens(canvas, 184, "Ships", asset_key("item_life"), colors::pink, stock.lives);
    draw_tokens(canvas, 212, "Bombs", asset_key("item_bomb"), colors::green, stock.bombs);
    const bool full = stock.power == Stock::max_power;
    draw_figure(canvas, 240, "Power", full ? "MAX" : fmt::format("{:.2f}", stock.power / 100.0),
                full ? ink::gold : ink::plain);
    for (int unit = 0; unit < Stock::max_power / 100; ++unit)
        draw_gauge(canvas, {613.0 + 29 * unit, 238, 26, 4}, stock.power / 100.0 - unit, full ? ink::gold : ink::alarm);
    draw_divider(canvas, 264);
    draw_figure(canvas, 286, "Graze", grouped(stock.graze));
    draw_figure(canvas, 312, "Point value", grouped(stock.point_value()));
    draw_figure(canvas, 338, "Cards captured", grouped(stock.captures));
}

void draw_boss(Canvas& canvas, const BossState& boss, const std::optional<SpellState>& spell) {
    draw_divider(canvas, 362);
    draw_fitted(canvas, {left, 386}, boss.name, {.size = 15, .color = mix(boss.color, ink::bright, 0.4)}, 120);
    for (int n = 0; n < std::min(boss.phases_left, 7); ++n)
        canvas.icon({right - 7 - 17.0 * n, 386}, asset_key("star"), 15, colors::gold, -I);
    if (!spell) return;
    const double shown = arrival(spell->age, 40);
    canvas.panel({left, 406, right - left, 28}, {.fill = {colors::violet, 0.36 * shown},
                                                 .fill_to = {{colors::violet, 0.06 * shown}},
                                                 .sideways = true,
                                                 .radius = 3});
    draw_fitted(canvas, {left + 9, 420}, spell->name, {.size = 11.5, .color = {ink::bright, shown}, .italic = true},
                right - left - 16);
    const bool alive = spell->bonus > 0;
    draw_figure(canvas, 454, boss.survival ? "Survival bonus" : "Bonus", alive ? grouped(spell->bonus) : "Lost",
                alive ? ink::gold : ink::faint);
}

void draw_tally(Canvas& canvas, const Session& session, const Readout& readout) {
    const Counts counts = session.world().counts();
    const Color hit_color = mix(ink::bright, ink::alarm, readout.alarm);
    draw_figure(canvas, 108, "Hits", grouped(static_cast<std::int64_t>(counts.hits)), hit_color, 18);
    draw_figure(canvas, 140, "Graze", grouped(static_cast<std::int64_t>(counts.grazes)), ink::bright, 18);
    draw_divider(canvas, 166);
    draw_figure(canvas, 188, "Time", minutes_and_seconds(session.frame()));
    draw_figure(canvas, 214, "Bullets", grouped(static_cast<std::int64_t>(counts.live)));
}

}  // namespace

void draw_column(Canvas& canvas, const Session& session, const Readout& readout) {
    const std::string& name = session.patterns()[static_cast<std::size_t>(session.stage())].id.name;
    if (const GameState* game = session.game()) {
        const bool numbered = session.patterns().size() > 1;
        const std::string place = !numbered             ? "Stage"
                                  : game->parts.empty() ? "Ending"
                                                        : fmt::format("Stage {}", session.stage() + 1);
        draw_heading(canvas, readout, place, game->title.empty() ? capitalised(name) : game->title);
        draw_stock(canvas, game->stock, readout);
        if (game->boss) return draw_boss(canvas, *game->boss, game->spell);
    } else {
        draw_heading(canvas, readout, "Pattern", capitalised(name));
        draw_tally(canvas, session, readout);
    }
    draw_emblem(canvas, {(left + right) / 2, 420}, 44, session.frame() / 60.0, 0.55);
}

void draw_legend(Canvas& canvas, const std::vector<Legend>& legend) {
    double y = 574 - 18.0 * static_cast<double>(legend.size());
    for (const Legend& line : legend) {
        draw_fitted(canvas, {(left + right) / 2 - 7, y += 18}, line.key,
                    {.size = 9, .color = ink::plain, .align = Align::right}, 115);
        canvas.text({(left + right) / 2 + 7, y}, line.use, {.size = 9, .color = ink::faint});
    }
}

}  // namespace argand::app
