#include "player/hud/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "player/hud/hud_layout.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

std::unique_ptr<HudLayout> layout_of(Picture& picture) {
    return picture.has_bars ? bar_layout(picture) : column_layout(picture);
}

std::string place_of(const Session& session, const GameState* game, const Readout& readout) {
    if (!game) return tr("Pattern");
    if (readout.extra) return tr("Extra");
    if (session.patterns().size() == 1) return tr("Stage");
    return is_in_ending(session) ? tr("Ending") : tr("Stage {number}", {{"number", session.stage() + 1}});
}

Heading heading_of(const Session& session, const GameState* game, const Readout& readout) {
    const std::string& name = session.patterns()[static_cast<std::size_t>(session.stage())].id.name;
    const std::string place = place_of(session, game, readout);
    return {readout.mode.empty() ? place : fmt::format("{} · {}", tr(readout.mode), place), readout.difficulty,
            game && !game->title.empty() ? game->title : capitalised(name)};
}

std::optional<Figure> best_of(std::int64_t score, std::optional<std::int64_t> best) {
    if (!best) return {};
    return Figure{grouped(std::max(score, *best)), score > *best ? ink::gold : ink::faint};
}

StageStatus status_of(const GameState& game, const Readout& readout) {
    const Stock& stock = game.stock;
    const std::int64_t score = std::llround(readout.score);
    const bool full = stock.power == Stock::max_power;
    return {.best = best_of(score, readout.best),
            .score = {grouped(score), ink::bright},
            .lives = stock.lives,
            .bombs = stock.bombs,
            .power = full ? Figure{tr("MAX"), ink::gold} : Figure{fmt::format("{:.2f}", stock.power / 100.0)},
            .power_units = stock.power / 100.0,
            .power_color = full ? ink::gold : ink::alarm,
            .graze = {grouped(stock.graze)},
            .point_value = {grouped(game.point_value())},
            .captures = {grouped(stock.captures)},
            .gauges = game.gauges};
}

PatternStatus status_of(const Session& session, const Readout& readout) {
    const Counts counts = session.world().counts();
    return {.hits = {grouped(static_cast<std::int64_t>(counts.hits)), mix(ink::bright, ink::alarm, readout.alarm)},
            .graze = {grouped(static_cast<std::int64_t>(counts.grazes)), ink::bright},
            .time = {minutes_and_seconds(session.frame())},
            .bullets = {grouped(static_cast<std::int64_t>(counts.live))}};
}

std::optional<CardStatus> status_of(const std::optional<SpellState>& spell, const Readout& readout) {
    if (!spell) return {};
    const Figure bonus = spell->bonus > 0 ? Figure{grouped(spell->bonus), ink::gold} : Figure{tr("Lost"), ink::faint};
    return CardStatus{spell->name, spell->age, bonus, readout.card_history};
}

}  // namespace

bool is_in_ending(const Session& session) {
    const bool last = std::cmp_equal(session.stage() + 1, session.patterns().size());
    return last && session.stage() > 0 && session.game() && session.game()->parts.empty();
}

void draw_status(Picture& picture, const Session& session, const Readout& readout) {
    const auto layout = layout_of(picture);
    const GameState* game = game_state(session.world());
    layout->heading(heading_of(session, game, readout));
    game ? layout->status(status_of(*game, readout)) : layout->status(status_of(session, readout));
    game && game->boss ? layout->boss(*game->boss, status_of(game->spell, readout))
                       : layout->no_boss(session.frame() / 60.0);
}

void draw_legend(Picture& picture, const std::vector<Legend>& legend) { layout_of(picture)->legend(legend); }

void draw_playback(Picture& picture, const Playback& playback) { layout_of(picture)->playback(playback); }

