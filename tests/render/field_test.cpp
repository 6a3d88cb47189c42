#include <argand/testing.hpp>

#include "argand/render/lights.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("a bullet and its light are drawn where it is, on a field of any shape") {
    const auto [field, scale] = GENERATE(table<cmplx, double>({{{384, 448}, 1}, {{1280, 720}, 0.5}, {{64, 2000}, 1}}));
    const cmplx pos(0.5 * field.real(), 0.85 * field.imag());
    const Stage stage([&](Context ctx) { ctx.fire({.pos = pos, .color = red}); }, 10, {.field = field});
    CHECK(distance(blot_of(picture(stage, {.scale = scale})).centre, pos * scale) < 0.1);

    const Image lit = picture(stage, {.scale = scale, .backdrop = {}});
    const Image unlit = picture(stage, {.scale = scale, .backdrop = {.glow = false}});
    const cmplx near = (pos + 13) * scale, far = (pos - 200 * I) * scale;
    CHECK(pixel(lit, near).r > pixel(unlit, near).r + 2);
    CHECK(pixel(lit, far) == pixel(unlit, far));
}

TEST_CASE("the light's picture stays small on any field") {
    const cmplx field = GENERATE(cmplx(64, 64), cmplx(16384, 64), cmplx(64, 16384), cmplx(16384, 16384));
    const Stage stage([&](Context ctx) { ctx.fire({.pos = field, .color = white}); }, 0, {.field = field});
    render::Scene scene;
    scene.fill(stage.world, stage.effects);
    const Image light = render::cast_light(scene.threats, field);
    CHECK(light.pixels.size() <= 100 * 100);
    CHECK(light.pixels.front() == Rgba(0, 0, 0));
}

TEST_CASE("between steps the ship moves at its own speed, and stops at its own field's edge") {
    const Setup setup{.field = {1280, 720}, .player = {1270, 650}, .player_spec = {.speed = 9, .margin = 6}};
    const Stage stage([](Context) {}, 0, setup);
    render::Scene scene;
    scene.fill(stage.world, stage.effects);
    scene = render::scene_from_bytes(to_bytes(scene));
    scene.steer_ship({.left = true});
    CHECK(scene.hitbox.all()[0].vel.x == -9);
    scene.steer_ship({.right = true});
    CHECK(scene.hitbox.all()[0].vel.x == 4);
}

TEST_CASE("between steps the ship moves by a push too, and at its scaled speed") {
    const Stage stage([](Context ctx) { ctx.player().push(3), ctx.player().set_speed_scale(0.5); }, 0);
    render::Scene scene;
    scene.fill(stage.world, stage.effects);
    scene.steer_ship({.right = true});
    CHECK(scene.hitbox.all()[0].vel.x == 5.5);
}

TEST_CASE("the ship leans fully at its own full speed") {
    Stage stage([](Context) {}, 0, {.player_spec = {.speed = 1, .focused_speed = 0.5}});
    stage.run(20, {.right = true});
    CHECK(stage.effects.lean() == 1);
    stage.run(20, {.left = true, .focus = true});
    CHECK(stage.effects.lean() == -0.5);
}

TEST_CASE("the hitbox marker's colour ends at the hit radius") {
    const double radius = GENERATE(2.0, 5.0, 12.0, 18.0);
    const Stage stage([](Context) {}, 0, {.player_spec = {.hit_radius = radius}});
    render::Scene scene;
    scene.fill(stage.world, stage.effects, {.sprite = {}});
    render::Renderer& drawer = renderer();
    render::Surface surface({400, 400});
    drawer.draw(surface, {surface.area(), stage.world.player().pos, 10}, {BackdropName()}, scene);
    const Image image = surface.read();
    for (const cmplx way : ring(4)) {
        CHECK(pixel(image, cmplx(200, 200) + 10 * (radius - 0.25) * way).r > 200);
        CHECK(pixel(image, cmplx(200, 200) + 10 * (radius + 0.25) * way).r < 60);
    }
}
