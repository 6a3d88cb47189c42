#include <epoxy/gl.h>

#include <argand/testing.hpp>

#include "argand/render/shader.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

int gl_calls = 0;

// epoxy calls GL through pointers, so a test can stand between the two.
template <auto* slot, class Result, class... Arguments>
void count_calls(Result (*real)(Arguments...)) {
    static Result (*const original)(Arguments...) = real;
    *slot = [](Arguments... arguments) { return ++gl_calls, original(arguments...); };
}

template <auto*... slots>
void count_calls() {
    (count_calls<slots>(*slots), ...);
}

Stage crowd(int bullets) {
    return Stage([=](Context ctx) {
        Rng rng(5);
        for (int i = 0; i < bullets; ++i) {
            ctx.fire({.type = i % 2 == 0 ? bullets::rice : bullets::pellet,
                      .pos = rng.in_box(0, field_size),
                      .move = move_linear(0.1 * rng.dir()),
                      .color = hsv(i),
                      .lifetime = i % 5 == 0 ? 5 : forever,
                      .blend = i % 3 == 0 ? Blend::additive : Blend::normal});
            if (i % 200 == 0) ctx.curved_laser({.pos = rng.in_box(0, field_size), .move = move_linear(rng.dir())});
        }
    });
}

const BackdropName moving_backdrops[] = {Background::roses, Background::tide, Background::lattice, Background::nebula,
                                         BackdropName("spell")};

Image scenery(BackdropName kind, double seconds, double brightness = 1) {
    return picture(Stage([](Context) {}, 0),
                   {.scale = 0.25, .backdrop = {.scenery = kind, .seconds = seconds, .brightness = brightness}});
}

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Rgba p = a.pixels[i], q = b.pixels[i];
        sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b);
    }
    return sum / 3 / static_cast<double>(a.pixels.size());
}

}  // namespace

TEST_CASE("the number of GL calls does not depend on the number of bullets") {
    const Stage few = crowd(10), many = crowd(5000);
    const Shooting shooting{.scale = 0.25, .backdrop = {}, .ship = {}};
    static_cast<void>(picture(many, shooting));
    count_calls<&glDrawArrays, &glDrawArraysInstanced, &glBufferData, &glBufferSubData, &glMapBufferRange,
                &glUnmapBuffer, &glBindBuffer, &glBindTexture, &glUseProgram, &glBlendFunc, &glUniform1f, &glUniform1i,
                &glUniform2fv, &glVertexAttribPointer, &glTexImage2D>();
    const auto calls_for = [&](const Stage& stage) {
        gl_calls = 0;
        static_cast<void>(picture(stage, shooting));
        return gl_calls;
    };
    CHECK(calls_for(few) > 10);
    CHECK(calls_for(few) == calls_for(many));
}

