#include <algorithm>
#include <argand/testing.hpp>

#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

constexpr cmplx marked_offset(100, -60);

void fire_marker(Context ctx) { ctx.fire({.pos = field_centre + marked_offset, .color = white}); }

cmplx shown_offset(const Stage& stage, double lead = 0) {
    // The line about a warped field is symmetric, but it would weigh on the centre.
    Image image = picture(stage, {.lead = lead});
    std::ranges::replace_if(image.pixels, [](Rgba color) { return brightness(color) < 128; }, Rgba(0, 0, 0));
    return blot_of(image).centre - field_centre;
}

render::Scene scene_of(const Stage& stage) {
    render::Scene scene;
    scene.fill(stage.world, stage.effects);
    return scene;
}

// How much of a white ground shows at a place, from 0 to 1.
auto visibility(const Stage& stage, double lead = 0) {
    return [image = picture(stage, {.lead = lead, .ground = white})](cmplx at) { return pixel(image, at).r / 255.0; };
}

}  // namespace

TEST_CASE("a turned or flipped view shows a bullet where geometry puts it") {
    const auto shown = [](auto change, int frames = 20, double lead = 0) {
        return shown_offset(Stage([&](Context ctx) { fire_marker(ctx), change(ctx.screen()); }, frames), lead);
    };
    const cmplx z = marked_offset;
    CHECK(distance(shown([](Screen screen) { screen.turn(180_deg, 20); }), -z) < 0.2);
    CHECK(distance(shown([](Screen screen) { screen.flip_x(20); }), -std::conj(z)) < 0.2);
    CHECK(distance(shown([](Screen screen) { screen.flip_y(20); }), std::conj(z)) < 0.2);
    CHECK(distance(shown([](Screen screen) { screen.flip_y(0), screen.flip_y(20); }), z) < 0.2);
    // On its side, the field's 560 units must fit within 480.
    const cmplx on_its_side = I * 480 / 560;
    CHECK(distance(shown([](Screen screen) { screen.turn(180_deg, 41); }, 20, 0.5), z * on_its_side) < 0.3);
    CHECK(distance(shown([](Screen screen) { screen.turn(90_deg, 0), screen.flip_y(0); }), std::conj(z) * on_its_side) <
          0.3);
}

TEST_CASE("however the view is moved, the whole field stays within it, and a pixel leads back to its place") {
    Rng rng(5);
    for (int trial = 0; trial < 60; ++trial) {
        const cmplx field(rng.integer(64, 1500), rng.integer(64, 1500));
        const auto arrange = [&](Context ctx) {
            ctx.screen().turn(rng.range(-9, 9), rng.integer(0, 30));
            ctx.screen().flip_x(rng.integer(0, 30)), ctx.screen().flip_y(20);
            ctx.screen().shake(rng.range(0, 64), 40);
        };
        const render::View view =
            scene_of(Stage(arrange, 10, {.field = field}))
                .screen.warped(render::fit_field({0, 0, field.real(), field.imag()}, field), trial % 3 / 3.0);
        for (const cmplx corner : {cmplx(0), cmplx(field.real()), field, I * field.imag()}) {
            REQUIRE(within_field(field, view.to_pixels(corner), 1e-6));
            REQUIRE(distance(view.to_field(view.to_pixels(corner)), corner) < 1e-6);
        }
        const cmplx held = view.to_field(field / 3);
        REQUIRE(distance(render::zoomed(view, field / 3, 2.5).to_pixels(held), field / 3) < 1e-6);
    }
}

TEST_CASE("nothing shows beyond the edge of a turned field") {
    const auto arrange = [](Context ctx) {
        ctx.screen().turn(90_deg, 0);
        ctx.fire({.type = bullets::bubble, .pos = cmplx(0, 280), .color = white, .keep = true});
    };
    // Its left edge lies along y = 280 - 240 * 6 / 7 = 74.3.
    const Image image = picture(Stage(arrange), {.ground = green, .backdrop = {}});
    for (int y = 0; y < 72; ++y) REQUIRE(image.at(240, y) == image.at(0, 0));
    CHECK(brightness(image.at(0, 0)) < 10);
    CHECK(brightness(image.at(240, 74 + 24)) > 60);
    CHECK(image.at(20, 400).g < 60);  // The backdrop has covered the ground.
}