// The title screen, which has a wall, has no HUD.
void draw_notice(Picture& picture, std::string_view text, double opacity) {
    const Rect foot =
        picture.wall ? Rect{picture.field.centre().real() - 128, 576, 256, 0} : layout_of(picture)->notice_foot();
    const render::TextStyle style{.size = 9, .color = {ink::bright, opacity}};
    const std::vector<std::string> lines = render::wrap_text(text, style, foot.width - 26);
    const double height = 16.0 * static_cast<double>(lines.size()) + 18;
    const Rect box{foot.x, foot.y - height, foot.width, height};
    picture.canvas.panel(box, {.fill = {ink::slate, opacity}, .border = {ink::gold, opacity}, .radius = 5});
    Point at = box.corner() + Point(13, 1);
    for (const std::string& line : lines) picture.canvas.text(at += 16.0 * I, line, style);
}

void draw_tokens(Canvas& canvas, Point first, double pitch, const BulletType& type, int count) {
    for (int slot = 0; slot < Stock::max_lives; ++slot) {
        if (slot < count)
            canvas.icon(first + pitch * slot, type->sprite.name, pitch - 2, type->color);
        else
            canvas.arc(first + pitch * slot, 2.5, 1, {.color = ink::rule});
    }
}

void draw_power(Canvas& canvas, Rect first, const StageStatus& status) {
    for (int unit = 0; unit < Stock::max_power / 100; ++unit, first.x += first.width + 3)
        draw_gauge(canvas, first, status.power_units - unit, status.power_color);
}

void draw_phases(Canvas& canvas, Point first, double pitch, const BossState& boss) {
    for (int n = 0; n < std::min(boss.phases_left, max_phase_stars); ++n)
        canvas.icon(first + pitch * n, bullets::star->sprite.name, std::abs(pitch) - 2, colors::gold, -I);
}

void draw_heading_labels(Canvas& canvas, Point left, double width, const Heading& heading) {
    const double taken = draw_label(canvas, left + width, label_of(heading.difficulty),
                                    {Align::right, color_of(heading.difficulty), 90});
    draw_label(canvas, left, heading.place, {.width = width - taken - 8});
}

double width_of(const Legend& legend) {
    return render::text_width(legend.key, {.size = 9}) + 6 + render::text_width(legend.use, {.size = 9});
}

void draw_key(Canvas& canvas, Point left, const Legend& legend, double width) {
    const double share = std::min(1.0, width / width_of(legend));
    const double key_width = share * render::text_width(legend.key, {.size = 9}) + 1;
    canvas.fitted_text(left, legend.key, {.size = 9, .color = ink::plain}, key_width);
    canvas.fitted_text(left + key_width + 5.0, legend.use, {.size = 9, .color = ink::faint}, width - key_width - 4);
}

void draw_card_name(Canvas& canvas, Rect plate, const CardStatus& card) {
    const double shown = arrival(card.age, 40), y = plate.centre().imag();
    canvas.panel(plate, {.fill = {colors::violet, 0.36 * shown},
                         .fill_to = {{colors::violet, 0.06 * shown}},
                         .sideways = true,
                         .radius = 3});
    const render::TextStyle tally{.size = 8.5, .color = {ink::plain, shown}, .align = Align::right};
    canvas.text({plate.x + plate.width - 6, y}, card.history, tally);
    const double room = plate.width - 22 - render::text_width(card.history, tally);
    fit_block(card.name, {.size = 11.5, .color = {ink::bright, shown}, .italic = true}, {room, plate.height})
        .draw(canvas, {plate.x + 9, y});
}

void draw_playback_bar(Canvas& canvas, Rect bar, const Playback& playback) {
    draw_gauge(canvas, bar, playback.share, playback.diverged ? ink::alarm : ink::accent);
    canvas.text({bar.x, bar.y - 11}, playback.time, {.size = 9.5, .color = ink::plain});
    canvas.fitted_text({bar.x + bar.width, bar.y - 11}, playback.state,
                       {.size = 9.5, .color = ink::gold, .align = Align::right}, bar.width - 100);
}

}  // namespace argand::app
