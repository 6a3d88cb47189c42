#include <argand/testing.hpp>

#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

constexpr cmplx middle{240, 280};

const BulletType* const all_bullets[] = {
    &bullets::pellet, &bullets::ball,     &bullets::orb,   &bullets::bubble, &bullets::ring,      &bullets::rice,
    &bullets::needle, &bullets::kunai,    &bullets::shard, &bullets::scale,  &bullets::card,      &bullets::star,
    &bullets::heart,  &bullets::big_star, &bullets::petal, &bullets::flame,  &bullets::butterfly,
};

Stage firing(const Shot& shot, int frames = 10) {
    return Stage([&](Context ctx) { ctx.fire(shot); }, frames);
}

// On an orb, 10 units from its centre is its coloured body.
bool shows_body(const Image& image, cmplx at, Color color) {
    const Rgba seen = pixel(image, at);
    return std::abs(seen.r - color.r) < 90 && std::abs(seen.g - color.g) < 90 && std::abs(seen.b - color.b) < 90;
}

}  // namespace

TEST_CASE("a bullet is drawn where it is, at any scale") {
    const double scale = GENERATE(0.5, 1.0, 1.5, 2.0);
    Rng rng(7);
    for (int i = 0; i < 3; ++i) {
        const cmplx pos = rng.in_box({20, 20}, {460, 540});
        CHECK(distance(blot_of(picture(firing({.pos = pos}), {.scale = scale})).centre, pos * scale) < 0.1);
    }
}

TEST_CASE("the field is centred in a window of odd size, and nothing spills out of it") {
    const Stage stage([](Context ctx) { ctx.fire({.type = bullets::bubble, .pos = middle, .scale = 10}); });
    render::Scene scene;
    scene.fill(stage.world, stage.effects, {.visible = false});
    render::Renderer& drawer = renderer();
    render::Surface surface({501, 333});
    const render::View view = render::fit_field(surface.area());
    drawer.draw(surface, view, {BackdropName()}, scene);
    const Image image = surface.read();
    CHECK(distance(blot_of(image).centre, {250.5, 166.5}) < 0.6);
    CHECK(view.area.height == 333);
    CHECK(brightness(pixel(image, {view.area.x, 166})) > 0);
    CHECK(brightness(pixel(image, {view.area.x - 1, 166})) == 0);
    CHECK(brightness(pixel(image, {view.area.x + view.area.width, 166})) == 0);
}

TEST_CASE("zooming holds the point under the cursor still") {
    const render::View view = render::fit_field({10, 20, 700, 500});
    const render::View close = render::zoomed(view, {123, 456}, 3);
    CHECK(close.scale == 3 * view.scale);
    CHECK(distance(close.to_pixels(view.to_field({123, 456})), {123, 456}) < 1e-9);
}

TEST_CASE("a sprite points the way that it flies") {
    const cmplx dir = cdir(degrees(GENERATE(0, 30, 90, 200, 315)));
    const Blot needle = blot_of(picture(firing({.type = bullets::needle, .pos = middle, .move = move_linear(dir)})));
    CHECK(distance(needle.axis, dir * dir) < 0.03);

    // A flame's bright head leads its thin tail.
    const Blot flame = blot_of(picture(firing({.type = bullets::flame, .pos = middle, .move = move_linear(dir)})));
    CHECK(dot(flame.centre - (middle + 10 * dir), dir) > 1);
}

TEST_CASE("a sprite keeps its heading at rest, and follows a spin") {
    Stage stopped([](Context ctx) {
        ctx.fire({.type = bullets::needle, .pos = middle, .move = move_linear(cdir(30_deg))}).freeze();
    });
    CHECK(distance(blot_of(picture(stopped)).axis, cdir(60_deg)) < 0.03);

    const BulletType twirler = derive(bullets::needle, {.spin = 2_deg, .upright = true});
    CHECK(distance(blot_of(picture(firing({.type = twirler}))).axis, cdir(40_deg)) < 0.03);
    CHECK(distance(blot_of(picture(firing({.type = twirler, .spin = -3_deg}))).axis, cdir(-60_deg)) < 0.03);
}

TEST_CASE("a bullet has a white core, a body of its colour and a dark rim") {
    const Color color = GENERATE(red, green, blue);
    const Image image =
        picture(firing({.type = bullets::orb, .pos = middle, .color = color}), {.scale = 2, .ground = white});
    CHECK(pixel(image, 2 * middle) == Rgba(white));
    CHECK(shows_body(image, 2 * (middle + 10.5), color));
    CHECK(brightness(pixel(image, 2 * (middle + 15) - 0.1)) < 50);
}

TEST_CASE("every bullet stands out on black, on white and on its own colour, and covers its hitbox") {
    for (const BulletType* type : all_bullets) {
        INFO(type->name());
        const Stage stage = firing({.type = *type, .pos = 60 + 60 * I, .color = red, .scale = 1.5});
        const Image on_black = picture(stage), on_white = picture(stage, {.ground = white});
        int darkest = 255, brightest = 0, uncovered = 0;
        stage.world.bullets().for_each([&](const Record& bullet, cmplx pos, cmplx) {
            const Pose pose{pos, stage.world.bullets().facing(bullet)};
            const Sweep shape{stage.world.bullets().hitbox(bullet), pose, pose};
            for (int y = 0; y < 120; ++y)
                for (int x = 0; x < 120; ++x) {
                    darkest = std::min<int>(darkest, on_white.at(x, y).r);
                    brightest = std::max<int>(brightest, on_black.at(x, y).g);
                    const cmplx point(x + 0.5, y + 0.5);
                    if (on_white.at(x, y).g == 255 && on_black.at(x, y).g == 0)
                        uncovered += gap(shape, point, point) < 0;
                }
        });
        CHECK(darkest < 110);
        CHECK(brightest > 230);
        CHECK(uncovered == 0);
    }
}

