#include <argand/testing.hpp>

#include "app/program.hpp"
#include "argand/asset_files/png.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Checks every pixel that a laser's segments hit on the next frame, and returns how many there are.
int check_hits_are_drawn(Stage& stage) {
    std::vector<Threat> threats;
    stage.world.step({}, &threats);
    // The lasers are red and white, so any excess of blue over green is the ground showing through.
    const Image image = picture(stage, {.ground = blue});
    int hit = 0, bare = 0;
    for (const Threat& threat : threats) {
        const Sweep now{threat.sweep.shape, threat.sweep.to, threat.sweep.to};
        const double reach = now.shape.reach() + 1;
        const cmplx first = clamp(now.to.pos - reach * (1 + I), 0, field_size);
        const cmplx end = clamp(now.to.pos + reach * (1 + I), 0, field_size);
        for (double y = std::floor(first.imag()) + 0.5; y < end.imag() - 0.5; ++y)
            for (double x = std::floor(first.real()) + 0.5; x < end.real() - 0.5; ++x)
                if (gap(now, {x, y}, {x, y}) < 0) ++hit, bare += pixel(image, {x, y}).b > pixel(image, {x, y}).g + 40;
    }
    CHECK(bare == 0);
    return hit;
}

std::string save(const Sandbox& sandbox, const Image& sheet) {
    Bitmap bitmap{sheet.size.width, sheet.size.height, {}};
    for (const auto [r, g, b, a] : sheet.pixels) bitmap.bytes.insert(bitmap.bytes.end(), {r, g, b, a});
    sandbox.write("my sheet.png", encode_png(bitmap));
    return sandbox / "my sheet.png";
}

// A sheet of 24 x 16 magenta pixels, but for an 8 x 8 cell at (8, 4): `left` and then blue.
std::string write_sheet(const Sandbox& sandbox, Rgba left) {
    Image sheet = render::blank_image({24, 16});
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 24; ++x)
            sheet.at(x, y) = x < 8 || x >= 16 || y < 4 || y >= 12 ? Rgba(255, 0, 255) : x < 12 ? left : Rgba(blue);
    return save(sandbox, sheet);
}

BulletType cut_from(const std::string& path, std::optional<cmplx> pivot = {}) {
    return derive(bullets::rice, {.sprite = sheet(path.c_str(), {8, 4, 8, 8}, pivot), .color = white});
}

// 20 pixels a side.
Image disc(Rgba paint, double radius) {
    Image cell = render::blank_image({20, 20});
    for (int y = 0; y < 20; ++y)
        for (int x = 0; x < 20; ++x)
            if (distance(cmplx(x, y), {9.5, 9.5}) < radius) cell.at(x, y) = paint;
    return cell;
}

// It lies at (100, 100).
Image picture_of_cell(const std::string& path, Color tint, Blend blend, double scale) {
    const BulletType type =
        derive(bullets::ball, {.sprite = sheet(path.c_str(), {0, 0, 20, 20}), .color = tint, .blend = blend});
    return picture(Stage([&](Context ctx) { ctx.actor({.type = type, .pos = cmplx(100, 100)}); }), {.scale = scale});
}

}  // namespace

TEST_CASE("every point that a laser hits is drawn") {
    Rng rng(GENERATE(1U, 2U, 3U, 4U));
    const cmplx pos = rng.in_box({100, 100}, {380, 400}), dir = rng.dir();
    const double width = rng.range(5, 30), reach = rng.range(0.3, 90);
    const auto curved = [&](Move move, int nodes) {
        return [=](Context ctx) {
            ctx.curved_laser({.pos = pos,
                              .move = move,
                              .color = red,
                              .nodes = nodes,
                              .width = width,
                              .edges = bounce(9, Side::all)});
        };
    };
    const auto shaped = [&](LaserShape shape) { return [=](Context ctx) { ctx.laser({pos, shape, red, width, 2}); }; };
    const std::function<void(Context)> lasers[] = {
        [&](Context ctx) { ctx.beam({pos, dir, red, reach, width, 2}); },
        [&](Context ctx) { ctx.loose_laser({pos, move_linear(1.7 * dir), red, reach, width}); },
        curved(move_dampen(3 * dir, cdir(7_deg)), 40),
        curved(move_dampen(2 * dir, cdir(50_deg)), 12),  // It turns within its own width.
        curved(move_linear(0.05 * dir), 30),             // It is shorter than it is wide.
        curved(move_linear(14 * dir), 40),               // It bounces.
        curved(move_linear(0), 2),
        shaped([=](double s, double t) { return reach * dir * cmplx(2 * s, math::sin(20 * s + t / 9) / 3); }),
        shaped([=](double s, double /*t*/) { return reach * cdir(math::tau * s); }),
        shaped([=](double s, double /*t*/) { return reach * dir * std::abs(2 * s - 1); }),  // It doubles back.
        shaped([](double /*s*/, double /*t*/) { return 0; }),
    };
    for (const auto& laser : lasers) {
        INFO("laser " << &laser - lasers);
        Stage stage(laser, 40);
        CHECK(check_hits_are_drawn(stage) > 0);
    }
}

