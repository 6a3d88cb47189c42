#include "player/hud/hud.hpp"

#include <fmt/format.h>

#include "player/hud/hud_layout.hpp"

namespace argand::app {
namespace {

std::unique_ptr<HudLayout> layout_of(Picture& picture) {
    return picture.has_bars ? bar_layout(picture) : column_layout(picture);
}

std::string place_of(const Session& session, const GameState* game) {
    if (!game) return "Pattern";
    if (session.patterns().size() == 1) return "Stage";
    return game->parts.empty() ? "Ending" : fmt::format("Stage {}", session.stage() + 1);
}

Heading heading_of(const Session& session, const GameState* game, const Readout& readout) {
    const std::string& name = session.patterns()[static_cast<std::size_t>(session.stage())].id.name;
    const std::string place = place_of(session, game);
    return {readout.mode.empty() ? place : fmt::format("{} · {}", readout.mode, place), readout.difficulty,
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
            .power = full ? Figure{"MAX", ink::gold} : Figure{fmt::format("{:.2f}", stock.power / 100.0)},
            .power_units = stock.power / 100.0,
            .power_color = full ? ink::gold : ink::alarm,
            .graze = {grouped(stock.graze)},
            .point_value = {grouped(game.point_value())},
            .captures = {grouped(stock.captures)}};
}

PatternStatus status_of(const Session& session, const Readout& readout) {
    const Counts counts = session.world().counts();
    return {.hits = {grouped(static_cast<std::int64_t>(counts.hits)), mix(ink::bright, ink::alarm, readout.alarm)},
            .graze = {grouped(static_cast<std::int64_t>(counts.grazes)), ink::bright},
            .time = {minutes_and_seconds(session.frame())},
            .bullets = {grouped(static_cast<std::int64_t>(counts.live))}};
}

}  // namespace

void draw_status(Picture& picture, const Session& session, const Readout& readout) {
    const auto layout = layout_of(picture);
    const GameState* game = game_state(session.world());
    layout->heading(heading_of(session, game, readout));
    game ? layout->status(status_of(*game, readout)) : layout->status(status_of(session, readout));
    game && game->boss ? layout->boss(*game->boss, game->spell) : layout->no_boss(session.frame() / 60.0);
}

void draw_legend(Picture& picture, const std::vector<Legend>& legend) { layout_of(picture)->legend(legend); }

void draw_playback(Picture& picture, const Playback& playback) { layout_of(picture)->playback(playback); }

// The title screen, which has a wall, has no HUD.
void draw_notice(Picture& picture, std::string_view text, double opacity) {
    const Rect foot =
        picture.wall ? Rect{picture.field.centre().real() - 128, 576, 256, 0} : layout_of(picture)->notice_foot();
    const render::TextStyle style{.size = 9, .color = {ink::bright, opacity}};
    const std::vector<std::string> lines = wrapped(text, style, foot.width - 26);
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
    for (int n = 0; n < std::min(boss.phases_left, 7); ++n)
        canvas.icon(first + pitch * n, bullets::star->sprite.name, std::abs(pitch) - 2, colors::gold, -I);
}

void draw_spell_name(Canvas& canvas, Rect plate, const SpellState& spell) {
    const double shown = arrival(spell.age, 40);
    canvas.panel(plate, {.fill = {colors::violet, 0.36 * shown},
                         .fill_to = {{colors::violet, 0.06 * shown}},
                         .sideways = true,
                         .radius = 3});
    draw_fitted(canvas, {plate.x + 9, plate.centre().imag()}, spell.name,
                {.size = 11.5, .color = {ink::bright, shown}, .italic = true}, plate.width - 16);
}

void draw_playback_bar(Canvas& canvas, Rect bar, const Playback& playback) {
    draw_gauge(canvas, bar, playback.share, playback.diverged ? ink::alarm : ink::accent);
    canvas.text({bar.x, bar.y - 11}, playback.time, {.size = 9.5, .color = ink::plain});
    canvas.text({bar.x + bar.width, bar.y - 11}, playback.state,
                {.size = 9.5, .color = ink::gold, .align = Align::right});
}

Figure bonus_of(const SpellState& spell) {
    return spell.bonus > 0 ? Figure{grouped(spell.bonus), ink::gold} : Figure{"Lost", ink::faint};
}

}  // namespace argand::app
