// Fireflies fill your lantern. When it is full it flares, and burns the bullets around you into points. Each flare is
// worth more than the last, until you lose a life.
#include "lantern.hpp"

#include "cast.hpp"
#include "shots.hpp"

namespace {

constexpr int capacity = 20;
constexpr int grazes_to_a_firefly = 5;
constexpr int flare_points = 100'000;

// Counters start at 0, and are carried from stage to stage.
void show_lantern(Context ctx) {
    show_gauge(ctx, {.name = "Lantern",
                     .fill = static_cast<double>(counter(ctx, "lantern")) / capacity,
                     .text = "×" + std::to_string(counter(ctx, "flares") + 1),
                     .color = rgb(0xdcff7a)});
}

void flare(Context ctx) {
    counter(ctx, "lantern") = 0;
    add_score(ctx, ++counter(ctx, "flares") * flare_points, ctx.pos());
    blast(ctx, ctx.pos(), 170, 60);
    for (cmplx dir : ring(capacity))
        ctx.actor({.type = firefly,
                   .move = move_dampen(12 * dir, 0.93),
                   .steps = {then::wait(20), then::fade(0, 20), then::vanish()}});
    ctx.sound(sound("sound/flare.ogg"));
}

Task gather(Context ctx) {
    for (;; show_lantern(ctx)) {
        co_await next_pickup(ctx, firefly);
        ctx.sound(sound("sound/firefly.wav"));
        ++counter(ctx, "fireflies");
        if (++counter(ctx, "lantern") == capacity) flare(ctx);
    }
}

// Daring pays: grazing shakes fireflies loose above the ship.
Task shake_loose(Context ctx) {
    for (;;) {
        for (int graze = 0; graze < grazes_to_a_firefly; ++graze) co_await next_graze(ctx);
        drop(ctx, {.own = {firefly, 1}}, ctx.pos() - 40i);
    }
}

Task spill(Context ctx) {
    for (;; show_lantern(ctx)) {
        co_await next_miss(ctx);
        counter(ctx, "lantern") = 0;
        counter(ctx, "flares") = 0;
    }
}

// A lantern puffs out three rings, and floats away.
Task haunt(Context ctx, Actor self) {
    for (int puff = 0; puff < 3; ++puff) {
        co_await frames(65);
        for (cmplx vel : ring(ctx.by_difficulty(8, 14, 22, 30), 1.5 * ctx.rng().dir()))
            ctx.fire({.type = red_bead, .move = move_asymptotic_simple(vel, 3)});
        ctx.sound(bell);
    }
    self.set_move(move_accelerated(0, -0.02i));
}

}  // namespace

// There are also next_kill, next_hit, next_bomb and next_capture to build on.
Task carry_lantern(Context ctx) {
    show_lantern(ctx);
    ctx.spawn(gather);
    ctx.spawn(shake_loose);
    co_await spill(ctx);
}

void haunted_lantern(Context ctx, cmplx place) {
    enemy(ctx, {.type = actors::moth,
                .pos = {place.real(), -20},
                .move = move_towards(place, 0.04),
                .health = 90,
                .drops = {.power = 3, .own = {firefly, 6}},
                .task = haunt,
                .sprite = critters["lantern"]});
}
