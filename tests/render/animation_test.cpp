#include <epoxy/gl.h>

#include <argand/testing.hpp>

#include "argand/asset_files/sprite_art.hpp"
#include "render/pictures.hpp"

using namespace argand;
using namespace argand::test;
using detail::ArtBlend;
using detail::SpriteArt;

namespace {

constexpr cmplx middle(32, 32);

// 16 x 16 cells of 8 x 8 pixels, each of which tells its number.
Atlas numbered_cells(const Sandbox& sandbox) {
    return atlas(
        write_picture(sandbox, "cells.png", {128, 128}, [](int x, int y) { return numbered(y / 8 * 16 + x / 8); }), 8,
        8);
}

// 16 x 8 pixels: red and green above, blue and white below.
Rgba quarter(int x, int y) { return y < 4 ? (x < 8 ? red : green) : (x < 8 ? blue : white); }

Sprite quarters(const Sandbox& sandbox) { return sheet(write_picture(sandbox, "quarters.png", {16, 8}, quarter)); }

// Whether that picture shows at `pos`, with its own right along `right` and its own down along `down`.
bool shows_quarters(const Image& image, cmplx pos, cmplx right, cmplx down) {
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int i) {
        const int x = 4 + i % 2 * 8, y = 2 + i / 2 * 4;
        return is_near(pixel(image, pos + (x - 8) * right + (y - 4) * down), quarter(x, y));
    });
}

Sprite changed(Sprite sprite, const std::function<void(SpriteArt&)>& change) {
    SpriteArt art = *sprite.art;
    change(art);
    sprite.art = detail::intern(art);
    return sprite;
}

// A body that passes the middle on frame 10.
test::Stage flying(const Sprite& sprite, cmplx vel = 0, bool upright = true, PoolKind kind = PoolKind::bullets) {
    const BulletType type = derive(bullets::ball, {.sprite = sprite, .upright = upright});
    const Shot shot{.type = type, .move = move_linear(vel)};
    return test::Stage([&](Context ctx) { ctx.world().add(kind, shot, middle - 10 * vel); }, 10, small_field());
}

Image picture_of(const render::Scene& scene) {
    render::Renderer& drawer = renderer();
    render::Surface surface({64, 64});
    drawer.draw(surface, render::fit_field(surface.area(), scene.field), {BackdropName()}, scene);
    return surface.read();
}

render::Scene scene_of(const test::Stage& stage, const render::Roles& roles = {}) {
    render::Scene scene;
    scene.fill(stage.world, stage.effects, {.visible = false}, {}, roles);
    return scene;
}

// Cells 0, 1 and 2 are idle, left and right. Casting is 3, 4 and 5, for two frames each.
Sprite with_all_poses(const Atlas& cells) {
    return cells.frame(0).with_poses({cells.frame(1), cells.frame(2), cells.animation(3, 3, 2)});
}

}  // namespace

TEST_CASE("a body shows the frame for its age, however uneven the durations") {
    const Sandbox sandbox;
    Rng rng(GENERATE(1U, 2U, 3U));
    std::vector<int> by_quarter_frame;
    const Sprite sprite = changed(numbered_cells(sandbox).animation(0, rng.integer(2, 12)), [&](SpriteArt& art) {
        for (int cell = 0; detail::SpriteFrame& frame : art.idle.frames) {
            const int length = rng.integer(1, 20);
            frame.duration = length / 4.0;
            by_quarter_frame.insert(by_quarter_frame.end(), static_cast<std::size_t>(length), cell++);
        }
    });
    const PoolKind kind = GENERATE(PoolKind::bullets, PoolKind::items, PoolKind::actors);
    test::Stage stage([](Context) {}, 7, small_field());
    const BulletType type = derive(bullets::ball, {.sprite = sprite});
    stage.world.add(kind, {.type = type}, middle);
    stage.run(8);
    for (std::size_t age = 8; age < 40; ++age, stage.run(1))
        CHECK(pixel(picture(stage), middle).b == by_quarter_frame[4 * age % by_quarter_frame.size()]);
}

