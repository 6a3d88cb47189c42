// The enemies of the Extra stage, and how they are sent along a curve.
#pragma once

#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;

const BulletType kite = derive(actors::drone, {.sprite = Sprite{SpriteName("demo/kite"), {32, 28}}, .upright = false});
const BulletType zero = derive(actors::drone, {.sprite = Sprite{SpriteName("demo/zero"), {30, 30}}});
const BulletType pole = derive(actors::carrier, {.sprite = Sprite{SpriteName("demo/pole"), {64, 64}}});

// An enemy that is at `path(t)` of the default field after `t` frames, and is gone after `duration`.
template <class Path>
Actor fly(Context ctx, Enemy kind, int duration, Path path) {
    const auto fitted = [=, field = ctx.field_size()](double t) { return fit_to_field(field, path(t)); };
    kind.pos = fitted(0);
    kind.move = move_path(fitted);
    kind.steps = {then::wait(duration), then::vanish()};
    return enemy(ctx, kind);
}

// Add this to a place to come down to it from above the field, stay, and be gone again after `duration`.
inline cmplx visit(double t, int duration) {
    return -320 * I * (1 - ease_out(t / 70) + ease_in(1 + (t - duration) / 70));
}
