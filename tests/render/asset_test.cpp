#include <argand/testing.hpp>

#include "analysis/failure.hpp"
#include "argand/assets/backdrop.hpp"
#include "argand/assets/particles.hpp"
#include "argand/assets/sprite.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Its front half has the tint, and its back half is white.
SpriteAsset domino() {
    return {.size = {20, 10}, .paint = [](art::Painter& p) {
                p.fill("M0 -5 H10 V5 H0 Z", art::inks::tint);
                p.fill("M0 -5 H-10 V5 H0 Z", art::inks::white);
            }};
}

// The bullet lies at (100, 100), and is 40 x 20.
Stage showing(SpriteName name) {
    const BulletType type = derive(bullets::ball, {.sprite = Sprite{name, {40, 20}}, .color = red});
    return Stage([&](Context ctx) { ctx.fire({.type = type, .pos = cmplx(100, 100)}); });
}

Image backdrop_picture(const render::Backdrop& backdrop, cmplx field = field_size) {
    return picture(Stage([](Context) {}, 0, {.field = field}), {.scale = 0.25, .backdrop = backdrop});
}

}  // namespace

TEST_CASE("an added sprite is drawn at its type's size, in its tint, and upright as it says") {
    SpriteAsset asset = domino();
    asset.upright_heading = GENERATE(cmplx(1), I);
    const cmplx way = asset.upright_heading, at(100, 100);
    const Image image = picture(showing(add_asset("test domino", asset)));
    CHECK(pixel(image, at + 10 * way) == Rgba(red));
    CHECK(pixel(image, at - 10 * way) == Rgba(white));
    CHECK(blot_of(image).mass == Approx(20 * 20 * (1 + 1.0 / 3)).epsilon(0.01));
}

TEST_CASE("a type whose sprite has no size is drawn at its asset's") {
    const BulletType type = derive(bullets::ball, {.sprite = Sprite{add_asset("test bare", domino())}, .color = white});
    CHECK(blot_of(picture(Stage([&](Context ctx) { ctx.fire({.type = type}); }))).mass == Approx(200).epsilon(0.01));
}

TEST_CASE("an added sprite serves as the ship and as an icon") {
    const SpriteName name = add_asset("test ship", domino());
    const Image ship = picture(Stage([](Context) {}), {.ship = {.hitbox = false, .sprite = {name}, .color = green}});
    CHECK(pixel(ship, Setup().player - 5 * I) == Rgba(green));
    CHECK(blot_of(ship).mass == Approx(10 * 10 * (1 + 1.0 / 3)).epsilon(0.01));

    render::Canvas canvas;
    canvas.icon({30, 30}, name, 40, blue);
    CHECK(picture(canvas, {60, 60}).at(45, 30) == Rgba(blue));
}

TEST_CASE("an unknown name, or a sprite that cannot be painted, is an error that names it") {
    CHECK_THROWS_WITH(picture(showing(SpriteName("rize"))), Says("\"rize\"") && Says("rice"));
    CHECK_THROWS_WITH(backdrop_picture({BackdropName("tied")}), Says("\"tied\"") && Says("tide"));
    CHECK_THROWS_WITH(picture(showing(add_asset("test bad", SpriteAsset{.size = {8, 8}}))),
                      "the sprite \"test bad\" has no paint function");
    SpriteAsset asset = domino();
    asset.size = GENERATE(cmplx(0, 10), cmplx(10, 253));
    CHECK_THROWS_WITH(picture(showing(add_asset("test bad", asset))), Says("at most 256"));
}

TEST_CASE("bad path data is an error that says where") {
    CHECK_THROWS_WITH(art::Path("L1 1"), "the path \"L1 1\" needs M at character 1");
    CHECK_THROWS_WITH(art::Path("M0 0 C1 1"), "the path \"M0 0 C1 1\" needs M, L, H, V, Q or Z at character 6");
    CHECK_THROWS_WITH(art::Path("M0 0 H1 Z 5"), Says("at character 11"));
    CHECK_THROWS_WITH(art::Path("M0 0 L1"), "the path \"M0 0 L1\" needs a number at character 8");
}