TEST_CASE("a frame that is trimmed and stored on its side looks as the whole one does") {
    const Sandbox sandbox;
    const auto whole_pixel = [](int x, int y) {
        return x >= 3 && x < 19 && y >= 10 && y < 18 ? quarter(x - 3, y - 10) : Rgba();
    };
    const Sprite whole = sheet(write_picture(sandbox, "whole.png", {24, 20}, whole_pixel));
    const std::string packed = write_picture(sandbox, "packed.png", {12, 20}, [](int x, int y) {
        return x >= 2 && x < 10 && y >= 1 && y < 17 ? quarter(y - 1, 7 - (x - 2)) : Rgba(255, 0, 255);
    });
    const Sprite trimmed =
        changed(whole, [&](SpriteArt& art) { art.idle = {packed, {{2, 1, 8, 16, true, cmplx(11 - 12, 14 - 10)}}}; });
    const cmplx vel = GENERATE(cmplx(1), cdir(1));
    const Image expected = picture(flying(whole, vel, false), {.scale = 2});
    CHECK(std::ranges::equal(picture(flying(trimmed, vel, false), {.scale = 2}).pixels, expected.pixels,
                             [](Rgba a, Rgba b) { return std::abs(brightness(a) - brightness(b)) < 4; }));
    CHECK(shows_quarters(picture(flying(trimmed)), middle + cmplx(-1, 4), 1, I));
}

TEST_CASE("art turns so that it points the way that it moves, unless its body is upright") {
    const Sandbox sandbox;
    const cmplx points = GENERATE(cmplx(1), -I, cdir(2)), way = GENERATE(cmplx(I), cdir(-2.5));
    const Sprite sprite = quarters(sandbox).pointing(points).scaled(2);
    const cmplx right = 2 * way / points;
    CHECK(shows_quarters(picture(flying(sprite, way, false)), middle, right, right * I));
    CHECK(shows_quarters(picture(flying(sprite, way, true)), middle, 2, 2 * I));
}

TEST_CASE("a ship's picture is shown as it is drawn, or turned to point up") {
    const Sandbox sandbox;
    const Sprite sprite = quarters(sandbox);
    const auto shown = [](const Sprite& hull) {
        return picture(test::Stage([](Context) {}, 0, small_field()),
                       {.ship = {.hitbox = false, .sprite = hull, .color = white}});
    };
    CHECK(shows_quarters(shown(sprite), middle, 1, I));
    CHECK(shows_quarters(shown(sprite.pointing(-I)), middle, 1, I));
    CHECK(shows_quarters(shown(sprite.pointing(1)), middle, -I, 1));
}

TEST_CASE("a body takes the pose of its side, and a side that is not given is the other's mirror image") {
    const Sandbox sandbox;
    const Atlas cells = numbered_cells(sandbox);
    const PoolKind kind = GENERATE(PoolKind::bullets, PoolKind::items, PoolKind::actors);
    const auto cell_at = [&](cmplx vel) {
        return pixel(picture(flying(with_all_poses(cells), vel, true, kind)), middle).b;
    };
    CHECK(cell_at(-1) == 1);
    CHECK(cell_at(1 + I) == 2);
    CHECK(cell_at(0.1) == 0);
    CHECK(cell_at(0.3 + 2 * I) == 0);
    const Sprite one_sided = cells.frame(0).with_poses({.left = quarters(sandbox)});
    CHECK(shows_quarters(picture(flying(one_sided, -1, true, kind)), middle, 1, I));
    CHECK(shows_quarters(picture(flying(one_sided, 1, true, kind)), middle, -1, I));
}

TEST_CASE("a pose does not flicker as an actor trembles or falters") {
    const Sandbox sandbox;
    const BulletType type = derive(actors::drone, {.sprite = with_all_poses(numbered_cells(sandbox)).scaled(8)});
    test::Stage stage([](Context) {}, 0, small_field());
    const Actor actor = stage.world.context().actor({.type = type, .pos = middle});
    const auto poses = [&](std::initializer_list<double> speeds) {
        std::string seen;
        for (const double speed : speeds) {
            actor.set_move(move_linear(speed));
            stage.run(1);
            seen += ".LR"[pixel(picture(stage), middle).b];
        }
        return seen;
    };
    CHECK(poses({1, -1, 1, 1, -1, -1, 0}) == ".......");
    CHECK(poses({1, 1, 1, 0, 1, 1, 1, -1, 1, 1, 1}) == "..RRRRRRRRR");
    CHECK(poses({-1, -1, -1, 0, 0, 0, 0, 0, 0}) == "RRLLLLLL.");
}

