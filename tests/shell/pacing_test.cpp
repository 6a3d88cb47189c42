#include "argand/math/random.hpp"
#include "argand/render/scene.hpp"
#include "argand/testing.hpp"
#include "player.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/window/clock.hpp"

namespace argand::app {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr PlayerSpec ship_spec;

// The game's loop on a screen that refreshes `hertz` times a second, and wakes the loop up to 0.3 refreshes late.
struct SimulatedScreen {
    double hertz;
    int reported = static_cast<int>(std::lround(hertz));
    Rng rng{11};
    RefreshClock refreshes{};
    StepClock clock{};
    int refresh = 0;
    nanoseconds woken{};
    int steps = 0;

    /// The steps that fall due before the next picture, which comes so many refreshes after the last.
    int wait(int count = 1) {
        const nanoseconds now(std::llround(1e9 * ((refresh += count) + rng.range(0, 0.3)) / hertz));
        const int due = clock.advance(refreshes.advance(now - std::exchange(woken, now), pacing_hertz(reported)));
        steps += due;
        return due;
    }
    [[nodiscard]] double shown() const { return steps + clock.lead(); }
};

double any_screen() {
    return GENERATE(30.0, 50.0, 59.94, 60.0, 60.05, 75.0, 119.88, 120.0, 143.86, 144.0, 165.0, 240.0);
}

// One bullet that keeps level with a ship which flies to the right from the start.
Task escort(Context ctx) {
    ctx.fire({.pos = ctx.player().pos() - 100.0i, .move = move_linear(ship_spec.speed)});
    co_return;
}

// Someone who plays `escort` on a screen, and sees how far along the ship and the bullet are drawn.
struct Escorted : Player {
    SimulatedScreen screen{60};
    double ship = 240, bullet = 240;

    Escorted() { shell.open<PlayScreen>(RunSpec{RunSpec::Kind::pattern, "escort", {{{"escort", 3}, escort}}, {}}); }

    void look() {
        wait(screen.wait());
        Picture picture({800, 600}, screen.clock.lead());
        shell.draw(picture);
        const auto drawn = [&](const render::Instance& body) { return body.pos.x + picture.scene_lead * body.vel.x; };
        ship = drawn(picture.scene->hitbox.all()[0]);
        if (picture.scene->threats.size() > 0) bullet = drawn(picture.scene->threats.runs()[0][0]);
    }
};

}  // namespace

TEST_CASE("the clock makes 60 steps a second at any refresh rate, and moves evenly between them") {
    const int hertz = GENERATE(30, 60, 75, 144, 240);
    StepClock clock;
    int steps = 0;
    double worst = 0;
    for (int draw = 1; draw <= 10 * hertz; ++draw) {
        steps += clock.advance(nanoseconds(1s) * draw / hertz - nanoseconds(1s) * (draw - 1) / hertz);
        worst = std::max(worst, std::abs(steps + clock.lead() - 60.0 * draw / hertz));
    }
    CHECK(steps == 600);
    CHECK(worst < 1e-6);
}

TEST_CASE("the clock does not drift when draws come unevenly") {
    Rng rng(7);
    StepClock clock;
    nanoseconds total{};
    int steps = 0;
    for (int draw = 0; draw < 100'000; ++draw) {
        const nanoseconds elapsed(rng.integer(0, 80'000'000));
        total += elapsed;
        steps += clock.advance(elapsed);
    }
    CHECK(steps == total * 60 / 1s);
}

TEST_CASE("the clock does not race to catch up after a stall") {
    StepClock clock;
    CHECK(clock.advance(1h) == StepClock::max_steps);
    CHECK(clock.advance(17ms) == 1);
}

TEST_CASE("on any screen each refresh moves the picture on by the same amount, at the game's speed") {
    SimulatedScreen screen{any_screen()};
    double worst = 0;
    while (screen.refresh < 600 * screen.hertz) {
        const double before = screen.shown();
        screen.wait();
        worst = std::max(worst, std::abs(screen.shown() - before - 60 / screen.hertz));
    }
    CAPTURE(screen.hertz);
    CHECK(worst < 0.002);
    CHECK(screen.steps == Approx(600 * 60).epsilon(0.0015));
}