TEST_CASE("an added backdrop has 0 in the middle of any field, and 7/6 at its bottom") {
    const BackdropName ramp =
        add_asset("test ramp", BackdropAsset{"vec3 scenery(vec2 z) { return vec3(0.5 + 0.2 * z, 0.0); }"});
    const cmplx field = GENERATE(cmplx(480, 560), cmplx(384, 448), cmplx(1280, 720));
    const Image image = backdrop_picture({ramp}, field);
    for (const cmplx at : {cmplx(0.5, 0.5), field / 8 + cmplx(0.5, 0.5), field / 4 - cmplx(0.5, 0.5)}) {
        const cmplx z = (4 * at - field / 2) / (field.imag() / 2) * (7.0 / 6);
        CHECK(pixel(image, at).r == Approx(255 * (0.5 + 0.2 * z.real())).margin(1.1));
        CHECK(pixel(image, at).g == Approx(255 * (0.5 + 0.2 * z.imag())).margin(1.1));
    }
}

TEST_CASE("an overlay fades in with the motif of the backdrop beneath it") {
    const BackdropName under = add_asset(
        "test under", BackdropAsset{"vec3 scenery(vec2 z) { return vec3(1, 0, 0); }", true, {.inner = {0, 1, 0}}});
    const BackdropName over = add_asset("test over", BackdropAsset{"vec3 scenery(vec2 z) { return motif.inner; }"});
    const Rgba seen = backdrop_picture({.scenery = under, .overlay = over, .overlay_opacity = 0.25}).at(9, 9);
    CHECK(seen.r == Approx(0.75 * 255).margin(1.5));
    CHECK(seen.g == Approx(0.25 * 255).margin(1.5));
}

TEST_CASE("a backdrop that does not compile is an error that names it, until it is replaced") {
    const BackdropName name = add_asset("test typo", BackdropAsset{"vec3 scenery(vec2 z) { return misspelt; }"});
    for (int attempt = 0; attempt < 2; ++attempt)
        CHECK_THROWS_WITH(backdrop_picture({name}), Says("\"test typo\"") && Says("misspelt"));
    add_asset("test typo", BackdropAsset{"vec3 scenery(vec2 z) { return vec3(0, 0, 2); }"});
    CHECK(backdrop_picture({name}).at(9, 9).b == 255);
}

TEST_CASE("bytes carry an added sprite and backdrop to where their names mean something else") {
    const Stage stage = showing(add_asset("test sent", domino()));
    const render::Backdrop backdrop{
        add_asset("test sent", BackdropAsset{"vec3 scenery(vec2 z) { return vec3(0.0, 0.0, 0.5); }"})};
    const Image original = picture(stage, {.backdrop = backdrop});
    render::Scene scene;
    scene.fill(stage.world, stage.effects, {.visible = false});
    const std::string scene_bytes = to_bytes(scene), backdrop_bytes = to_bytes(backdrop);

    add_asset("test sent", SpriteAsset{});
    add_asset("test sent", BackdropAsset{});
    render::Surface surface(original.size);
    renderer().draw(surface, {}, render::backdrop_from_bytes(backdrop_bytes), render::scene_from_bytes(scene_bytes));
    CHECK((surface.read().pixels == original.pixels));
}

TEST_CASE("a sound shows the particles that share its name, and otherwise none") {
    add_asset("test gong", ParticleAsset{{{.shape = Burst::Shape::flash, .pos = 30, .color = green}}});
    const auto light_of = [](const char* name) {
        return blot_of(picture(Stage([&](Context ctx) { ctx.sound(Sound(name), {100, 200}); }, 4)));
    };
    CHECK(distance(light_of("test gong").centre, {130, 200}) < 0.2);
    CHECK(light_of("chime").mass == 0);
}
