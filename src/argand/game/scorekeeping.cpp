#include "argand/game/scorekeeping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "argand/game/game.hpp"
#include "argand/game/state_changes.hpp"
#include "argand/game/validation.hpp"

namespace argand::game {
namespace {

using EventKind = GameEvent::Kind;

constexpr std::size_t max_gauges = 4;

}  // namespace

NextEvent::NextEvent(Context ctx, EventKind kind, std::optional<std::uint64_t> type, Site site)
    : ctx_(ctx), kind_(kind), type_(type), site_(site) {}

bool NextEvent::await_suspend(std::coroutine_handle<Promise> coroutine) {
    EventWaits& waits = Game::of(ctx_, site_).event_waits;
    task_ = coroutine.promise().fiber->serial;
    if (waits.has_more(task_, {kind_, type_})) return false;
    coroutine.promise().site = site_;
    waits.signal_for({kind_, type_}, ctx_).await_suspend(coroutine);
    return true;
}

GameEvent NextEvent::await_resume() const { return Game::of(ctx_, site_).event_waits.take(task_, {kind_, type_}); }

NextEvent next_graze(Context ctx, Site site) { return {ctx, EventKind::graze, {}, site}; }
NextEvent next_kill(Context ctx, Site site) { return {ctx, EventKind::enemy_destroyed, {}, site}; }
NextEvent next_kill(Context ctx, TypeRef enemy, Site site) {
    return {ctx, EventKind::enemy_destroyed, (*enemy).key(), site};
}
NextEvent next_pickup(Context ctx, Site site) { return {ctx, EventKind::pickup, {}, site}; }
NextEvent next_pickup(Context ctx, TypeRef item, Site site) { return {ctx, EventKind::pickup, (*item).key(), site}; }
NextEvent next_hit(Context ctx, Site site) { return {ctx, EventKind::ship_struck, {}, site}; }
NextEvent next_miss(Context ctx, Site site) { return {ctx, EventKind::ship_destroyed, {}, site}; }
NextEvent next_bomb(Context ctx, Site site) { return {ctx, EventKind::bomb, {}, site}; }
NextEvent next_capture(Context ctx, Site site) { return {ctx, EventKind::spell_captured, {}, site}; }

const Stock& stock(Context ctx, Site site) { return Game::of(ctx, site).state.stock; }

void add_score(Context ctx, std::int64_t points, Place pos, Site site) {
    if (points < 0) refuse(site, "the points to add", "0 or more", static_cast<double>(points));
    Game& game = Game::of(ctx, site);
    if (!game.has_ship()) return;
    points = std::min(points, Stock::max_score);
    if (pos)
        report(game.state, {EventKind::bonus, *pos, colors::gold, points});
    else
        add_points(game.state, points, ctx.player().pos());
}

void drop(Context ctx, const Drops& drops, Place pos, Site site) {
    validate(drops, site);
    const cmplx from = pos ? *pos : ctx.pos(site);
    if (!is_finite(from)) refuse(site, "the place of a drop", "finite", from.real() + from.imag());
    Game::of(ctx, site).items.drop(drops, from);
}

std::int64_t& counter(Context ctx, const std::string& name, Site site) {
    return Game::of(ctx, site).counters[static_cast<std::int64_t>(asset_key(name.c_str()))];
}

void show_gauge(Context ctx, const GameState::Gauge& gauge, Site site) {
    if (gauge.fill && std::isnan(*gauge.fill)) refuse(site, "a gauge's fill", "a number", *gauge.fill);
    std::vector<GameState::Gauge>& gauges = Game::of(ctx, site).state.gauges;
    const auto known = std::ranges::find(gauges, gauge.name, &GameState::Gauge::name);
    if (known == gauges.end() && gauges.size() == max_gauges)
        throw Fault(site, fmt::format("the HUD has room for {} gauges, and \"{}\" would be one more; what changes "
                                      "belongs in a gauge's text, not in its name",
                                      max_gauges, gauge.name));
    GameState::Gauge& shown = known != gauges.end() ? * known = gauge : gauges.emplace_back(gauge);
    if (shown.fill) shown.fill = std::clamp(*shown.fill, 0.0, 1.0);
}

}  // namespace argand::game