TEST_CASE("a screen near 60 Hz gets one whole step for each refresh, however its rate is rounded") {
    const auto [hertz, reported] =
        GENERATE(table<double, int>({{59.94, 59}, {59.94, 60}, {60, 60}, {60, 0}, {60.05, 60}, {60.32, 61}}));
    SimulatedScreen screen{hertz, reported};
    int uneven = 0;
    for (int draw = 0; draw < 20'000; ++draw) {
        const int refreshes = draw % 97 == 0 ? 2 + draw % 3 : 1;
        uneven += screen.wait(refreshes) != refreshes || screen.clock.lead() != 0;
    }
    CHECK(uneven == 0);
}

TEST_CASE("the game keeps its speed on a machine that misses refreshes, and on a screen that misstates its rate") {
    SimulatedScreen screen{any_screen()};
    screen.reported = GENERATE_COPY(screen.reported, 0, 144);
    while (screen.refresh < 100 * screen.hertz) screen.wait(screen.rng.integer(1, 2));
    CAPTURE(screen.hertz, screen.reported);
    CHECK(screen.steps == Approx(100 * 60).epsilon(0.011));
}

TEST_CASE("after a long stall the pace is even again at once") {
    SimulatedScreen screen{any_screen()};
    CHECK(screen.wait(1000) == StepClock::max_steps);
    screen.wait();
    const double before = screen.shown();
    screen.wait();
    CHECK(screen.shown() - before == Approx(60 / screen.hertz).margin(0.002));
}

TEST_CASE("a window that is moved to a 60 Hz screen loses its lead") {
    SimulatedScreen screen{60, 144};
    while (screen.clock.lead() == 0) screen.wait();
    screen.reported = 60;
    for (int draw = 0; draw < 180; ++draw) screen.wait();
    CHECK(screen.clock.lead() == 0);
}

TEST_CASE("a driver that does not wait is kept to the screen's rate, and one that waits is not delayed") {
    const std::chrono::steady_clock::time_point start;
    auto last = start;
    for (int draw = 0; draw < 1440; ++draw) last = next_draw(last, last + 2ms, 144);
    CHECK(Frames(last - start).count() == Approx(600).epsilon(0.002));
    for (const nanoseconds took : {16'000us, 16'683us, 50'000us})
        CHECK(next_draw(start, start + took, 60) == start + took);
}

TEST_CASE_METHOD(Escorted, "the ship is drawn level with a bullet that keeps pace, and never goes back as it stops") {
    screen = {any_screen()};
    CAPTURE(screen.hertz);
    shell.handle(key_event(SDL_SCANCODE_RIGHT, true));
    for (int draw = 0; draw < 7; ++draw) {
        look();
        CHECK(ship == Approx(bullet));
    }
    for (int draw = 0; draw < 60 && ship < 450; ++draw) {
        shell.handle(key_event(SDL_SCANCODE_RIGHT, screen.rng.chance(0.3)));
        const double before = ship;
        look();
        CHECK(ship - before > -1e-3);
        CHECK(ship - before < ship_spec.speed * 60 / screen.hertz + 0.02);
    }
}

TEST_CASE_METHOD(Escorted, "on a 60 Hz screen a key shows in full in the very next picture") {
    screen = {GENERATE(59.94, 60.0, 60.05)};
    look();
    shell.handle(key_event(SDL_SCANCODE_RIGHT, true));
    look();
    CHECK(ship == 240 + ship_spec.speed);
    shell.handle(key_event(SDL_SCANCODE_RIGHT, false));
    look();
    CHECK(ship == 240 + ship_spec.speed);
}

TEST_CASE_METHOD(Player, "a replay's ship is drawn on its way to its next place") {
    const NamedPattern pattern{{"escort", 3}, escort};
    const std::vector<Input> inputs{{.right = true}, {.left = true, .focus = true}, {}};
    shell.open<ReplayScreen>("a.replay",
                             std::make_unique<SessionPlayback>(Session({pattern}, record(pattern, {}, inputs))));
    for (const double step : {ship_spec.speed, -ship_spec.focused_speed, 0.0}) {
        Picture picture({800, 600}, 0.5);
        shell.draw(picture);
        CHECK(picture.scene->hitbox.all()[0].vel.x == step);
        wait(1);
    }
}

}  // namespace argand::app