TEST_CASE("a shaped laser has no seam where it bends, closes or crosses itself") {
    const LaserShape shapes[] = {
        [](double s, double /*t*/) { return cmplx(120 * s, 200 * std::abs(s - 0.5)); },
        [](double s, double /*t*/) { return 70 * cdir(math::tau * s); },
        [](double s, double /*t*/) { return cmplx(90 * math::sin(math::tau * s), 50 * math::sin(2 * math::tau * s)); },
        [](double s, double /*t*/) { return 150 * s + 14 * cdir(25 * s); },
    };
    for (const LaserShape& shape : shapes) {
        INFO("shape " << &shape - shapes);
        const Stage stage([&](Context ctx) { ctx.laser({field_centre, shape, red, 24, 0}); });
        const auto& nodes = stage.world.lasers().all()[0].nodes;
        const Image image = picture(stage);
        // A rim or a body that was drawn over the white core would take green from it, and a rim red from the body.
        int core = 0, seams = 0;
        for (double y = 170.5; y < 390; ++y)
            for (double x = 140.5; x < 420; ++x) {
                const Rgba color = pixel(image, {x, y});
                const double away = color.r < 190 || color.g < 190 ? distance_to_line(nodes, {x, y}) : -1;
                core += away < 0;
                seams += away >= 0 && (away < 2.5 || (away < 9 && color.r < 190));
            }
        CHECK(core > 1000);
        CHECK(seams == 0);
    }
}

TEST_CASE("a laser dims with its alpha, and loses its rim once it cannot hit") {
    const auto shown = [](double alpha, Color ground, cmplx at) {
        const Stage stage([&](Context ctx) { ctx.beam({.color = red, .width = 20, .warning = 0}).set_alpha(alpha); });
        return pixel(picture(stage, {.ground = ground}), at);
    };
    const cmplx core(240, 300), rim(249, 300);
    for (const double alpha : {1.0, 0.8, 0.5}) CHECK(shown(alpha, rgb(0), core).r == Approx(255 * alpha).margin(10));
    CHECK(shown(0.5, white, rim).g < 200);
    CHECK(shown(0.49, white, rim) == Rgba(white));
    CHECK(shown(0.2, rgb(0), core).r < shown(0.49, rgb(0), core).r / 2);
    CHECK(shown(0, rgb(0), core).r == 0);
}

TEST_CASE("a frozen laser is drawn still between steps") {
    const Stage stage([](Context ctx) { ctx.curved_laser({.move = move_linear(5)}); });
    Stage frozen([](Context ctx) { ctx.curved_laser({.move = move_linear(5)}); });
    frozen.world.context().lasers().freeze();
    frozen.run(1);
    CHECK(picture(frozen, {.lead = 1}).pixels == picture(stage).pixels);
}

TEST_CASE("a beam warns with a thin line, and is as wide as it says once live") {
    Stage stage([](Context ctx) { ctx.beam({.pos = cmplx(240, 100), .color = red, .width = 20, .warning = 20}); });
    const Image warning = picture(stage);
    CHECK(pixel(warning, {240, 300}).r > 100);
    CHECK(pixel(warning, {243, 300}).r == 0);
    stage.run(20);
    const Image live = picture(stage, {.ground = white});
    CHECK(pixel(live, {240, 300}) == Rgba(white));
    CHECK(pixel(live, {248, 300}).g < 60);
    CHECK(pixel(live, {251, 300}) == Rgba(white));
}

TEST_CASE("a whole step ahead, a laser is drawn where the next frame has it") {
    const cmplx pos{150, 150};
    const std::function<void(Context)> lasers[] = {
        [&](Context ctx) { ctx.beam({.pos = pos, .length = 300, .warning = 1, .turn = -2_deg}); },
        [&](Context ctx) { ctx.loose_laser({.pos = pos, .move = move_linear(4 + 3 * I), .length = 60}); },
        [&](Context ctx) { ctx.curved_laser({.pos = pos, .move = move_dampen(5, cdir(2_deg)), .nodes = 20}); },
        [&](Context ctx) {
            ctx.laser({.pos = pos,
                       .shape = [](double s, double t) { return cmplx(5 * t * s, 90 * s) + 3 * t; },
                       .warning = 1});
        },
    };
    for (const auto& laser : lasers) {
        Stage stage(laser, 30);
        const cmplx now = blot_of(picture(stage)).centre, ahead = blot_of(picture(stage, {.lead = 1})).centre;
        stage.run(1);
        CHECK(distance(now, ahead) > 4);
        CHECK(distance(ahead, blot_of(picture(stage)).centre) < 0.4);
    }
}

