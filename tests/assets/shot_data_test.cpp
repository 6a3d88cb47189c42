// Danmakufu's shot definitions.

#include <fmt/format.h>

#include <random>

#include "argand/assets/stock.hpp"
#include "art_folder.hpp"

using namespace argand;
using namespace argand::test;
using detail::ArtBlend;

TEST_CASE("each key of a shot's definition reaches its type") {
    const ArtFolder folder;
    const ShotData shots = folder.shots(sample("shots.txt"));
    CHECK(shots.ids() == std::vector{1, 2, 3, 4, 9});

    const BulletType& plain = shots[1];
    CHECK(plain->sprite.size == cmplx(12, 12));
    CHECK(plain->sprite.art->points == -I);
    CHECK(plain->color == colors::white);
    CHECK((!plain->upright && plain->spin == 0 && plain->blend == Blend::normal));
    CHECK(std::string(plain.name()) == "shot_1");

    CHECK((shots[2]->upright && shots[2]->spin == -3_deg && shots[2]->sprite.art->opacity == 0.4));
    CHECK((shots[2]->blend == Blend::additive && shots[2]->sprite.art->blend == ArtBlend::normal));
    CHECK((shots[3]->blend == Blend::additive && shots[3]->sprite.art->blend == ArtBlend::add_ignoring_alpha));
    CHECK(shots[4]->sprite.art->blend == ArtBlend::multiply);
    CHECK(shots[9]->sprite.art->blend == ArtBlend::subtract);
    CHECK(shots[3]->spin == 2.5_deg);
    CHECK(shots[9]->spin == 3_deg);

    CHECK(lefts_of(shots[3]->sprite) == std::vector{0, 16});
    CHECK(shots[3]->sprite.art->idle.frames[1].duration == 7);
    CHECK(shots[3]->sprite.reach() == Approx(std::hypot(10, 20)));
    CHECK(lefts_of(shots[4]->sprite) == std::vector{8});
    CHECK(shots[9]->sprite.cell.width == 16);
    CHECK(shots[9]->sprite.art->idle.frames[0].offset == cmplx(-0.5, 0));
}

TEST_CASE("a shot's hitbox is its circle, spans its circles, or follows from its size") {
    const ArtFolder folder;
    const ShotData shots = folder.shots(sample("shots.txt"));
    const auto is = [](const Hitbox& a, const Hitbox& b) {
        return a.half_size == b.half_size && a.radius == b.radius && a.offset == b.offset;
    };
    CHECK(is(shots[1]->hitbox, Hitbox::circle(2)));
    CHECK(is(shots[2]->hitbox, Hitbox::circle(30 / 3 - 3)));
    CHECK(is(shots[3]->hitbox, Hitbox::circle(2.5).shifted({6, 1})));
    CHECK(is(shots[4]->hitbox, Hitbox::capsule(18, 6).shifted(2)));
    CHECK(is(shots[9]->hitbox, Hitbox::circle(9)));
    CHECK(is(shots.scaled(0.5)[4]->hitbox, Hitbox::capsule(9, 3).shifted(1)));
    CHECK(shots.scaled(0.5)[4]->sprite.size == cmplx(8, 16));
    CHECK(shots.crisp()[4]->sprite.art->crisp);
}

TEST_CASE("a shot hits at the centre of each of its circles, whichever way it flies") {
    const ArtFolder folder;
    std::mt19937 random(16);
    const auto some = [&] { return static_cast<double>(random() % 41) - 20; };
    for (int trial = 0; trial < 20; ++trial) {
        const cmplx a{some(), some()}, b{some(), some()}, way = cdir(some() / 7);
        const bool fixed = trial % 2 == 0;
        const BulletType& type =
            folder.shots(fmt::format("ShotImage=\"art.png\" ShotData{{id=1 rect=(0,0,8,8) fixed_angle={} "
                                     "collision=(1,{},{}) collision=(2,{},{})}}",
                                     fixed, a.real(), a.imag(), b.real(), b.imag()))[1];
        // Danmakufu turns (x, -y) by the shot's direction and a quarter turn.
        const auto hits_at = [&](cmplx circle) {
            Stage stage;
            const cmplx centre = std::conj(circle) * (fixed ? 1 : way * I);
            stage.ctx.fire({.type = type, .pos = stage.ctx.player().pos() - centre, .move = move_linear(way / 100)});
            stage.run(1);
            return stage.world.hits_now() == 1;
        };
        CHECK((hits_at(a) && hits_at(b) && !hits_at(40)));
    }
}