TEST_CASE("a cast plays from its start, for the actor that casts and no other") {
    const Sandbox sandbox;
    const BulletType type = derive(actors::drone, {.sprite = with_all_poses(numbered_cells(sandbox))});
    test::Stage stage([](Context) {}, 0, small_field());
    const Actor caster = stage.world.context().actor({.type = type, .pos = cmplx(16, 32), .layer = 1});
    stage.world.context().actor({.type = type, .pos = cmplx(48, 32)});
    stage.run(15);
    const render::Cast casts[] = {{caster.id(), 15}};
    for (int age = 0; age < 8; ++age, stage.run(1)) {
        const Image image = picture_of(scene_of(stage, {casts}));
        CHECK(image.at(16, 32).b == 3 + age / 2 % 3);
        CHECK(image.at(48, 32).b == 0);
    }
}

TEST_CASE("a ship with poses shows them, and does not lean") {
    const Sandbox sandbox;
    const Atlas cells = numbered_cells(sandbox);
    test::Stage stage([](Context) {}, 0, small_field());
    stage.run(4, {.left = true});
    render::Ship ship{.hitbox = false, .sprite = with_all_poses(cells).scaled(2), .color = white};
    const cmplx pos = stage.world.player().pos;
    const Image image = picture(stage, {.ship = ship});
    for (const cmplx corner : ring(4, 1 + I))
        CHECK(pixel(image, pos + 6.5 * corner / length(corner) * std::sqrt(2)) == numbered(1));
    ship.casting_since = 2;
    CHECK(pixel(picture(stage, {.ship = ship}), pos) == numbered(4));
}

TEST_CASE("crisp art has only its own colours, wherever it lies between pixels") {
    const Sandbox sandbox;
    const Sprite sprite = quarters(sandbox);
    const double scale = GENERATE(1, 2, 3);
    const auto blends_in = [&](const Sprite& shown) {
        test::Stage stage = flying(shown, cmplx(0.13, 0.07));
        stage.run(1);
        const Image image = picture(stage, {.scale = scale});
        CHECK(blot_of(image).mass == Approx(64 * scale * scale).epsilon(0.02));
        return std::ranges::count_if(image.pixels,
                                     [](Rgba seen) { return (seen.r + 2) % 255 > 4 || (seen.b + 2) % 255 > 4; });
    };
    CHECK(blends_in(sprite.crisp()) == 0);
    CHECK(blends_in(sprite) > 0);
}

TEST_CASE("a sheet's opacity and blends do what their names say") {
    const Sandbox sandbox;
    const Sprite sprite = sheet(write_plain(sandbox, "plain.png", {100, 50, 200, 128}, 16));
    const auto seen = [&](ArtBlend blend, double opacity) {
        const Sprite styled = changed(sprite, [&](SpriteArt& art) { art.blend = blend, art.opacity = opacity; });
        return pixel(picture(flying(styled), {.ground = {120, 200, 40}}), middle);
    };
    CHECK(is_near(seen(ArtBlend::normal, 1), {110, 125, 120}));
    CHECK(is_near(seen(ArtBlend::normal, 0.5), {115, 162, 80}));
    CHECK(is_near(seen(ArtBlend::add_ignoring_alpha, 1), {220, 250, 240}));
    CHECK(is_near(seen(ArtBlend::multiply, 1), {83, 120, 36}));
    CHECK(is_near(seen(ArtBlend::subtract, 1), {70, 175, 0}));
}

TEST_CASE("art that is faint, or that darkens, is still seen on black") {
    const Sandbox sandbox;
    const auto style = GENERATE(std::pair(ArtBlend::normal, 0.125), std::pair(ArtBlend::multiply, 1.0),
                                std::pair(ArtBlend::subtract, 1.0));
    const Sprite sprite = changed(sheet(write_plain(sandbox, "plain.png", red, 16)),
                                  [&](SpriteArt& art) { std::tie(art.blend, art.opacity) = style; });
    const Image image = picture(flying(sprite));
    CHECK(brightness(image.at(24, 32)) > 150);
    CHECK(brightness(image.at(32, 32)) < 20);
}

TEST_CASE("250 animated types take as many draws as one stock type") {
    const Sandbox sandbox;
    const Atlas cells = numbered_cells(sandbox);
    const auto place = [](int i) { return cmplx(20 + 20 * (i % 20), 20 + 20 * (i / 20)); };
    const test::Stage animated([&](Context ctx) {
        for (int i = 0; i < 250; ++i) {
            const BulletType type = derive(bullets::ball, {.sprite = cells.animation(i, 4, 4)});
            ctx.fire({.type = type, .pos = place(i)});
        }
    });
    static_cast<void>(picture(animated));
    static int draws = 0;
    static const auto draw = glDrawArraysInstanced;
    glDrawArraysInstanced = [](GLenum mode, GLint first, GLsizei count, GLsizei copies) {
        ++draws, draw(mode, first, count, copies);
    };
    static_cast<void>(picture(test::Stage([](Context ctx) { ctx.fire({}); })));
    const int stock_draws = std::exchange(draws, 0);
    const Image image = picture(animated);
    CHECK(stock_draws == 2);
    CHECK(draws == stock_draws);
    for (int i = 0; i < 250; ++i) CHECK(pixel(image, place(i)) == numbered(i + 10 / 4));
}

