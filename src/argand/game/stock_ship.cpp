// The stock ship's weapons, written as an author's are.

#include "argand/game/stage.hpp"
#include "argand/math/formation.hpp"

namespace argand::game {
namespace {

constexpr double bolt_speed = 16;
constexpr double dart_speed = 9;
constexpr cmplx up = -1 * I;

}  // namespace

void Ship::bolts(const Muzzle& muzzle) {
    const bool strong = muzzle.power >= 300;
    const auto shoot = [&](cmplx offset, cmplx dir) {
        muzzle.shoot({.type = gear::bolt, .pos = muzzle.pos + 10 * up + offset, .move = move_linear(bolt_speed * dir)});
    };
    if (muzzle.focused)
        for (const cmplx offset : strong ? line(4, -12, 12) : line(3, -8, 8)) shoot(offset, up);
    else
        for (const cmplx dir : fan(strong ? 5 : 3, 6_deg, up)) shoot(40 * dir.real(), dir);
}

void Ship::darts(const Muzzle& muzzle) {
    const cmplx vel = dart_speed * direction(muzzle.ctx.player().pos() - 60 * up, muzzle.pos);
    const Actor target = nearest_enemy(muzzle.ctx, muzzle.pos);
    const Move move = target.alive() ? move_homing(vel, target, 12_deg) : move_linear(vel);
    muzzle.shoot({.type = gear::dart, .move = move, .lifetime = 90});
}

cmplx Ship::arc(int index, int count, bool focused) {
    return (focused ? fan(count, 34_deg, 30 * up) : fan(count, 56_deg, -36 * up))[index];
}

}  // namespace argand::game
