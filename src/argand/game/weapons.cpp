#include "argand/game/weapons.hpp"

#include <algorithm>

#include "argand/game/state_changes.hpp"
#include "argand/world/world.hpp"

namespace argand::game {
namespace {

constexpr int burst_length = 8;  // A tap on the fire button counts as holding it for so many frames.

/// Whether the gun fires on this frame. If so, it is next ready a period later.
bool take_turn(const Ship::Gun& gun, int& ready, int frame) {
    if (gun.volley == nullptr || frame < ready) return false;
    ready = frame + gun.period;
    return true;
}

}  // namespace

Body Muzzle::shoot(const Shot& shot, Site site) const { return ctx.world().add(PoolKind::shots, shot, pos, site); }

void Weapons::update() {
    place_options();
    if (!state_->ship.on_field()) burst_ = 0;
    if (burst_ == 0 && world_->player().input.fire) burst_ = burst_length;
    if (burst_ > 0) --burst_, fire();
}

bool Weapons::is_option(const Actor& actor) const { return std::ranges::find(options_, actor) != options_.end(); }

void Weapons::place_options() {
    const PlayerState& player = world_->player();
    const Ship::Options& kind = ship_->options;
    const int count = state_->ship.on_field() ? std::min(state_->stock.power / 100, kind.max) : 0;
    for (int index = 0; Actor& option : options_) {
        if (index < count && !option.alive())
            option = world_->add(PoolKind::actors, {.type = kind.type, .keep = true}, player.pos);
        if (index < count && option.alive())
            option.set_move(
                move_linear(0.4 * (player.pos + kind.place(index, count, player.input.focus) - option.pos())));
        else
            option.kill();
        ++index;
    }
}

void Weapons::fire() {
    if (take_turn(ship_->options.fire, options_ready_, world_->frame()))
        for (const Actor& option : options_)
            if (option.alive()) ship_->options.fire.volley(muzzle_at(option.pos()));
    if (!take_turn(ship_->fire, gun_ready_, world_->frame())) return;
    ship_->fire.volley(muzzle_at(world_->player().pos));
    report(*state_, {GameEvent::Kind::shot, world_->player().pos, colors::cyan});
}

Muzzle Weapons::muzzle_at(cmplx pos) const {
    return {world_->context(), pos, state_->stock.power, world_->player().input.focus};
}

}  // namespace argand::game
