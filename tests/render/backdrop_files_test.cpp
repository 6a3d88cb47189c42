#include <argand/testing.hpp>

#include "analysis/failure.hpp"
#include "argand/assets/backdrop_files.hpp"
#include "argand/render/scenery_painter.hpp"
#include "render/pictures.hpp"

using namespace argand;
using namespace argand::test;

namespace {

Image view_of(const render::Backdrop& backdrop, double scale = 1) {
    return picture(test::Stage([](Context) {}, 0, small_field()), {.scale = scale, .backdrop = backdrop});
}

// Its sides are no powers of two, and divide no side of the field.
constexpr int tile_width = 13, tile_height = 7;

Rgba tile_pixel(int x, int y) { return numbered(19 * x + y * 3); }

int wrapped(double place, int period) { return (static_cast<int>(std::floor(place)) % period + period) % period; }

std::string write_shader(const Sandbox& sandbox, const std::string& text) {
    sandbox.write("my sky.glsl", text);
    return sandbox / "my sky.glsl";
}

}  // namespace

TEST_CASE("a layer repeats with no seam and moves at its velocity, after an hour too") {
    const Sandbox sandbox;
    const std::string file = write_picture(sandbox, "tile.png", {tile_width, tile_height}, tile_pixel);
    const cmplx velocity = GENERATE(cmplx(0), cmplx(0, 0.5), cmplx(-3, 2));
    const int frame = GENERATE(0, 10, 216'002);
    const bool crisp = GENERATE(false, true);
    const double size = crisp ? 2 : 1, zoom = crisp ? 3 : 1;
    const Image image = view_of({scrolling({{file, velocity, size, 1, Blend::normal, crisp}}), frame / 60.0}, zoom);
    int wrong = 0;
    for (int y = 0; y < image.size.height; ++y)
        for (int x = 0; x < image.size.width; ++x) {
            const cmplx texel = (cmplx(x + 0.5, y + 0.5) / zoom - frame * velocity) / size;
            wrong += !is_near(image.at(x, y),
                              tile_pixel(wrapped(texel.real(), tile_width), wrapped(texel.imag(), tile_height)));
        }
    CHECK(wrong == 0);
}

TEST_CASE("a layer that is shrunk shows the mean of its pixels") {
    const Sandbox sandbox;
    const std::string file =
        write_picture(sandbox, "check.png", {64, 64}, [](int x, int y) { return (x + y) % 2 == 0 ? red : blue; });
    const Image image = view_of({scrolling({{.file = file, .scale = 0.2}})});
    CHECK(std::ranges::all_of(image.pixels, [](Rgba seen) { return is_near(seen, {128, 0, 128}); }));
}

TEST_CASE("layers lie over black and each other by their alpha, opacity and blend") {
    const Sandbox sandbox;
    const std::string far = write_plain(sandbox, "far.png", {200, 0, 0});
    const std::string near = write_plain(sandbox, "near.png", {0, 200, 0, 128});
    const auto seen = [](BackdropName name) { return view_of({name}).at(9, 9); };
    CHECK(is_near(seen(scrolling({{far}, {near}})), {100, 100, 0}));
    CHECK(is_near(seen(scrolling(near)), {0, 100, 0}));
    CHECK(is_near(seen(scrolling({{near}, {far}})), {200, 0, 0}));
    CHECK(is_near(seen(scrolling({{far}, {.file = near, .opacity = 0.5}})), {150, 50, 0}));
    CHECK(is_near(seen(scrolling({{far}, {.file = near, .blend = Blend::additive}})), {200, 100, 0}));
}

TEST_CASE("an overlay of pictures fades in, and shows the scenery where it is transparent") {
    const Sandbox sandbox;
    const BackdropName stage = scrolling(write_plain(sandbox, "stage.png", {200, 0, 0}));
    const BackdropName card = scrolling(
        write_picture(sandbox, "card.png", {64, 64}, [](int x, int) { return Rgba(0, 0, 200, x < 32 ? 255 : 0); }));
    const Image early = view_of({stage, 0, card, 0.25}), late = view_of({stage, 0, card, 1});
    CHECK(is_near(early.at(9, 9), {150, 0, 50}));
    CHECK(is_near(late.at(9, 9), {0, 0, 200}));
    CHECK(is_near(late.at(50, 9), {200, 0, 0}));
}

TEST_CASE("an overlay keeps its name as it fades out, and only then gives way to the next") {
    World world([](Context) -> Task { co_return; });
    render::Effects effects;
    const auto run = [&](int frames, const render::FrameEvents& events) {
        for (int i = 0; i < frames; ++i) world.step(), effects.observe(world, events);
        return std::pair(std::string(effects.overlay_name().name()), effects.overlay());
    };
    const BackdropName first("first"), second("second");
    CHECK(run(40, {.overlay = true, .overlay_name = first}) == std::pair(std::string("first"), 1.0));
    CHECK(run(8, {}) == std::pair(std::string("first"), 0.75));
    CHECK(run(16, {.overlay = true, .overlay_name = second}) == std::pair(std::string("first"), 0.25));
    CHECK(run(24, {.overlay = true, .overlay_name = second}) == std::pair(std::string("second"), 0.5));
}

TEST_CASE("a backdrop is drawn anew when its picture is saved, and recovers from half of one") {
    const Sandbox sandbox;
    const BackdropName name = scrolling(write_plain(sandbox, "sky.png", red));
    CHECK(view_of({name}).at(9, 9) == Rgba(red));
    sandbox.write("sky.png", "\x89PNG\r\n");
    CHECK_THROWS_WITH(view_of({name}), Says("sky.png") && Says("cut short"));
    write_plain(sandbox, "sky.png", green, 20);
    CHECK(view_of({name}).at(9, 9) == Rgba(green));
}

TEST_CASE("a shader is read as people save it, moves by the clock, and is drawn anew when it is saved") {
    const Sandbox sandbox;
    const BackdropName name = shader(write_shader(
        sandbox, "\xEF\xBB\xBF// 夜空\r\nvec3 scenery(vec2 z) {\r\n return vec3(seconds, 0, 0); } // End"));
    CHECK(is_near(view_of({name, 0.2}).at(9, 9), {51, 0, 0}));
    CHECK(is_near(view_of({name, 0.4}).at(9, 9), {102, 0, 0}));
    write_shader(sandbox, "#version 330\nvec3 scenery(vec2 z) { return vec3(0, 0, 1); }");
    CHECK(is_near(view_of({name}).at(9, 9), blue));
}

TEST_CASE("a mistake in a shader names its file, its line and the line that asked, until it is mended") {
    const Sandbox sandbox;
    const std::string file = write_shader(sandbox, "// Night.\nvec3 scenery(vec2 z) {\n    return misspelt;\n}\n");
    const render::Backdrop sent =
        render::backdrop_from_bytes(to_bytes(render::Backdrop{shader(file, Site("game.cpp", 12))}));
    CHECK_THROWS_WITH(view_of(sent), Says("game.cpp:12: ") && Says(file + ":3: ") && Says("misspelt"));
    write_shader(sandbox, "");
    CHECK_THROWS_WITH(view_of(sent), Says(file) && Says("vec3 scenery(vec2 z)"));
    write_shader(sandbox, "vec3 scenery(vec2 z) { return vec3(0, 1, 0); }");
    CHECK(is_near(view_of(sent).at(9, 9), green));
}

TEST_CASE("every driver's way to name a line is understood") {
    CHECK(render::with_file_names("0:3(12): error: a\n0(4) : error C1008: b\nERROR: 0:5: 'c'\nlink failed\n", "f") ==
          "f:3: error: a\nf:4: error C1008: b\nf:5: 'c'\nlink failed");
}

TEST_CASE("a bad backdrop is refused as it is named, with no drawing") {
    const Sandbox sandbox;
    const Site site("game.cpp", 7);
    const std::string good = write_plain(sandbox, "good.png", red);
    sandbox.write("bad.png", "words");
    CHECK_THROWS_WITH(scrolling(sandbox / "gone.png", 0, site), Says("game.cpp:7: ") && Says("gone.png"));
    CHECK_THROWS_WITH(scrolling(sandbox / "bad.png", 0, site), Says("game.cpp:7: ") && Says("bad.png\" is not"));
    CHECK_THROWS_WITH(scrolling(good, std::nan(""), site), Says("game.cpp:7: ") && Says("speed"));
    CHECK_THROWS_WITH(scrolling({{.file = good, .scale = 0}}), Says("scale"));
    CHECK_THROWS_WITH(scrolling({{.file = good, .opacity = 50}}), Says("opacity"));
    CHECK_THROWS_WITH(scrolling(std::initializer_list<ScrollingLayer>()), Says("from 1 to 16"));
    CHECK_THROWS_WITH(shader(sandbox / "gone.glsl", site), Says("game.cpp:7: ") && Says("gone.glsl"));
    CHECK_THROWS_WITH(shader(write_shader(sandbox, "void mainImage() {}")), Says("vec3 scenery(vec2 z)"));
    CHECK_THROWS_WITH(shader(write_shader(sandbox, "//scenery" + std::string(300'000, ' '))), Says("my sky.glsl"));
}

TEST_CASE("bytes carry a backdrop's layers") {
    const Sandbox sandbox;
    const std::string file = write_picture(sandbox, "tile.png", {tile_width, tile_height}, tile_pixel);
    const render::Backdrop backdrop{scrolling({{file, I, 3, 0.5}, {file, 2, 2, 0.3, Blend::additive, true}}), 1};
    const Image original = view_of(backdrop);
    CHECK((view_of(render::backdrop_from_bytes(to_bytes(backdrop))).pixels == original.pixels));
}

TEST_CASE("the light of a crowd burns out no bright backdrop, and has the colour of a sheet's bullets") {
    const Sandbox sandbox;
    const std::string art = write_plain(sandbox, "shot.png", red, 4);
    const BulletType type = derive(bullets::ball, {.sprite = sheet(art.c_str(), {0, 0, 4, 4})});
    const test::Stage stage(
        [&](Context ctx) {
            for (int i = 0; i < 50; ++i) ctx.fire({.type = type, .pos = cmplx(20, 20)});
        },
        10, small_field());
    const auto lit = [&](std::uint8_t grey) {
        const BackdropName name = scrolling(write_plain(sandbox, std::to_string(grey) + ".png", {grey, grey, grey}));
        return picture(stage, {.backdrop = {name}}).at(26, 20);
    };
    CHECK(lit(20).r > 40);
    CHECK(lit(20).g == 20);
    CHECK(lit(200).r < 240);
}