TEST_CASE("a sheet's alpha leaves a shot harmful, and in sight") {
    const ArtFolder folder;
    const BulletType& ghost = folder.shots(sample("shots.txt"))[9];
    Stage stage;
    stage.ctx.fire({.type = ghost, .pos = stage.ctx.player().pos()});
    stage.run(1);
    CHECK(stage.world.hits_now() == 1);
    CHECK(ghost->sprite.art->opacity == 0.125);
}

TEST_CASE("a shot is one type however often it is read, and can be derived from") {
    const ArtFolder folder;
    const BulletType& first = folder.shots(sample("shots.txt"))[2];
    CHECK(&shot_data("shots.txt", {folder.site.file, 99})[2] == &first);
    const BulletType red = derive(first, {.color = colors::red});
    CHECK(red->upright);
    CHECK(Stage().ctx.fire({.type = red}).is(first));
    CHECK(folder.shots(replaced(sample("shots.txt"), "30,48", "33,48"))[2]->hitbox.radius == 8);
    CHECK(first->hitbox.radius == 7);
}

TEST_CASE("a definition written on Windows acts like a clean one") {
    const ArtFolder folder;
    folder.paint("img/Shot Sheet.png", 8, 8);
    // The second byte of this Shift-JIS letter is a backslash. The other comment is in Windows-1252.
    const std::string text =
        "#UserShotData\r\nshot_image=\".\\IMG\\shot sheet.PNG\" // \x95\x5C\r\n"
        "/* caf\xE9*/ShotData{id=5 rect=(0,0,8,8)}";
    CHECK(folder.shots(text)[5]->sprite.size == cmplx(8, 8));
    CHECK(folder.shots(replaced(text, ".\\", "script\\mine\\")).ids() == std::vector{5});
}

TEST_CASE("a damaged definition names the line that asked, the file, its line and the cause") {
    const ArtFolder folder;
    const auto spoilt = [&](std::string_view from, std::string_view to) {
        return folder.refusal([&] { return folder.shots(replaced(sample("shots.txt"), from, to)); });
    };
    CHECK(spoilt("12,12", "12") == "game.cpp:7: shots.txt:8: rect must be (left, top, right, bottom)");
    CHECK(says(spoilt("12,12", "12,big"), "shots.txt:8: expected a number, but found 'big'"));
    CHECK(says(spoilt("12,12", "12,99999999999"), "shots.txt:8: expected a number of at most"));
    CHECK(says(spoilt("true}", "true"), "shots.txt:9: this ShotData has no closing brace"));
    CHECK(says(spoilt("80, 64) }", "80,"), "shots.txt:26: expected a number, but found the end of the file"));
    CHECK(says(spoilt("*/", ""), "shots.txt:6: this comment has no closing"));
    CHECK(says(spoilt("png\"", "png"), "shots.txt:3: this string has no closing quote"));
    CHECK(says(spoilt("art.png", "no.png"), "shots.txt:3: the picture \"no.png\" is not a file that can be read"));
    CHECK(says(spoilt("shot_image", "image"), "names no picture"));
    CHECK(says(folder.refusal([&] { return folder.shots(sample("cast.json")); }), "it has no ShotData"));

    const ShotData shots = folder.shots(sample("shots.txt"));
    CHECK(says(folder.refusal([&] { return shots[12]; }), "shots.txt:26: the rect (48, 48, 80, 64) of shot 12"));
    CHECK(says(folder.refusal([&] { return shots[0]; }), "shots.txt:7: the rect (0, 0, 0, 0) of shot 0 is empty"));
    const std::string here = "shot_data_test.cpp:" + std::to_string(__LINE__ + 1) + ": shots.txt has no shot 6; ";
    CHECK(says(folder.refusal([&] { return shots[6]; }), here + "the nearest are 4 and 9"));
    CHECK(says(folder.refusal([&] { return shots[77]; }), "the nearest is 12"));
}
