// Buds float down the stream, and any that comes near the player opens into a water lily and sheds its petals.

#include <argand/pattern.hpp>
using namespace argand;

Task stream(Context ctx, Group buds) {
    const double width = ctx.field_size().real();
    const int abreast = 1 + static_cast<int>(width / 130);
    for (cmplx shift = 30;; shift = -shift) {
        for (cmplx place : line(abreast, 60, width - 60) + shift)
            ctx.fire({.type = bullets::orb,
                      .pos = place - 20.0i,
                      .move = move_linear(1.2i),
                      .color = colors::green,
                      .group = buds});
        co_await frames(90);
    }
}

void bloom(Context ctx, int petals) {
    ctx.sound(Sound::chime);
    for (auto [speed, whorl, t] : speeds(3, 0.7, 1.9).numbered())
        for (cmplx velocity : ring(petals, speed * cdir(180_deg * whorl / petals)))
            ctx.fire({.type = bullets::petal,
                      .move = move_dampen(velocity, 0.95),
                      .color = mix(colors::gold, colors::magenta, t),
                      .steps = {then::wait(80), then::speed(2.6, 60)}});
}

Task lilies(Context ctx) {
    const double reach = ctx.param("reach", 170.0, 60.0, 300.0);
    const int petals = ctx.param("petals", ctx.by_difficulty(5, 7, 9, 11), 3, 24);
    const Group buds = ctx.group("buds");
    ctx.spawn(stream, buds);
    for (;;) {
        for (Bullet bud : buds.within(ctx.player().pos(), reach)) {
            bloom(ctx.from(bud), petals);
            bud.kill();
        }
        co_await frames(1);
    }
}

ARGAND_PATTERN(lilies);
