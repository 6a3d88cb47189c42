#include "argand/game/combat.hpp"

#include <algorithm>

#include "argand/game/game.hpp"

namespace argand::game {
namespace {

constexpr int retarget_period = 6;
constexpr int max_homing = 180;  // Or a shot that turns too slowly would circle its enemy for ever.

Task home_in(Context ctx, Body shot, double turn, Site site) {
    for (int age = 0; age < max_homing; age += retarget_period) {
        const Actor target = nearest_enemy(ctx, shot.pos(), site);
        if (target.alive())
            shot.set_move(move_homing(shot.vel(), target, turn, site), site);
        else
            shot.detach();
        co_await frames(retarget_period, site);
    }
    shot.detach();
}

Body shoot_as(Context ctx, Shot shot, const ShotEffect& effect, Site site) {
    if (!effect.damage && !effect.pierces) return ctx.shoot(shot, site);
    if (effect.damage.value_or(0) < 0) refuse(site, "a shot's damage", "0 or more", effect.damage.value_or(0));
    const BulletType type = derive(*shot.type, {.damage = effect.damage, .pierces = effect.pierces});
    shot.type = type;
    return ctx.shoot(shot, site);
}

void check_damage(int damage, Site site) {
    if (damage < 0) refuse(site, "damage", "0 or more", damage);
}

void end_lasers_within(Context ctx, cmplx centre, double radius, Site site) {
    const auto lasers = ctx.world().lasers().all();
    std::vector<Laser> ended;
    for (const Laser laser : ctx.lasers().within(centre, radius, site))
        if (std::ranges::lower_bound(lasers, laser.id(), {}, &LaserState::id)->clearable) ended.push_back(laser);
    for (const Laser& laser : ended) laser.kill();
}

}  // namespace

Body shoot(Context ctx, const Shot& shot, const ShotEffect& effect, Site site) {
    const Body body = shoot_as(ctx, shot, effect, site);
    if (effect.homing && body.alive()) body.spawn(home_in, *effect.homing, site);
    return body;
}

void blast(Context ctx, cmplx centre, double radius, int damage, Site site) {
    check_damage(damage, site);
    Game& game = Game::of(ctx, site);
    const Selection bullets = ctx.within(centre, radius, site).clearable();
    game.has_ship() ? game.items.cancel(bullets) : bullets.kill();
    end_lasers_within(ctx, centre, radius, site);
    for (const Actor& enemy : game.enemies.on_field()) {
        const BulletType& type = type_of(enemy);
        const double size = type->hitbox.reach() * type->scale * enemy.scale();
        if (distance(enemy.pos(), centre) < radius + size) game.enemies.wound(enemy, damage);
    }
}

std::vector<Actor> enemies(Context ctx, Site site) { return Game::of(ctx, site).enemies.on_field(); }

void hurt(Context ctx, const Actor& enemy, int damage, Site site) {
    check_damage(damage, site);
    Game::of(ctx, site).enemies.wound(enemy, damage);
}

void cast(Context ctx, Duration duration) {
    if (duration.count < 1) refuse(duration.site, "a cast's duration", "at least 1 frame", duration.count);
    Game::of(ctx, duration.site).show_casting(ctx.emitter(), duration.count);
}

}  // namespace argand::game