TEST_CASE("a crowd that is shared among threads is drawn in the order of layer and age") {
    World world([](Context ctx) -> Task {
        for (int i = 0; i < 80'000; ++i) {
            if (i % 128 == 0) ctx.beam({.pos = i / 256.0, .layer = i % 3});
            ctx.fire({.pos = i / 256.0, .move = move_linear(I), .layer = i % 7 / 3});
        }
        co_return;
    });
    render::Layers layers;
    layers.fill(world.bullets(), world.lasers().all());

    // Each was put farther right than the last, so a bullet's place gives its age.
    std::size_t bullets = 0, beams = 0;
    std::pair<int, float> last(0, -1);
    std::optional<float> beam;
    for (const render::Layers::Run run : layers.runs())
        for (const render::Instance& instance : run) {
            if (instance.is_ribbon()) {
                if ((instance.look.flags & render::Instance::tail) != 0) ++beams, beam = instance.pos.x;
                continue;
            }
            const std::pair<int, float> now(instance.look.layer, instance.pos.x);
            if (now <= last || (beam && std::abs(*beam - now.second) > 0.03F)) FAIL("out of order at " << now.second);
            last = now, beam.reset(), ++bullets;
        }
    CHECK(bullets == 80'000);
    CHECK(beams == 625);
}

TEST_CASE("drawing and effects leave a run as it was") {
    Stage watched = crowd(200), unwatched = crowd(200);
    for (int i = 0; i < 3; ++i) {
        static_cast<void>(picture(watched, {.scale = 0.25}));
        watched.run(1);
        unwatched.world.step();
    }
    CHECK(watched.world.checksum() == unwatched.world.checksum());
}

TEST_CASE("effects that have seen only their memory's worth of frames look the same") {
    const auto fireworks = [](Context outer) {
        outer.spawn([](Context ctx) -> Task {
            for (;; co_await frames(7)) {
                ctx.fire({.move = move_linear(ctx.rng().dir()), .lifetime = 40});
                ctx.sound(ctx.frame() % 2 == 0 ? Sound::explosion : Sound::charge, ctx.rng().in_box(0, field_size));
            }
        });
    };
    Stage played(fireworks, 300), sought(fireworks, 300 - render::Effects::memory);
    sought.effects = {};
    sought.run(render::Effects::memory);
    CHECK((picture(sought).pixels == picture(played).pixels));
}

TEST_CASE("effects can be reduced or switched off") {
    const auto light_at = [](render::EffectLevel level) {
        Stage stage([](Context) {}, 0);
        stage.effects.level = level;
        stage.world.step();
        stage.world.sound({Sound::explosion, field_centre});
        stage.effects.observe(stage.world);
        stage.run(8);
        return blot_of(picture(stage)).mass;
    };
    CHECK(light_at(render::EffectLevel::none) == 0);
    CHECK(light_at(render::EffectLevel::reduced) > 0);
    CHECK(light_at(render::EffectLevel::reduced) < light_at(render::EffectLevel::full));
}

TEST_CASE("a scene is the same after a trip through bytes, and cut bytes are refused") {
    const Stage stage = crowd(100);
    render::Scene scene;
    scene.fill(stage.world, stage.effects);
    const std::string bytes = to_bytes(scene);
    render::Renderer& drawer = renderer();
    render::Surface surface({480, 560});
    drawer.draw(surface, {}, {BackdropName()}, render::scene_from_bytes(bytes));
    CHECK((surface.read().pixels == picture(stage, {.ship = {}}).pixels));
    CHECK_THROWS_AS(render::scene_from_bytes(bytes.substr(0, bytes.size() / 2)), Error);
}

TEST_CASE("each scenery is its own, stays dark, moves without flashing, and can be dimmed") {
    std::vector<Image> seen{scenery(Background::plane, 0)};
    for (const BackdropName kind : moving_backdrops) {
        INFO(kind.name());
        const Image image = scenery(kind, 30);
        for (const Image& other : seen) CHECK(mean_difference(image, other) > 4);
        seen.push_back(image);
        CHECK(std::ranges::all_of(image.pixels, [](Rgba color) { return brightness(color) < 150; }));
        CHECK(mean_difference(image, scenery(kind, 33)) > 0.5);
        const double light = blot_of(image).mass;
        CHECK(std::abs(blot_of(scenery(kind, 30.2)).mass / light - 1) < 0.05);
        CHECK(std::abs(blot_of(scenery(kind, 30, 0.5)).mass / light - 0.5) < 0.05);
    }
}

TEST_CASE("once backdrops are prepared, drawing compiles no shader and gives the same picture") {
    const Image baseline = scenery(BackdropName("spell"), 0);
    render::Renderer fresh;
    render::Surface surface(baseline.size);
    CHECK(fresh.prepare_backdrops(field_size));
    CHECK(!fresh.prepare_backdrops(field_size));
    static int links = 0;
    static const auto link = glLinkProgram;
    glLinkProgram = [](GLuint program) { ++links, link(program); };
    fresh.draw(surface, render::fit_field(surface.area()), {Background::plane}, {});
    for (const BackdropName kind : moving_backdrops) fresh.draw(surface, render::fit_field(surface.area()), {kind}, {});
    CHECK(links == 0);
    CHECK((surface.read().pixels == baseline.pixels));
}

TEST_CASE("a pixel that falls on a scenery's pole looks like its neighbours") {
    const auto [kind, pole] =
        GENERATE(std::pair(BackdropName("roses"), field_centre), std::pair(BackdropName("spell"), cmplx(240, 160)));
    render::Renderer& drawer = renderer();
    render::Surface surface({1, 1});
    const auto colour_at = [&, kind = kind](cmplx place) {
        drawer.draw(surface, {surface.area(), place, 0.5}, {.scenery = kind, .seconds = 1}, {});
        return surface.read().at(0, 0);
    };
    CHECK(std::abs(brightness(colour_at(pole)) - brightness(colour_at(pole + 0.1))) < 20);
    CHECK(brightness(colour_at(pole)) > 0);
}

TEST_CASE("a view whose edges fall between pixels is painted right up to them") {
    render::Renderer& drawer = renderer();
    render::Surface surface({4, 12});
    drawer.draw(surface, {.area = {0, 0.4, 4, 10.4}}, {}, {});
    const Image image = surface.read();
    CHECK(brightness(image.at(1, 0)) > 0);
    CHECK(brightness(image.at(1, 10)) > 0);
    CHECK(brightness(image.at(1, 11)) == 0);
}

TEST_CASE("a host's culling and blend equation do not change the picture") {
    const Stage stage = crowd(50);
    const Image baseline = picture(stage, {.scale = 0.25});
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT_AND_BACK);
    glBlendEquation(GL_MIN);
    CHECK((picture(stage, {.scale = 0.25}).pixels == baseline.pixels));
    glDisable(GL_CULL_FACE);
    glBlendEquation(GL_FUNC_ADD);
}

