// The workbench's sound, through SDL's disk driver, which plays into a file.

#include "app/patterns.hpp"
#include "shell/listening.hpp"
#include "shell/recordings.hpp"

namespace argand::audio {

TEST_CASE("the workbench plays a stage's music and sounds, hears a save, and is silent when muted or paused") {
    test::Sandbox box;
    const test::VirtualDisplay display(box, "1120x780");
    box.set("SDL_AUDIODRIVER", "disk");
    box.set("SDL_DISKAUDIOFILE", (box / "tape").string());
    box.write("tape", "");
    box.write("hum.wav", wav(sine(400), 0.1));
    box.write("beep.wav", wav(sine(3000), 2));
    box.write("p.cpp", R"(#include <argand/game.hpp>
using namespace argand;
using namespace argand::game;
Task beeps(Context ctx) {
    for (;; co_await frames(60)) ctx.sound(sound("beep.wav"));
}
Task p(Context ctx) {
    ctx.spawn(beeps);
    Stage stage(ctx, {.music = music("hum.wav")});
    stage.waves("Wait", [](Context) -> Task { co_await frames(9999); });
    co_await stage.play();
}
ARGAND_PATTERN(p);
)");
    const std::unique_ptr<test::Process> program = box.start({"argand", "view", "p.cpp"});
    const auto comes_to = [&](double hertz, bool heard) {
        const bool came =
            test::eventually([&] { return (strength(tape_end(box.read("tape")), hertz) > 0.02) == heard; }, 60);
        UNSCOPED_INFO(program->err());
        return came;
    };
    const auto press = [&](const char* key) { box.run({"xdotool", "mousemove", "300", "300", "key", key}); };

    REQUIRE(comes_to(400, true));
    CHECK(comes_to(3000, true));
    box.write("hum.wav", wav(sine(600), 0.2));
    CHECK(comes_to(600, true));
    for (const char* key : {"m", "space"}) {
        press(key);
        CHECK(comes_to(600, false));
        press(key);
        CHECK(comes_to(600, true));
    }
}

}  // namespace argand::audio
