#include <algorithm>
#include <fstream>
#include <sstream>

#include "source_root.hpp"
#include "stage.hpp"

using namespace argand;
using namespace argand::test;

TEST_CASE("the motion constructors give the trajectories of Taisei") {
    const std::map<std::string, Move> moves{
        {"linear", move_linear(cmplx(1.5, -2.25))},
        {"accelerated", move_accelerated(cmplx(2.0, -3.0), cmplx(-0.01, 0.05))},
        {"asymptotic", move_asymptotic(cmplx(8.0, 1.0), cmplx(-1.0, 2.0), 0.93)},
        {"asymptotic_rotating", move_asymptotic(6.0, cmplx(0.0, 1.0), cmplx(0.965154040319685, 0.09683841414742331))},
        {"halflife", move_asymptotic_halflife(cmplx(9.0, 12.0), cmplx(0.0, 1.0), 10.0)},
        {"simple", move_asymptotic_simple(cmplx(0.6, 0.8), 5.0)},
        {"towards", move_towards(cmplx(5.0, -2.0), cmplx(240.0, 200.0), 0.035)},
        {"towards_two_args", move_towards(cmplx(240.0, 200.0), 0.035)},
        {"towards_spiral", move_towards(0.0, cmplx(240.0, 200.0), cmplx(0.02, 0.08))},
        {"towards_on_target", move_towards(0.0, cmplx(240.0, 200.0), 0.035)},
        {"from_towards", move_from_towards(cmplx(100.0, -30.0), cmplx(240.0, 200.0), 0.035)},
        {"towards_power_1.5", move_towards_power(cmplx(0.0, 1.0), cmplx(240.0, 200.0), 0.002, 1.5)},
        {"towards_power_1", move_towards_power(0.0, cmplx(240.0, 200.0), 0.035, 1.0)},
        {"towards_power_0.5", move_towards_power(0.0, cmplx(240.0, 200.0), 0.02, 0.5)},
        {"towards_power_3", move_towards_power(0.0, cmplx(240.0, 200.0), 1e-06, 3.0)},
        {"towards_power_0", move_towards_power(0.0, cmplx(240.0, 200.0), 0.4, 0.0)},
        {"towards_power_on_target", move_towards_power(0.0, cmplx(240.0, 200.0), 0.002, 1.5)},
        {"dampen", move_dampen(cmplx(4.0, -3.0), 0.9)},
        {"plain_towards", move_towards(cmplx(240.0, 200.0), 0.035)},
        {"plain_towards_on_target", move_towards(cmplx(240.0, 200.0), 0.035)},
        {"power_towards", move_towards(cmplx(240.0, 200.0), 0.035)},
        {"power_05", move_towards_power(0.0, cmplx(240.0, 200.0), 0.035, 0.5)},
        {"power_on_target", move_towards_power(0.0, cmplx(240.0, 200.0), 0.035, 0.5)},
    };
    std::ifstream file(source_root() / "tests/bullets/taisei_motion.csv");
    int rows = 0;
    for (std::string row; std::getline(file, row);) {
        std::replace(row.begin(), row.end(), ',', ' ');
        std::istringstream fields(row);
        std::string name;
        double start_x = 0, start_y = 0, x = 0, y = 0, vx = 0, vy = 0;
        int frame = 0;
        if (!(fields >> name >> start_x >> start_y >> frame >> x >> y >> vx >> vy)) continue;
        INFO(row);
        Stage stage({.cull = false});
        const Bullet bullet = stage.ctx.fire({.pos = {start_x, start_y}, .move = moves.at(name)});
        stage.run(frame);
        CHECK(close(bullet.pos(), {x, y}));
        CHECK(close(bullet.vel(), {vx, vy}));
        ++rows;
    }
    CHECK(rows == 184);
}

TEST_CASE("a ballistic shot is on its parabola") {
    Stage stage({.cull = false});
    const cmplx start(30, 500), velocity(2.5, -7), gravity = 0.11 * I;
    const Bullet bullet = stage.ctx.fire({.pos = start, .move = move_ballistic(velocity, gravity)});
    for (int t = 0; t < 300; ++t, stage.run(1))
        REQUIRE(close(bullet.pos(), start + velocity * t + gravity * t * t / 2));
}

TEST_CASE("a lob and a solved launch pass through their target") {
    Stage stage;
    const cmplx start(30, 500), target(400, 420), gravity = 0.1 * I;
    const Bullet lob = stage.ctx.fire({.pos = start, .move = move_lob(start, target, gravity, 90)});
    stage.run(90);
    CHECK(close(lob.pos(), target));

    for (const Arc arc : {Arc::low, Arc::high}) {
        const cmplx velocity = launch_velocity(start, target, gravity, 8, arc).value();
        const double t = (target - start).real() / velocity.real();
        CHECK(close(length(velocity), 8));
        CHECK(close(start + velocity * t + gravity * t * t / 2, target));
    }
    CHECK(launch_velocity(start, target, gravity, 8, Arc::high)->imag() <
          launch_velocity(start, target, gravity, 8)->imag());
    // On level ground the range is at most v^2 / g.
    CHECK(launch_velocity(0, 639, gravity, 8));
    CHECK_FALSE(launch_velocity(0, 641, gravity, 8));
}

TEST_CASE("speed limits hold") {
    Stage stage({.cull = false});
    const Bullet fast = stage.ctx.fire({.move = speed_limited(move_accelerated(1, 0.5), 0, 3)});
    const Bullet slow = stage.ctx.fire({.move = speed_limited(move_dampen(4 * I, 0.5), 0.75, 9)});
    stage.run(10);
    CHECK(close(fast.pos(), cmplx(240 + 1 + 1.5 + 2 + 2.5 + 6 * 3, 140)));
    CHECK(close(slow.vel(), 0.75 * I));
}

TEST_CASE("a decaying velocity reaches 0 without passing through the denormals, and keeps its heading") {
    Stage stage;
    const Bullet bullet = stage.ctx.fire({.move = move_dampen({-3, 4}, 0.8)});
    while (stage.world.frame() < 4000) {
        stage.run(1);
        REQUIRE(std::fpclassify(bullet.vel().real()) != FP_SUBNORMAL);
    }
    CHECK(bullet.vel() == 0);
    CHECK(close(bullet.dir(), {-0.6, 0.8}));
}

TEST_CASE("what is not finite is a fault that names the field, the line and the frame") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    Stage stage;
    CHECK(says(error_of([&] { stage.ctx.fire({.move = move_linear(nan)}); }),
               "the shot's velocity is not finite (nan, 0)"));
    CHECK(says(error_of([&] { stage.ctx.fire({.pos = {0, 1 / stage.ctx.pos().real() * nan}}); }),
               "position is not finite"));
    CHECK(says(error_of([&] { stage.ctx.fire({}).set_move(move_towards(nan, 1)); }), "target is not finite"));
    CHECK(says(error_of([&] { stage.ctx.fire({.move = speed_limited({}, 2, 1)}); }), "max_speed"));

    const bool keep = GENERATE(false, true);
    const std::string here = "motion_test.cpp:" + std::to_string(__LINE__ + 1) + ": frame ";
    stage.ctx.fire({.move = move_dampen(1, -1e30), .keep = keep});
    const std::string message = error_of([&] { stage.run(20); });
    CHECK(says(message, here));
    CHECK(says(message, "no longer finite"));
}
