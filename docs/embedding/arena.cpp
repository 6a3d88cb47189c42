#include "arena.hpp"

namespace arena {
namespace {

// The game draws by these names. A type's sprite only tells Argand how far off the field it can still be seen.
const BulletType spark = derive(bullets::ball, {.color = colors::orange, .name = "spark"});
const BulletType arrow = derive(bullets::rice, {.color = colors::lime, .damage = 3, .name = "arrow"});
const BulletType turret = derive(actors::carrier, {.color = colors::magenta, .name = "turret"});
const BulletType stone =
    derive(actors::block, {.hitbox = Hitbox::box(180, 40), .color = colors::grey, .name = "stone"});

bool is_awake(Context ctx) { return distance(ctx.pos(), ctx.player().pos()) < 600; }

Task fire_rings(Context ctx) {
    for (;; co_await frames(45))
        if (is_awake(ctx))
            for (cmplx dir : ring(28, ctx.aim()))
                ctx.fire({.type = spark, .move = move_linear(2.5 * dir), .lifetime = 400});
}

Task sweep_beams(Context ctx) {
    for (;; co_await frames(240))
        if (is_awake(ctx))
            for (cmplx dir : ring(3, ctx.aim()))
                ctx.beam({.dir = dir, .length = 700, .warning = 60, .live = 160, .turn = 0.3_deg});
}

Task build_walls(Context ctx) {
    const auto wall = [&](cmplx offset, cmplx along) {
        ctx.target({.type = stone, .pos = ctx.field_centre() + offset}, Stops::all).set_facing(along);
    };
    for (cmplx dir : ring(4)) wall(220 * dir, I * dir);
    for (cmplx dir : ring(8, cdir(22.5_deg))) wall({850 * dir.real(), 600 * dir.imag()}, dir);
    co_return;
}

}  // namespace

Game::Game()
    : world_(build_walls, {.field = field,
                           .player = field / 2,
                           .player_spec = {.speed = 4, .focused_speed = 2, .margin = 12, .hit_radius = 5}}) {
    const Context ctx = world_.context();
    for (auto [dir, index, t] : ring(8).numbered()) {
        // It stops the player's shots alone, so its own bullets and beams pass through it.
        const cmplx place = field / 2 + (index % 4 == 2 ? 560 : 460 + 300 * (index % 2)) * dir;
        turrets_.push_back(ctx.target({.type = turret, .pos = place}, Stops::shots));
        turrets_.back().spawn(index % 4 == 0 ? sweep_beams : fire_rings);
    }
}

void Game::step(Input buttons, cmplx aim) {
    if (buttons.fire && world_.frame() >= next_shot_) {
        world_.context().shoot(
            {.type = arrow, .pos = world_.player().pos, .move = move_linear(12 * aim), .lifetime = 60});
        next_shot_ = world_.frame() + 6;
    }
    if (buttons.bomb && frames_since_blast() >= blast_period) blast();
    world_.step(buttons);
    take_hits();

    for (const Target& each : turrets_)
        if (each.damage() >= turret_health) each.kill();
    std::erase_if(turrets_, [](const Target& each) { return !each.alive(); });
}

void Game::blast() {
    const Pool& bullets = world_.bullets();
    bullets.for_each([&](const Record& bullet, cmplx pos, cmplx /*vel*/) {
        if (distance(pos, world_.player().pos) < blast_radius) Body(world_, bullets.ref(bullet)).kill();
    });
    last_blast_ = world_.frame();
}

void Game::take_hits() {
    if (world_.hits_now() == 0 || shielded()) return;
    for (const Ref bullet : world_.bullets().touching()) Body(world_, bullet).kill();
    --lives_;
    shielded_until_ = world_.frame() + 120;
}

}  // namespace arena
