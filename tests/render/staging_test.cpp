#include "player/hud/staging.hpp"

#include <argand/game.hpp>
#include <argand/testing.hpp>

#include "render/pictures.hpp"

using namespace argand;
using namespace argand::game;

namespace {

Task casts_once(Context ctx) {
    ctx.fire({.pos = cmplx(10, 10)});
    co_await frames(40);
    cast(ctx, 10);
    co_await frames(1000);
}

}  // namespace

TEST_CASE("a game's card brings its backdrop, and its boss casts and shows through bullets") {
    const test::Sandbox sandbox;
    const BackdropName sky = scrolling(write_plain(sandbox, "sky.png", test::blue));
    const BackdropName card = scrolling(write_plain(sandbox, "card.png", test::red));
    const Sprite figure = sheet(write_plain(sandbox, "boss.png", test::green));
    World world([&](Context ctx) -> Task {
        game::Stage stage(ctx, {.background = sky});
        stage.boss({.who = {.name = "Owl", .sprite = figure.with_poses({.cast = figure})}},
                   {{.spell = "Rings", .attack = casts_once, .seconds = 2, .background = card}});
        co_await stage.play();
    });
    render::Effects effects;
    render::Scene scene;
    int covered = 0, fading = 0, casting = 0;
    while (!game_state(world)->cleared && world.frame() < 2000) {
        world.step();
        app::observe_frame(effects, world);
        app::fill_scene(scene, world, effects);
        const render::Backdrop backdrop = app::backdrop_of(world, effects);
        REQUIRE(backdrop.scenery == sky);
        REQUIRE((backdrop.overlay_opacity == 0 || backdrop.overlay == card));
        covered += backdrop.overlay_opacity == 1;
        fading += backdrop.overlay_opacity > 0 && !game_state(world)->spell;
        for (const render::Instance& echo : scene.echoes.all())
            casting += echo.look.flags / render::Instance::tail == static_cast<int>(render::Pose::cast);
    }
    CHECK(covered > 60);
    CHECK(fading == 31);
    CHECK(casting == 10);
}
