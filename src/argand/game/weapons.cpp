#include "argand/game/weapons.hpp"

#include "argand/game/ledger.hpp"
#include "argand/math/formation.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

constexpr int bolt_period = 4;
constexpr int burst_length = 8;  // One tap gives two volleys of bolts, and one of darts.
constexpr double bolt_speed = 16;
constexpr double dart_speed = 9;
constexpr cmplx up = -1 * I;

}  // namespace

void Weapons::work() {
    place_options();
    if (!state_->ship.on_field()) burst_ = 0;
    if (burst_ == 0 && world_->player().input.fire) burst_ = burst_length;
    if (burst_ == 0) return;
    if (burst_ == burst_length) fire_darts();
    if (burst_-- % bolt_period == 0) fire_bolts();
}

// They trail in an arc behind the ship, and draw close in front of it when it is focused.
void Weapons::place_options() {
    const PlayerState& player = world_->player();
    const int count = state_->ship.on_field() ? state_->stock.power / 100 : 0;
    const auto places = player.input.focus ? fan(count, 34_deg, 30 * up) : fan(count, 56_deg, -36 * up);
    for (int index = 0; Actor & option : options_) {
        if (index < count && !option.alive())
            option = world_->add(PoolKind::actors, {.type = gear::option, .keep = true}, player.pos);
        if (index < count)
            option.set_move(move_linear(0.4 * (player.pos + places[index] - option.pos())));
        else
            option.kill();
        ++index;
    }
}

void Weapons::fire_bolts() const {
    const PlayerState& player = world_->player();
    const bool strong = state_->stock.power >= 300;
    const auto fire = [&](cmplx offset, cmplx dir) {
        world_->add(PoolKind::shots, {.type = gear::bolt, .move = move_linear(bolt_speed * dir)},
                    player.pos + 10 * up + offset);
    };
    if (player.input.focus)
        for (const cmplx offset : strong ? line(4, -12, 12) : line(3, -8, 8)) fire(offset, up);
    else
        for (const cmplx dir : fan(strong ? 5 : 3, 6_deg, up)) fire(40 * dir.real(), dir);
    report(*state_, {GameEvent::Kind::shot, player.pos, gear::bolt->color});
}

void Weapons::fire_darts() const {
    const cmplx ship = world_->player().pos;
    for (const Actor& option : options_) {
        if (!option.alive()) continue;
        const cmplx vel = dart_speed * direction(ship - 60 * up, option.pos());
        const Actor prey = enemies_->nearest(option.pos());
        const Move move = prey.alive() ? move_homing(vel, prey, 12_deg) : move_linear(vel);
        world_->add(PoolKind::shots, {.type = gear::dart, .move = move, .lifetime = 90}, option.pos());
    }
}

}  // namespace argand::game