TEST_CASE("bullets light the scenery in their own colour, unless glow is off") {
    const Stage stage([](Context ctx) { ctx.fire({.pos = cmplx(100, 100), .color = rgb(0xff0000)}); });
    const Image lit = picture(stage, {.backdrop = {}}), unlit = picture(stage, {.backdrop = {.glow = false}});
    CHECK(lit.at(113, 100).r > unlit.at(113, 100).r + 2);
    CHECK(lit.at(113, 100).b == unlit.at(113, 100).b);
    CHECK(lit.at(100, 460) == unlit.at(100, 460));
}

TEST_CASE("a shader that the driver refuses is reported with the driver and its log") {
    static_cast<void>(renderer());
    try {
        const render::Shader broken({"broken.vert", "void main() { undeclared_name; }"}, {{"none.frag", ""}});
        FAIL("it compiled");
    } catch (const Error& error) {
        const std::string message = error.what();
        for (const std::string& part :
             {std::string("broken.vert"), render::driver_name(), std::string("undeclared_name")})
            CHECK(message.contains(part));
    }
    CHECK_THROWS_AS(render::Surface({1 << 20, 1}), Error);
}

TEST_CASE("a panel covers exactly its rectangle, with its border inside") {
    render::Canvas canvas(2, {10, 0});
    canvas.panel({5, 5, 20, 10}, {.fill = {0, 0, 255}, .border = {255, 0, 0}});
    const Image image = picture(canvas, {80, 40});
    CHECK(image.at(19, 20) == Rgba(0, 0, 0));
    CHECK(image.at(20, 10) == Rgba(255, 0, 0));
    CHECK(image.at(22, 12) == Rgba(0, 0, 255));
    CHECK(image.at(59, 29) == Rgba(255, 0, 0));
    CHECK(image.at(59, 30) == Rgba(0, 0, 0));
}

TEST_CASE("an arc runs clockwise from the top") {
    render::Canvas canvas;
    canvas.arc({50, 50}, 40, 0.3, {.width = 4});
    const Image image = picture(canvas, {100, 100});
    for (const double degree : {-80, -30, 10})
        CHECK(brightness(pixel(image, 50 + 50 * I + 40 * cdir(degrees(degree)))) == 255);
    for (const double degree : {-100, 30, 180})
        CHECK(brightness(pixel(image, 50 + 50 * I + 40 * cdir(degrees(degree)))) == 0);
}

TEST_CASE("text is as wide as it says, and sits where it is put") {
    const double scale = GENERATE(1.0, 1.5, 2.0);
    render::Canvas canvas(scale);
    canvas.text({60, 20}, "HOXOH", {.align = render::Align::centre});
    const Image image = picture(canvas, {240, 80});
    CHECK(distance(blot_of(image).centre, cmplx(60, 20) * scale) < 0.8);
    const double edge = (60 + render::text_width("HOXOH", {}) / 2) * scale;
    CHECK(brightness(pixel(image, {edge - 1, 17 * scale})) > 100);
    CHECK(brightness(pixel(image, {edge + 1, 17 * scale})) == 0);
    CHECK(render::text_width("1111", {}) == render::text_width("8047", {}));
}

TEST_CASE("every printable ASCII character and accent has its own shape, and bad UTF-8 shows as a box") {
    const auto shape = [](std::string_view text) {
        render::Canvas canvas;
        canvas.text({4, 16}, text);
        return picture(canvas, {24, 36}).pixels;
    };
    std::vector<std::vector<Rgba>> seen{shape("□")};
    std::vector<std::string> characters{"é", "É", "ö", "ç"};
    for (char c = ' '; c <= '~'; ++c) characters.emplace_back(1, c);
    for (const std::string& character : characters) {
        INFO(character);
        CHECK(std::ranges::count(seen, shape(character)) == 0);
        seen.push_back(shape(character));
    }
    CHECK((shape("\xe2\x80") == seen.front()));
}
