// The six runs of waves before the boss: which of them comes when, and from which side.
#pragma once

#include "flights.hpp"
#include "formations.hpp"

inline Task conjugate_pairs(Context ctx) {
    for (double side : {1, -1, 1}) {
        ctx.spawn(braid, side, 120 + 30 * side);
        co_await frames(130);
    }
    wheel(ctx, {240, 140}, 10, 1);
    co_await frames(150);
    ctx.spawn(braid, -1.0, 80.0);
    co_await frames(170);
    for (double side : {-1, 1}) {
        wheel(ctx, {240 + 120 * side, 150}, 7, side);
        co_await frames(120);
        ctx.spawn(braid, side, 80.0);
        co_await frames(170);
    }
    wheel(ctx, {240, 130}, 8, -1);
    co_await frames(110);
    for (double side : {-1, 1}) ctx.spawn(braid, side, 130 + 50 * side);
    co_await frames(340);
}

inline Task harmonic_series(Context ctx) {
    pendulums(ctx, 1);
    co_await frames(400);
    for (double side : {1, -1, 1}) {
        ctx.spawn(vortex, side);
        co_await frames(140);
    }
    pendulums(ctx, -1);
    co_await frames(230);
    ctx.spawn(vortex, -1.0);
    co_await frames(240);
    wheel(ctx, {240, 120}, 7, -1);
    co_await frames(120);
    for (double side : {-1, 1}) ctx.spawn(vortex, side);
    co_await frames(320);
}

inline Task poles_and_zeros(Context ctx) {
    escorted_pole(ctx, {240, 130}, 5);
    co_await frames(160);
    for (double side : {-1, 1}) {
        great_zero(ctx, 240 + 130 * side);
        co_await frames(110);
        ctx.spawn(braid, side, 90.0);
        co_await frames(145);
    }
    escorted_pole(ctx, {120, 120}, 3);
    co_await frames(200);
    escorted_pole(ctx, {360, 120}, 4, {.power = 6, .points = 10, .bombs = 1});
    co_await frames(200);
    ctx.spawn(braid, 1.0, 80.0);
    co_await frames(220);
    for (double x : {240, 130, 350}) {
        great_zero(ctx, x);
        co_await frames(80);
    }
    co_await frames(240);
}

inline Task residues(Context ctx) {
    for (double side : {-1, 1}) {
        great_zero(ctx, 240 + 120 * side);
        co_await frames(90);
        ctx.spawn(vortex, -side);
        co_await frames(200);
    }
    ctx.spawn(lemniscate);
    co_await frames(420);
    for (double middle : {120, 360, 240}) {
        ctx.spawn(chord, middle);
        co_await frames(70);
    }
    pendulums(ctx, -1);
    co_await frames(260);
    for (double side : {1, -1}) {
        escorted_pole(ctx, {240 + 110 * side, 120}, 3);
        co_await frames(120);
        ctx.spawn(braid, -side, 90.0);
        co_await frames(110);
    }
    co_await frames(240);
}

inline Task asymptotes(Context ctx) {
    for (Color color : {colors::sky, colors::pink, colors::teal}) {
        ctx.spawn(hyperbolas, color);
        co_await frames(130);
    }
    for (double side : {-1, 1}) wheel(ctx, {240 + 140 * side, 110}, 5, side);
    for (double middle : {110, 370, 240, 90, 390, 240}) {
        ctx.spawn(chord, middle);
        co_await frames(60);
    }
    for (double side : {-1, 1}) {
        ctx.spawn(hyperbolas, side > 0 ? colors::gold : colors::violet);
        co_await frames(110);
        for (double middle : {110, 370}) ctx.spawn(chord, middle + 25 * side);
        co_await frames(110);
    }
    pendulums(ctx, 1);
    for (double middle : {240, 100, 380}) {
        co_await frames(80);
        ctx.spawn(chord, middle);
    }
    co_await frames(330);
}

inline Task divergence(Context ctx) {
    ctx.spawn(lemniscate);
    co_await frames(560);
    for (double side : {-1, 1}) wheel(ctx, {240 + 130 * side, 130}, 5, side);
    co_await frames(200);
    great_zero(ctx, 240);
    co_await frames(200);
    ctx.spawn(hyperbolas, colors::teal);
    co_await frames(140);
    for (double side : {-1, 1}) ctx.spawn(vortex, side);
    co_await frames(220);
    escorted_pole(ctx, {240, 140}, 8, {.power = 8, .points = 16, .lives = 1});
    for (double side : {-1, 1}) {
        co_await frames(100);
        ctx.spawn(braid, side, 70.0);
    }
    co_await frames(380);
}
