// Sprites on a canvas.

#include <argand/testing.hpp>

#include "app/program.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::render;
using namespace argand::test;

namespace {

const Rgba black(0, 0, 0, 255), rose(255, 0, 0, 255), leaf(0, 255, 0, 255), sky(0, 0, 255, 255);

// 32 x 16: the left half is red above blue, and the right half is green.
std::string flag_file(const Sandbox& sandbox) {
    Image image = blank_image({32, 16});
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 32; ++x) image.at(x, y) = x >= 16 ? leaf : y < 8 ? rose : sky;
    sandbox.write("flag.png", encode_png(image));
    return (sandbox / "flag.png").string();
}

// The rectangle runs from 20 to 60 each way.
Image shown(const Sprite& sprite, const PictureStyle& style) {
    Canvas canvas(2);
    canvas.picture({10, 10, 20, 20}, sprite, style);
    return picture(canvas, {80, 80});
}

}  // namespace

TEST_CASE("a picture fits inside its rectangle, covers it or is stretched to it") {
    const Sandbox sandbox;
    const Sprite flag = sheet(flag_file(sandbox));
    const Image inside = shown(flag, {});
    CHECK(inside.at(21, 31) == rose);
    CHECK(inside.at(58, 48) == leaf);
    CHECK(inside.at(21, 28) == black);
    CHECK(shown(flag, {.anchor = {0.5, 1}}).at(21, 58) == sky);
    const Image cover = shown(flag, {.fit = Fit::cover, .anchor = 0});
    CHECK(cover.at(56, 21) == rose);
    CHECK(cover.at(62, 21) == black);
    const Image stretched = shown(flag, {.fit = Fit::stretch});
    CHECK(stretched.at(21, 58) == sky);
    CHECK(stretched.at(58, 21) == leaf);
}

TEST_CASE("a picture is mirrored, turned, tinted and faded") {
    const Sandbox sandbox;
    const Sprite flag = sheet(flag_file(sandbox));
    CHECK(shown(flag, {.mirrored = true}).at(58, 31) == rose);
    CHECK(shown(flag, {.heading = -I}).at(31, 58) == rose);
    CHECK(shown(flag, {.tint = {100, 0, 0, 255}}).at(21, 31) == Rgba(100, 0, 0, 255));
    CHECK(std::abs(shown(flag, {.opacity = 0.2}).at(21, 31).r - 51) <= 1);
}

TEST_CASE("a picture's age chooses its frame, in a loop") {
    const Sandbox sandbox;
    const Sprite waving = atlas(flag_file(sandbox), 16, 16).animation(0, 2, 6);
    CHECK(shown(waving, {.age = 5.9}).at(22, 22) == rose);
    CHECK(shown(waving, {.age = 6}).at(22, 22) == leaf);
    CHECK(shown(waving, {.age = 12}).at(22, 22) == rose);
}

TEST_CASE("a frame that was trimmed and turned in its file shows upright in its place") {
    const Sandbox sandbox;
    flag_file(sandbox);
    sandbox.write("flag.json", R"({"frames": {"tall": {"frame": {"x": 0, "y": 0, "w": 16, "h": 32}, "rotated": true,
        "trimmed": true, "spriteSourceSize": {"x": 0, "y": 0, "w": 16, "h": 32}, "sourceSize": {"w": 32, "h": 32},
        "pivot": {"x": 0.5, "y": 1}}}, "meta": {"image": "flag.png"}})");
    const Sprite plain = atlas((sandbox / "flag.json").string())["tall"];
    for (const Sprite& tall : {plain, plain.pointing(-I), plain.scaled(3)}) {
        const Image image = shown(tall, {});
        CHECK(image.at(22, 22) == leaf);
        CHECK(image.at(22, 57) == rose);
        CHECK(image.at(37, 57) == sky);
        CHECK(image.at(43, 40) == black);
        CHECK(shown(tall, {.mirrored = true}).at(57, 57) == rose);
    }
}

TEST_CASE("a named sprite takes the tint, and one with no picture draws nothing") {
    const Image ball = shown(bullets::pellet->sprite, {.tint = sky});
    CHECK(distance(blot_of(ball).centre, {40, 40}) < 1);
    CHECK(ball.at(25, 40).b > ball.at(25, 40).r);
    CHECK(blot_of(shown({}, {})).mass == 0);
}
