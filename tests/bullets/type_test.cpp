#include <unistd.h>

#include <filesystem>
#include <vector>

#include "argand/asset_files/png.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/bullets/pool_store.hpp"
#include "argand/platform/files.hpp"
#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

const BulletType ember = derive(bullets::ball, {.color = colors::orange, .scale = 2});
const BulletType cinder = derive(ember, {.layer = 3, .move = move_linear(2)});

struct SheetFile {
    std::string path = std::filesystem::temp_directory_path() / ("argand sheet " + std::to_string(getpid()) + ".png");

    Bitmap bitmap{64, 16, std::vector<std::uint8_t>(64 * 16 * 4, 255)};

    SheetFile() { save(); }
    ~SheetFile() { unlink(path.c_str()); }
    void save() const { write_file(path, encode_png(bitmap)); }
    void paint_alpha(Cell cell, std::uint8_t alpha) {
        for (int y = cell.y; y < cell.y + cell.height; ++y)
            for (int x = cell.x; x < cell.x + cell.width; ++x)
                bitmap.bytes[4 * static_cast<unsigned>(64 * y + x) + 3] = alpha;
        save();
    }
    [[nodiscard]] TypeEntry entry(Cell cell) const {
        return TypeTable().find(derive(bullets::ball, {.sprite = sheet(path.c_str(), cell)}), {});
    }
};

}  // namespace

TEST_CASE("a derived type keeps what it does not override, and is its ancestors") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.type = cinder});
    CHECK(bullet.color() == colors::orange);
    CHECK(bullet.is(cinder));
    CHECK(bullet.is(ember));
    CHECK(bullet.is(bullets::ball));
    CHECK_FALSE(bullet.is(bullets::ring));
    CHECK_FALSE(stage.ctx.fire({.type = ember}).is(cinder));
}

TEST_CASE("a shot overrides its type") {
    Stage stage;
    CHECK(stage.ctx.fire({.type = cinder}).vel() == 2);
    const Bullet bullet =
        stage.ctx.fire({.type = cinder, .move = move_linear(0), .scale = 1.5, .layer = -4, .blend = Blend::additive});
    const Record& record = *stage.world.bullets().find(bullet.ref());
    CHECK(bullet.vel() == 0);
    CHECK(stage.world.bullets().hitbox(record).radius == 12);
    CHECK(record.look.layer == -4);
    CHECK(record.look.flags == Look::additive);
}

TEST_CASE("a type may carry steps and a task, and need not outlive its bullets") {
    Stage stage;
    Bullet bullet;
    {
        const BulletType husk = derive(bullets::rice, {});
        const BulletType seed = derive(
            bullets::ball, {.steps = Steps{then::wait(3), then::type(husk)}, .task = [](Context ctx, Bullet) -> Task {
                                co_await frames(5);
                                ctx.fire({});
                            }});
        bullet = stage.ctx.fire({.type = seed});
    }
    stage.run(5);
    CHECK(bullet.is(bullets::rice));
    CHECK(stage.world.counts().fired == 2);
}

TEST_CASE("deriving in a loop makes one type") {
    Stage stage;
    const std::size_t before = stage.world.type_count();
    for (int i = 0; i < 100; ++i) {
        const BulletType big = derive(bullets::ball, {.scale = 2 + i % 2});
        stage.ctx.fire({.type = big});
    }
    CHECK(stage.world.type_count() == before + 2);
}

TEST_CASE("a hitbox follows the pivot and the rotation") {
    const SheetFile file;
    const BulletType hand = derive(bullets::ball, {.sprite = sheet(file.path.c_str(), {0, 0, 64, 16}, cmplx(2, 8))});
    Stage stage;
    // The sprite's centre, and so the hitbox, lies 30 units ahead of the pivot.
    stage.ctx.fire({.type = hand, .pos = {210, 500}, .spin = 90_deg});
    for (const std::size_t expected : {0U, 0U, 1U, 1U, 0U}) {  // It turns onto the player, and then off.
        stage.run(1);
        CHECK(stage.world.hits_now() == expected);
    }
}