TEST_CASE("lasers and bullets share one order: layer, then age") {
    const int layer = GENERATE(-1, 0, 1);
    const Stage stage([&](Context ctx) {
        ctx.fire({.type = bullets::orb, .pos = cmplx(257, 200), .color = blue, .layer = 0});
        ctx.beam({.pos = cmplx(240, 100), .color = red, .width = 20, .warning = 1, .layer = layer});
        ctx.fire({.type = bullets::orb, .pos = cmplx(257, 300), .color = blue, .layer = 0});
    });
    const Image image = picture(stage);
    const auto laser_on_top = [&](double y) { return pixel(image, {246, y}).r > pixel(image, {246, y}).b; };
    CHECK(laser_on_top(200) == (layer >= 0));
    CHECK(laser_on_top(300) == (layer > 0));
}

TEST_CASE("a turned, scaled cell of a sheet shows nothing of its magenta neighbours") {
    const Sandbox sandbox;
    const std::string path = write_sheet(sandbox, {0, 255, 0});
    const BulletType type = cut_from(path);
    const Stage stage([&](Context ctx) {
        for (int i = 0; i < 8; ++i)
            ctx.fire({.type = type,
                      .pos = cmplx(30.3 + 55 * i, 200),
                      .move = move_linear(cdir(0.7 * i)),
                      .scale = 0.1 + 0.5 * i});
    });
    for (const double scale : {0.25, 1.0, 1.5}) {
        const Image image = picture(stage, {.scale = scale});
        CHECK(blot_of(image).mass > 0);
        CHECK(std::ranges::all_of(image.pixels, [](Rgba seen) { return seen.r == 0; }));
    }
}

TEST_CASE("a sheet's cell turns about its pivot, takes a tint, and is read again when its file changes") {
    const Sandbox sandbox;
    const std::string path = write_sheet(sandbox, {200, 200, 200});
    const BulletType type = cut_from(path, cmplx(0, 4));
    const Stage stage([&](Context ctx) {
        ctx.fire({.type = type, .pos = cmplx(100, 90), .move = move_linear(I), .color = rgb(0xff80ff), .scale = 4});
    });
    const Image image = picture(stage);
    CHECK(pixel(image, {100, 98}) == Rgba(0, 0, 0));
    CHECK(pixel(image, {100, 106}) == Rgba(200, 100, 200));
    CHECK(pixel(image, {100, 126}) == Rgba(blue));

    const auto written = std::filesystem::last_write_time(path);
    write_sheet(sandbox, {200, 0, 0, 128});
    std::filesystem::last_write_time(path, written + std::chrono::seconds(1));
    CHECK(pixel(picture(stage), {100, 106}) == Rgba(100, 0, 0));

    sandbox.write("my sheet.png", "not a picture");
    CHECK_THROWS_WITH(picture(stage), Catch::StartsWith(path + ": it is not a PNG file"));
}

TEST_CASE("a sprite that is dark by its cell, its tint or its alpha has a light rim, in either blend") {
    const auto [paint, tint] = GENERATE(std::pair(Rgba(0, 0, 0), white), std::pair(Rgba(20, 20, 60), white),
                                        std::pair(Rgba(white), rgb(0x101010)), std::pair(Rgba(red), green),
                                        std::pair(Rgba(255, 255, 255, 16), white));
    const Blend blend = GENERATE(Blend::normal, Blend::additive);
    const double radius = GENERATE(8.0, 99.0), scale = GENERATE(0.5, 2.0);  // A disc, and a cell that is filled.
    const Sandbox sandbox;
    const Image image = picture_of_cell(save(sandbox, disc(paint, radius)), tint, blend, scale);
    for (const cmplx dir : ring(4)) {
        int brightest = 0;
        for (double out = 5 * scale; out < 11 * scale; ++out)
            brightest = std::max(brightest, brightness(pixel(image, scale * cmplx(100, 100) + out * dir)));
        CHECK(brightest > 150);
    }
    CHECK(brightness(pixel(image, scale * cmplx(100, 100))) < 60);
}

TEST_CASE("a bright sprite, a spark on a black square and a blank cell have no rim") {
    Image spark = disc(green, 3);
    for (Rgba& texel : spark.pixels) texel.a = 255;
    const Image cell = GENERATE_COPY(disc(green, 8), disc(blue, 8), spark, disc({0, 0, 0, 2}, 8));
    const Sandbox sandbox;
    const Image image = picture_of_cell(save(sandbox, cell), white, Blend::additive, 1);
    CHECK(std::ranges::all_of(image.pixels, [](Rgba seen) { return seen.r == 0; }));
}

TEST_CASE("built-in art that is tinted black is still seen on black") {
    const Blend blend = GENERATE(Blend::normal, Blend::additive);
    using namespace actors;
    for (const BulletType* type : {&bullets::pellet, &bullets::bubble, &bullets::ring, &bullets::needle, &block,
                                   &ground, &cannon, &familiar, &drone, &moth, &carrier, &boss_a, &boss_b, &boss_c}) {
        INFO(type->name());
        const cmplx pos(240, 140 + (*type)->hitbox.half_size.imag());  // The ground's edge is in view.
        const Stage stage(
            [&](Context ctx) { ctx.fire({.type = *type, .pos = pos, .color = rgb(0x000000), .blend = blend}); });
        CHECK(std::ranges::count_if(picture(stage).pixels, [](Rgba seen) { return brightness(seen) > 100; }) > 4);
    }
}
