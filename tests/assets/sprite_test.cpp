// What the simulation makes of a sprite of a file.

#include <fmt/format.h>

#include "argand/assets/stock.hpp"
#include "art_folder.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("the hitbox of a pivoted picture follows the way that the picture points") {
    const ArtFolder folder;
    // A blade that points up, held at its foot: its centre lies 30 units ahead.
    const Sprite blade = sheet("art.png", {0, 0, 8, 60}, cmplx(4, 60), folder.site).pointing(-3 * I);
    const auto hits_from = [&](cmplx offset, const Overrides& overrides) {
        const BulletType type = derive(bullets::ball, overrides);
        Stage stage;
        stage.ctx.fire({.type = type, .pos = stage.ctx.player().pos() + offset, .move = move_linear(0.01)});
        stage.run(1);
        return stage.world.hits_now() == 1;
    };
    CHECK(hits_from(-30, {.sprite = blade}));
    CHECK_FALSE(hits_from(30 * I, {.sprite = blade}));
    CHECK(hits_from(30 * I, {.sprite = blade, .upright = true}));
    CHECK(hits_from(-60, {.sprite = blade.scaled(2)}));
    CHECK(blade.art->idle.frames[0].offset == -30 * I);
}

TEST_CASE("a figure stays upright in a new picture, and a bullet turns") {
    const ArtFolder folder;
    const Sprite picture = sheet("art.png", folder.site);
    CHECK(derive(actors::drone, {.sprite = picture})->upright);
    CHECK(derive(bullets::ball, {.sprite = picture.with_poses({.cast = picture})})->upright);
    CHECK_FALSE(derive(actors::drone, {.sprite = picture.pointing(I)})->upright);
    CHECK_FALSE(derive(actors::drone, {.sprite = sheet("art.png", {0, 0, 8, 8}, {}, folder.site)})->upright);
    for (const BulletType* bullet : {&bullets::ball, &bullets::star, &bullets::rice})
        CHECK_FALSE(derive(*bullet, {.sprite = picture})->upright);
}

TEST_CASE("a missing side is the mirror image of the other, and a sprite's reach covers every pose") {
    const ArtFolder folder;
    const Atlas small = atlas("art.png", 6, 8, folder.site).scaled(2), large = atlas("art.png", 30, 40, folder.site);
    const Sprite posed = small.frame(0).with_poses({.right = large.frame(1)});
    CHECK((posed.art->left->mirrored && !posed.art->right->mirrored && !posed.art->cast));
    CHECK(posed.art->left->frames == large.frame(1).art->idle.frames);
    CHECK_FALSE(small.frame(0).with_poses({.left = small.frame(1), .right = small.frame(2)}).art->left->mirrored);
    CHECK(small.frame(0).reach() == 10);
    CHECK(posed.reach() == 50);
}

TEST_CASE("a sprite's functions refuse what makes no sense") {
    const ArtFolder folder;
    const Sprite picture = sheet("art.png", folder.site), stock = bullets::ball->sprite;
    CHECK(says(folder.refusal([&] { return stock.crisp(); }), "crisp() is for a sprite of a file"));
    CHECK(says(folder.refusal([&] { return picture.with_poses({.left = stock}); }), "a pose is for a sprite of a"));
    CHECK(says(folder.refusal([&] { return picture.pointing(0); }), "takes a direction"));
    CHECK(says(folder.refusal([&] { return picture.scaled(-1); }), "factor must be"));
    CHECK(says(folder.refusal([&] { return atlas("art.png", 8, 8, folder.site).scaled(0); }), "factor must be"));
}

TEST_CASE("a harmful animation may blink, but not stay out of sight") {
    const ArtFolder folder;
    folder.paint("strip.png", 8, 32, 8);  // Only the first of four cells shows.
    const Atlas strip = atlas("strip.png", 8, 8, folder.site);
    const auto outcome = [&](const Sprite& sprite) {
        const BulletType type = derive(bullets::ball, {.sprite = sprite});
        return folder.refusal([&] {
            Stage stage;
            stage.ctx.fire({.type = type});
            stage.run(2);
        });
    };
    CHECK(outcome(strip.animation(0, 4, 5)) == "no error");
    CHECK(says(outcome(strip.animation(0, 4, 5.5)), "has no visible pixel for more than 15 frames on end"));
    CHECK(says(outcome(strip.animation(1, 2, 1)), "the animation that starts with the cell of 8 x 8 at (0, 8)"));
    CHECK(says(outcome(strip.frame(0).with_poses({.cast = strip.frame(3)})), "at (0, 24)"));

    const auto frame = [](int y) {
        return fmt::format(R"({{"frame": {{"x": 0, "y": {}, "w": 8, "h": 8}}, "duration": 150}})", y);
    };
    const std::string around_the_end =
        fmt::format(R"({{"frames": [{}, {}, {}], "meta": {{"image": "strip.png"}}}})", frame(8), frame(0), frame(16));
    CHECK(says(outcome(folder.atlas(around_the_end)["cast"]), "more than 15 frames"));
}

TEST_CASE("neither animation, nor manner, nor a file's place reaches a run's hash") {
    const ArtFolder folder, elsewhere;
    const auto hash_with = [](const Sprite& sprite) {
        const BulletType type = derive(bullets::ball, {.sprite = sprite});
        Stage stage;
        for (const cmplx dir : ring(24)) stage.ctx.fire({.type = type, .move = move_linear(4 * dir)});
        stage.run(70);
        return stage.world.checksum();
    };
    const std::uint64_t still = hash_with(sheet("art.png", {0, 0, 16, 16}, {}, folder.site));
    CHECK(hash_with(atlas("art.png", 16, 16, elsewhere.site).crisp().pointing(-I).animation(3, 9, 2)) == still);
    CHECK(hash_with(sheet("art.png", folder.site).scaled(3)) != still);
}