TEST_CASE("the younger bullet is on top, unless the older has a higher layer") {
    const int layer = GENERATE(0, 1);
    const Stage stage([&](Context ctx) {
        ctx.fire({.type = bullets::orb, .pos = middle - 10.5, .color = red, .layer = layer});
        ctx.fire({.type = bullets::orb, .pos = middle + 10.5, .color = blue, .layer = 0});
    });
    CHECK(shows_body(picture(stage), middle, layer == 1 ? red : blue));
}

TEST_CASE("survivors keep their order when neighbours die or change their motion") {
    std::vector<Bullet> pile, others;
    Stage stage([&](Context ctx) {
        Rng rng(3);
        for (int i = 0; i < 300; ++i) {
            pile.push_back(ctx.fire({.pos = middle + rng.in_disc(60), .color = hsv(i)}));
            for (int j = 0; j < 2; ++j) others.push_back(ctx.fire({.pos = cmplx(-100, 0), .keep = true}));
        }
    });
    stage.effects.level = render::EffectLevel::none;
    const Image before = picture(stage);
    for (const Bullet& other : others) other.kill();
    for (std::size_t i = 0; i < pile.size(); i += 3) pile[i].set_move(move_towards(pile[i].pos(), 0.5));
    stage.run(20);
    CHECK((picture(stage).pixels == before.pixels));
}

TEST_CASE("an additive bullet only ever brightens") {
    const Image image = picture(firing({.color = red, .blend = Blend::additive}), {.ground = rgb(0x404040)});
    CHECK(std::ranges::all_of(image.pixels, [](Rgba seen) { return seen.b >= 0x40; }));
    CHECK(pixel(image, {240, 140}) == Rgba(white));
}

TEST_CASE("between steps a bullet is drawn along its next step, and a teleport leaves no smear") {
    Bullet bullet;
    Stage stage([&](Context ctx) { bullet = ctx.fire({.pos = cmplx(100, 100), .move = move_linear(8)}); });
    CHECK(distance(blot_of(picture(stage, {.lead = 0.25})).centre, {182, 100}) < 0.1);
    bullet.set_pos({400, 400});
    CHECK(distance(blot_of(picture(stage, {.lead = 0.5})).centre, {404, 400}) < 0.1);
}

TEST_CASE("a bullet is visible from birth, settles to its size, and fades away after its removal") {
    Stage stage = firing({.pos = middle, .lifetime = 30}, 0);
    const Image born = picture(stage);
    stage.run(29);
    const Image grown = picture(stage);
    CHECK(brightness(pixel(born, middle)) > 160);
    CHECK(blot_of(born).mass > 1.3 * blot_of(grown).mass);

    stage.run(5);
    CHECK(blot_of(picture(stage)).mass > 0.2 * blot_of(grown).mass);
    CHECK(blot_of(picture(stage, {.ground = white})).mass == 480 * 560);  // It has no rim: it cannot be mistaken.
    stage.run(render::Effects::memory);
    CHECK(blot_of(picture(stage)).mass == 0);
}

TEST_CASE("a delayed bullet first shows as a flash with no rim") {
    Stage stage = firing({.pos = middle, .delay = 20});
    CHECK(brightness(pixel(picture(stage), middle)) > 128);
    CHECK(blot_of(picture(stage, {.ground = white})).mass == 480 * 560);
    stage.run(10);
    CHECK(blot_of(picture(stage, {.ground = white})).mass < 480 * 560 - 20);
}

TEST_CASE("what can kill is over explosions, items, enemies and the ship, and under the hitbox") {
    const cmplx player = Setup().player;
    const auto with_bullet = [&](Context ctx) {
        ctx.fire({.type = bullets::orb, .pos = player + 10.5, .color = green, .layer = -100});
    };
    const Stage bare(with_bullet, 8),
        crowded(
            [&](Context ctx) {
                with_bullet(ctx);
                ctx.actor({.type = actors::boss_a, .pos = player, .layer = 100});
                ctx.world().add(PoolKind::items, {.type = gear::item_power, .layer = 100}, player + 12);
                ctx.world().add(PoolKind::shots, {.type = gear::bolt, .layer = 100}, player + 12);
                ctx.sound(Sound::explosion, player);
            },
            8);
    const Image alone = picture(bare), among = picture(crowded, {.ship = {}});
    for (const double x : {7, 12, 17, 21}) CHECK(pixel(among, player + x) == pixel(alone, player + x));
    CHECK(shows_body(alone, player, green));
    CHECK(brightness(pixel(among, player)) > 240);
}

TEST_CASE("focusing opens a ring round the ship") {
    Stage stage([](Context) {});
    const cmplx on_ring = Setup().player - 23 * I;
    CHECK(brightness(pixel(picture(stage, {.scale = 2, .ship = {}}), 2 * on_ring)) == 0);
    stage.run(10, {.focus = true});
    CHECK(brightness(pixel(picture(stage, {.scale = 2, .ship = {}}), 2 * on_ring)) > 20);
}
