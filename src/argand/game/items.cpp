#include "argand/game/items.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/math/functions.hpp"
#include "argand/world/actor_control.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

constexpr int max_sparks = 2000;
constexpr double attraction_speed = 10;

Move falling(cmplx toss) { return move_asymptotic(toss, 2.2i, 0.975); }

std::int64_t share_of(std::int64_t value, double share) {
    const int unit = score_unit(value);
    return static_cast<std::int64_t>(static_cast<double>(value) * share / unit) * unit;
}

}  // namespace

// Successive items lie a golden angle apart, so that any number of them spread evenly.
void Items::drop(const Drops& drops, cmplx from) const {
    constexpr cmplx inset(16, 16);
    const cmplx field = world_->setup().field;
    int index = 0;
    const auto toss = [&](const BulletType& type, int count) {
        for (int i = 0; i < count; ++i, ++index) {
            const cmplx pos = from + 13 * math::sqrt(1.0 * index) * cdir(index * 137.5_deg);
            world_->add(PoolKind::items, {.type = type, .move = falling(-2i)}, clamp(pos, inset, field - inset));
        }
    };
    toss(gear::item_life, drops.lives);
    toss(gear::item_bomb, drops.bombs);
    toss(gear::item_power, drops.power);
    toss(gear::item_point, drops.points);
    if (drops.own.count > 0) toss(derive(*drops.own.type, {.upright = true}), drops.own.count);
}

void Items::cancel(const Selection& bullets) const {
    const Shot spark{.type = gear::item_spark, .move = move_chase(Player(*world_), attraction_speed), .delay = 16};
    for (int sparks = 0; const Bullet bullet : bullets.in_box(0, world_->setup().field)) {
        if (++sparks > max_sparks) break;
        world_->add(PoolKind::items, spark, bullet.pos());
    }
    bullets.kill();
}

void Items::attract_all() {
    const std::uint64_t born = world_->pool(PoolKind::items).born();
    if (attracted_ == born) return;
    for (const Body item : Selection(*world_, PoolKind::items))
        if (item.id() >= attracted_) item.set_move(move_chase(Player(*world_), attraction_speed));
    attracted_ = born;
}

void Items::release() {
    const Selection items(*world_, PoolKind::items);
    items.of(gear::item_spark).kill();
    for (const Body item : items)
        if (item.id() < attracted_) item.set_move(falling(0));
    attracted_ = 0;
}

void Items::collect() {
    if (world_->player().pos.imag() < state_->collection_line || state_->bomb) attract_all();
    for (const Ref ref : world_->pool(PoolKind::items).touching())
        if (const Body item(*world_, ref); item.alive()) take(item), item.kill();
}

void Items::take(const Body& item) const {
    Stock& stock = state_->stock;
    std::int64_t points = 0;
    if (item.is(gear::item_spark)) {
        points = state_->scoring.spark;
    } else if (item.is(gear::item_point)) {
        points = value_of_point_item(item);
        ++stock.point_items;
    } else if (item.is(gear::item_life)) {
        add_life(*state_, item.pos());
    } else if (item.is(gear::item_bomb)) {
        stock.bombs = std::min(stock.bombs + 1, Stock::max_bombs);
        report(*state_, {GameEvent::Kind::extra_bomb, item.pos(), item.color()});
    } else if (item.is(gear::item_power)) {
        if (stock.power < Stock::max_power)
            add_power(item.pos());
        else
            points = state_->scoring.spare_power_item;
    }
    report(*state_, {GameEvent::Kind::pickup, item.pos(), item.color(), points, &type_of(item)});
}

void Items::add_power(cmplx pos) const {
    int& power = state_->stock.power;
    const int before = std::exchange(power, std::min(power + state_->scoring.power_item, Stock::max_power));
    if (power / 100 > before / 100) report(*state_, {GameEvent::Kind::power_up, pos, colors::red});
}

// Full value at the collection line, falling evenly to half at the bottom.
std::int64_t Items::value_of_point_item(const Body& item) const {
    const double line = state_->collection_line;
    const double depth = clamp((item.pos().imag() - line) / (world_->setup().field.imag() - line), 0, 1);
    const double share = item.id() < attracted_ ? 1 : 1 - depth / 2;
    return share_of(state_->point_value(), share);
}

}  // namespace argand::game