TEST_CASE("a shake stays within its reach, dies away, and leaves the picture as it was") {
    Stage stage([](Context ctx) { ctx.fire({.pos = field_centre, .color = white}), ctx.screen().shake(12, 30); }, 8);
    double farthest = 0;
    for (; stage.world.frame() < 14; stage.run(1)) farthest = std::max(farthest, length(shown_offset(stage)));
    CHECK(farthest > 6);
    CHECK(farthest < 12);
    stage.run(16);
    const Stage still([](Context ctx) { ctx.fire({.pos = field_centre, .color = white}); }, 30);
    CHECK((picture(stage, {.backdrop = {}}).pixels == picture(still, {.backdrop = {}}).pixels));
}

TEST_CASE("in the dark a light is clear to its radius, half way at 1.25 times that, and gone at 1.5") {
    const cmplx place(120, 130), player(240, 500);
    const auto arrange = [&](Context ctx) { ctx.screen().darken(1, 10), ctx.screen().light(place, 60, 10); };
    const auto seen = visibility(Stage(arrange));
    for (const auto& [centre, radius] : {std::pair(place, 60.0), std::pair(player, 80.0)})
        for (const cmplx way : {cmplx(1), -I, cdir(-135_deg)}) {
            CHECK(seen(centre + 0.95 * radius * way) == 1);
            CHECK(seen(centre + 1.25 * radius * way) == Approx(0.5).margin(0.06));
            CHECK(seen(centre + 1.55 * radius * way) < 0.02);
        }
    CHECK(visibility(Stage(arrange, 5))(400.0 + 100.0i) == Approx(0.5).margin(0.02));
}

TEST_CASE("a light goes with its body between steps and through a flip, by its alpha, and fades when that has gone") {
    Bullet body;
    Stage stage(
        [&](Context ctx) {
            body = ctx.fire({.type = actors::unseen, .pos = cmplx(0, 100), .move = move_linear(100)});
            ctx.screen().darken(1, 0), ctx.screen().flip_x(0), ctx.screen().light(body, 20, 0);
        },
        1);
    CHECK(visibility(stage, 0.5)({480 - 150, 100}) == 1);
    CHECK(visibility(stage, 0.5)({480 - 100, 100}) < 0.02);
    body.set_alpha(0.8);
    stage.run(1);
    CHECK(visibility(stage)({480 - 200, 100}) == Approx(0.8).margin(0.02));
    body.kill();
    stage.run(10);
    CHECK(visibility(stage)({480 - 200, 100}) == Approx(0.4).margin(0.02));
    stage.run(10);
    CHECK(visibility(stage)({480 - 200, 100}) < 0.02);
}

TEST_CASE("the ship and its hitbox show in any darkness, between steps too") {
    const Setup setup{.player_spec = {.speed = 40, .hit_radius = GENERATE(0.0, 40.0), .graze_radius = 50}};
    const auto shot = [&](double darkness) {
        Stage stage([&](Context ctx) { ctx.screen().darken(darkness, 0), ctx.screen().light(ctx.player(), 0, 0); }, 0,
                    setup);
        stage.run(1, {.up = true});
        return picture(stage, {.lead = 0.5, .ground = blue, .ship = {}});
    };
    const Image dark = shot(1), lit = shot(0);
    for (const cmplx offset : ring(8) * speeds(3, 0, std::max(14.0, setup.player_spec.hit_radius)))
        CHECK(pixel(dark, cmplx(240, 440) + offset) == pixel(lit, cmplx(240, 440) + offset));
    CHECK(dark.at(240, 300).b < 10);
}

