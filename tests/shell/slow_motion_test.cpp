#include "argand/render/scene.hpp"
#include "argand/testing.hpp"
#include "player.hpp"
#include "player/shell/replay_screen.hpp"

namespace argand::app {
namespace {

// A bullet's x is the time of the run.
Task slowed_clock_hand(Context ctx) {
    ctx.screen().slow_motion(0.3, 0);
    ctx.fire({.pos = 100.0i, .move = move_linear(1)});
    co_return;
}

struct Slowed : Player {
    NamedPattern pattern{{"slowed", 3}, slowed_clock_hand};

    PlayScreen& play() { return shell.open<PlayScreen>(RunSpec{RunSpec::Kind::pattern, "slowed", {pattern}, {}}); }
    void watch() {
        shell.open<ReplayScreen>("a.replay", std::make_unique<SessionPlayback>(
                                                 Session({pattern}, record(pattern, {}, std::vector<Input>(1000)))));
    }
    double time_shown() {
        Picture picture({800, 600}, shell.lead());
        shell.draw(picture);
        const render::Instance& bullet = picture.scene->threats.runs()[0][0];
        return bullet.pos.x + picture.scene_lead * bullet.vel.x;
    }
};

}  // namespace

TEST_CASE_METHOD(Slowed, "in slow motion every refresh moves the picture on by the same small amount") {
    const int hertz = GENERATE(60, 144);
    const bool reduced = GENERATE(false, true), is_replay = GENERATE(false, true);
    shell.set(&Settings::reduce_effects, reduced);
    is_replay ? watch() : void(play());
    for (int refresh = 1; refresh <= 3 * hertz; ++refresh) {
        shell.advance(Frames(60.0 / hertz));
        REQUIRE(time_shown() == Approx((reduced ? 0.5 : 0.3) * refresh * 60 / hertz));
    }
}

TEST_CASE_METHOD(Slowed, "a run in slow motion records one input a step, and loses no tap") {
    const Session& session = play().session();
    for (int refresh = 0; refresh < 100; ++refresh) {
        if (refresh == 41) tap({SDL_SCANCODE_LEFT});
        shell.advance(Frames(1));
        static_cast<void>(time_shown());
    }
    CHECK(session.world().player().pos == cmplx(235, 500));
    shell.quit();
    CHECK(last_replay().commands.size() == 30);
}

TEST_CASE_METHOD(Slowed, "a stall skips no more of a run in slow motion than a tenth of a second would") {
    play();
    shell.advance(Frames(600));
    CHECK(time_shown() == Approx(0.3 * 6));
}

TEST_CASE_METHOD(Slowed, "slow motion does not slow a held key") {
    watch();
    shell.handle(key_event(SDL_SCANCODE_RIGHT, true));
    for (int refresh = 0; refresh < 40; ++refresh) shell.advance(Frames(1));
    CHECK(shell.name() == "End of replay");
}

TEST_CASE_METHOD(Player, "what is written at a place in the field follows a flipped view") {
    const auto flipped = [](Context ctx) -> Task {
        ctx.screen().flip_x(0);
        co_return;
    };
    shell.open<PlayScreen>(RunSpec{RunSpec::Kind::pattern, "flipped", {{{"flipped", 3}, +flipped}}, {}});
    Picture picture({800, 600}, 0);
    shell.draw(picture);
    CHECK(distance(picture.to_text_area({100, 50}), picture.text_area().corner() + cmplx(380, 50)) < 1e-9);
}

}  // namespace argand::app
