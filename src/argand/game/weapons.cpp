#include "argand/game/weapons.hpp"

#include <algorithm>
#include <utility>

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
    if (!state_->ship.on_field() || state_->dialogue) burst_ = 0;
    if (burst_ == 0 && world_->player().input.fire) burst_ = burst_length;
    const bool firing = burst_ > 0;
    if (firing) --burst_, fire_volleys();
    run_tasks(firing);
}

void Weapons::place_options() {
    const PlayerState& player = world_->player();
    const Ship::Options& kind = ship_->options;
    const int count = state_->ship.on_field() ? std::min(state_->stock.power / 100, kind.max) : 0;
    for (int index = 0; Actor& option : options_) {
        if (index < count && !option.alive()) {
            const Shot shot{.type = kind.type, .pos = player.pos, .keep = true};
            option = add_idle_actor(world_->context(), shot, {});
            set_players(option, true);
            start_body(option, shot, {});
        }
        if (index < count && option.alive())
            option.set_move(
                move_linear(0.4 * (player.pos + kind.place(index, count, player.input.focus) - option.pos())));
        else
            option.kill();
        ++index;
    }
}

void Weapons::fire_volleys() {
    if (take_turn(ship_->options.fire, options_ready_, world_->frame()))
        for (const Actor& option : options_)
            if (option.alive()) ship_->options.fire.volley(muzzle_at(option.pos()));
    if (!take_turn(ship_->fire, gun_ready_, world_->frame())) return;
    ship_->fire.volley(muzzle_at(world_->player().pos));
    report(*state_, {GameEvent::Kind::shot, world_->player().pos, colors::cyan});
}

void Weapons::run_tasks(bool firing) {
    const auto gun = ship_->fire.task, options_gun = ship_->options.fire.task;
    if (gun != nullptr) firing ? keep_running(gun_task_, emitter_->actor(), gun) : stop(gun_task_);
    if (options_gun != nullptr)
        for (std::size_t i = 0; i < options_.size(); ++i)
            firing ? keep_running(option_tasks_[i], options_[i], options_gun) : stop(option_tasks_[i]);
    if (ship_->fire.volley == nullptr) sound_task_shots(firing);
}

void Weapons::keep_running(GunTask& run, const Actor& emitter, Task (*task)(Context)) const {
    if (run.handle.alive() || !emitter.alive() || world_->frame() < run.ready) return;
    run.shots_before = world_->shots().born();
    run.handle = emitter.spawn(task);
}

// The next run waits out the pause that this one is in, or else tapping would fire faster than holding does.
void Weapons::stop(GunTask& run) const {
    if (!run.handle.alive()) return;
    if (world_->shots().born() > run.shots_before) run.ready = wake_frame(run.handle);
    run.handle.cancel();
}

void Weapons::sound_task_shots(bool firing) {
    const std::uint64_t shots = world_->shots().born();
    if (std::exchange(shots_sounded_, shots) == shots || !firing || world_->frame() < gun_ready_) return;
    gun_ready_ = world_->frame() + ship_->fire.period;
    report(*state_, {GameEvent::Kind::shot, world_->player().pos, colors::cyan});
}

Muzzle Weapons::muzzle_at(cmplx pos) const {
    return {world_->context(), pos, state_->stock.power, world_->player().input.focus};
}

}  // namespace argand::game