TEST_CASE("a banner is neither turned nor darkened, and stays beneath the bullets") {
    const Stage stage([](Context ctx) {
        ctx.fire({.type = bullets::orb, .pos = cmplx(240, 500), .color = white});
        ctx.screen().darken(1, 0), ctx.screen().flip_y(0);
    });
    render::Canvas banner;
    banner.panel({0, 40, 480, 40}, {.fill = red});
    render::Renderer& drawer = renderer();
    render::Surface surface({480, 560});
    drawer.draw(surface, {}, {}, scene_of(stage), 0, &banner);
    const Image image = surface.read();
    for (int x = 5; x < 200; x += 10) CHECK(image.at(x, 60).r > 250);
    CHECK(image.at(240, 60).g > 200);
}

TEST_CASE("reduced effects keep the view still, and halve the dark and the slowing; with none, nothing is left") {
    Stage stage([](Context ctx) {
        const Screen screen = ctx.screen();
        fire_marker(ctx), screen.light(field_centre + marked_offset, 20, 0);
        screen.turn(1, 0), screen.flip_x(0), screen.shake(30, 100), screen.darken(1, 0), screen.slow_motion(0.1, 0);
    });
    CHECK(render::playing_speed(stage.world) == 0.1);
    const auto [level, share] = GENERATE(
        table<render::EffectLevel, double>({{render::EffectLevel::reduced, 0.5}, {render::EffectLevel::none, 1}}));
    stage.effects.level = level;
    CHECK(distance(shown_offset(stage), marked_offset) < 0.2);
    CHECK(visibility(stage)(50.0 + 50.0i) == Approx(share).margin(0.02));
    CHECK(render::playing_speed(stage.world, level) == share);
}

TEST_CASE("while time is stopped the backdrop loses its colour, and bullets keep theirs") {
    const auto colorfulness = [](Rgba color) {
        return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
    };
    Stage stage([](Context ctx) { ctx.fire({.type = bullets::orb, .color = red}); }, 20);
    const Shooting shooting{.backdrop = {BackdropName("tide")}};
    const Image before = picture(stage, shooting);
    stage.world.context().stop_time(30);
    stage.run(20);
    const Image during = picture(stage, shooting);
    CHECK(colorfulness(during.at(100, 400)) < colorfulness(before.at(100, 400)) / 2);
    CHECK(during.at(250, 140) == before.at(250, 140));
    stage.run(40);
    CHECK(picture(stage, shooting).at(100, 400) == before.at(100, 400));
}

TEST_CASE("a scene's screen crosses to another process, and is the same after a seek") {
    const auto arrange = [](Context ctx) {
        ctx.screen().darken(0.9, 300), ctx.screen().turn(2, 400), ctx.screen().shake(9, 400);
        for (int life = 150; life < 220; life += 7)
            ctx.screen().light(ctx.fire({.move = move_linear(cdir(life)), .lifetime = life}), 30);
    };
    const Stage watched(arrange, 200);
    Stage sought(arrange, 200 - render::Effects::memory);
    sought.effects = {};
    sought.run(render::Effects::memory);
    render::Renderer& drawer = renderer();
    render::Surface surface({480, 560});
    drawer.draw(surface, {}, {}, render::scene_from_bytes(to_bytes(scene_of(sought))), 0.5);
    CHECK((surface.read().pixels == picture(watched, {.lead = 0.5, .backdrop = {}, .ship = {}}).pixels));
}

TEST_CASE("a faint bullet casts a faint light and leaves faint remains, and an unseen one neither") {
    const auto light_and_remains = [](double alpha) {
        Stage stage([&](Context ctx) { ctx.fire({.color = red}).set_alpha(alpha); });
        const int light = picture(stage, {.backdrop = {}}).at(253, 140).r -
                          picture(stage, {.backdrop = {.glow = false}}).at(253, 140).r;
        stage.world.context().spawn([](Context ctx) -> Task {
            co_await frames(1);
            ctx.clear();
        });
        stage.run(2);
        return std::pair(light, blot_of(picture(stage)).mass);
    };
    const auto [full_light, full_remains] = light_and_remains(1);
    const auto [faint_light, faint_remains] = light_and_remains(0.3);
    CHECK(faint_light > 0);
    CHECK(faint_light < full_light / 2);
    CHECK(faint_remains > 0);
    CHECK(faint_remains < 0.35 * full_remains);
    CHECK(light_and_remains(0) == std::pair(0, 0.0));
}