TEST_CASE("a bad type or sheet names the field and the line") {
    const SheetFile file;
    const auto refusal = [](const Overrides& overrides) {
        return error_of([&] {
            const BulletType type = derive(bullets::ball, overrides);
            Stage().ctx.fire({.type = type});
        });
    };
    const std::string here = "type_test.cpp:" + std::to_string(__LINE__ + 1) + ": the sprite's sheet";
    CHECK(says(refusal({.sprite = sheet("absent.png", {0, 0, 8, 8})}), here));
    CHECK(says(refusal({.sprite = sheet(file.path.c_str(), {60, 0, 8, 8})}), "has no cell of 8 x 8 at (60, 0)"));
    CHECK(says(refusal({.sprite = sheet("/proc/self/exe", {0, 0, 8, 8})}), "is not a PNG"));
    write_file(file.path, encode_png(file.bitmap).substr(0, 70));
    CHECK(says(refusal({.sprite = sheet(file.path.c_str(), {0, 0, 8, 8})}), "is a damaged PNG file"));
    CHECK(says(refusal({.hitbox = Hitbox::circle(-1)}), "a hitbox's radius"));
    CHECK(says(refusal({.scale = 0}), "a type's scale"));
    CHECK(says(refusal({.layer = 101}), "a layer must be from -100 to 100"));
    CHECK(says(error_of([] { Stage().ctx.fire({.scale = -1}); }), "a scale must be more than 0"));
}

TEST_CASE("a cell is blank unless one of its own pixels can be seen") {
    SheetFile file;
    const Cell cell{8, 4, 10, 6};
    for (const std::uint8_t alpha : std::initializer_list<std::uint8_t>{0, 1, 2, 15, 16, 255}) {
        file.paint_alpha(cell, alpha);
        CHECK(file.entry(cell).blank == (alpha < 16));
    }
    file.paint_alpha(cell, 0);
    for (const Cell wider : {Cell{7, 4, 11, 6}, Cell{8, 3, 10, 7}, Cell{8, 4, 11, 6}, Cell{8, 4, 10, 7}})
        CHECK_FALSE(file.entry(wider).blank);
    const std::string refusal = error_of([&] { file.entry(cell).refuse_blank({"volley.cpp", 7}); });
    CHECK(
        says(refusal, "volley.cpp:7: the cell of 10 x 6 at (8, 4) of the sheet \"" + file.path + "\" has no visible"));
    file.paint_alpha({17, 9, 1, 1}, 255);
    CHECK_FALSE(file.entry(cell).blank);
}

TEST_CASE("a sheet is decoded again only when its bytes change") {
    SheetFile file;
    const auto first = sheet_mask(file.path);
    file.save();
    CHECK(sheet_mask(file.path) == first);
    file.paint_alpha({0, 0, 1, 1}, 0);
    CHECK(sheet_mask(file.path) != first);
    unlink(file.path.c_str());
    CHECK(says(error_of([&] { (void)file.entry({0, 0, 8, 8}); }), "is not a file that can be read"));
}

TEST_CASE("a cell with no visible pixel cannot be harmful") {
    SheetFile file;
    file.paint_alpha({16, 0, 16, 16}, 0);
    const BulletType blank = derive(bullets::ball, {.sprite = sheet(file.path.c_str(), {16, 0, 16, 16})});
    const auto outcome = [](auto deed) {
        Stage stage;
        return error_of([&] { deed(stage.ctx), stage.run(5); });
    };
    CHECK(says(outcome([&](Context ctx) { ctx.fire({.type = blank}); }), "(16, 0)"));
    CHECK(says(outcome([&](Context ctx) { ctx.fire({.steps = {then::wait(2), then::type(blank)}}); }), "(16, 0)"));
    CHECK(says(outcome([&](Context ctx) { ctx.actor({.type = blank}).set_harmful(true); }), "(16, 0)"));
    CHECK(outcome([&](Context ctx) { ctx.actor({.type = blank}), ctx.fire({.type = blank}).set_harmful(false); }) ==
          "no error");
}