TEST_CASE("pictures of every size share the texture, and keep their pixels as it grows") {
    const Sandbox sandbox;
    Rng rng(5);
    const std::string file =
        write_picture(sandbox, "large.png", {1920, 1080}, [](int x, int) { return numbered(x / 8); });
    render::Canvas canvas;
    for (int i = 0; i < 40; ++i) {
        const Cell cell = i == 20 ? Cell{0, 0, 1920, 1080} : Cell{8 * i, 0, 8, rng.integer(1, i % 4 == 0 ? 1000 : 40)};
        canvas.picture({4.0 * i, 0, 4, 4}, sheet(file.c_str(), cell), {.fit = render::Fit::stretch});
    }
    const Image image = picture(canvas, {160, 4});
    for (int i = 0; i < 40; ++i) CHECK(image.at(4 * i + 2, 2).b == Approx(i == 20 ? 150 : i).margin(i == 20 ? 1 : 0));
}

TEST_CASE("an animation is drawn anew when its picture is saved, and recovers from half of one") {
    const Sandbox sandbox;
    const test::Stage stage = flying(numbered_cells(sandbox).animation(0, 3));
    CHECK(pixel(picture(stage), middle) == numbered(1));
    sandbox.write("cells.png", "\x89PNG\r\n");
    CHECK_THROWS_AS(picture(stage), Error);
    write_plain(sandbox, "cells.png", green, 128);
    CHECK(pixel(picture(stage), middle) == Rgba(green));
}

TEST_CASE("bytes carry art, in a scene and alone") {
    const Sandbox sandbox;
    const Sprite sprite = with_all_poses(numbered_cells(sandbox)).pointing(-I).crisp().scaled(3);
    const render::Scene scene = scene_of(flying(sprite, cdir(1), false));
    CHECK(pixel(picture_of(scene), middle) == numbered(2));
    CHECK((picture_of(render::scene_from_bytes(to_bytes(scene))).pixels == picture_of(scene).pixels));

    const Sprite sent = render::sprite_from_bytes(render::to_bytes(sprite));
    CHECK(sent.art == sprite.art);
    CHECK(sent.size == sprite.size);
    CHECK(sheet_path(sent) == sheet_path(sprite));
    CHECK(render::sprite_from_bytes(render::to_bytes(bullets::rice->sprite)).name == SpriteName("rice"));
    CHECK(!render::sprite_from_bytes(render::to_bytes(Sprite())).is_seen());
}

TEST_CASE("the player's shots are fainter than anything that can hit, and are animated") {
    const Sandbox sandbox;
    const Sprite sprite = numbered_cells(sandbox).animation(199, 3);
    const Rgba seen = pixel(picture(flying(sprite, -I, false, PoolKind::shots)), middle);
    CHECK(seen.r > 100);
    CHECK(seen.r < 255 * min_harmful_alpha);
    CHECK(seen.b == Approx(seen.r * 200.0 / 255).margin(1));
}

TEST_CASE("a boss shows through its bullets, which show more") {
    const Sandbox sandbox;
    const auto type = [&](const char* name, Color color, int side) {
        return derive(bullets::ball, {.sprite = sheet(write_plain(sandbox, name, color, side))});
    };
    const BulletType boss_type = type("boss.png", green, 32), shot_type = type("shot.png", red, 8);
    test::Stage stage([](Context) {}, 0, small_field());
    const Actor boss = stage.world.context().actor({.type = boss_type, .pos = middle});
    stage.world.context().fire({.type = shot_type, .pos = middle});
    stage.run(10);
    const Image image = picture_of(scene_of(stage, {.echoed = boss.id()}));
    CHECK(pixel(image, middle).g > 100);
    CHECK(pixel(image, middle).r > pixel(image, middle).g + 20);
    CHECK(is_near(pixel(image, middle + 10), green));
    CHECK(pixel(picture_of(scene_of(stage)), middle) == Rgba(red));
}
