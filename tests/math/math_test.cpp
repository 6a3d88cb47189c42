#include <set>
#include <vector>

#include "stage.hpp"

using namespace argand;
using namespace argand::test;

namespace {

template <class Points>
std::vector<cmplx> listed(const Points& points) {
    return {points.begin(), points.end()};
}

}  // namespace

static_assert(std::is_same_v<cmplx, std::complex<double>>);
static_assert(I * I == -1 && 2 * (240.0 + 200.0 * I) == 480 + 400.0i);
static_assert(std::forward_iterator<decltype(ring(3).begin())>);

TEST_CASE("cdir is exact at quarter turns, however they are written") {
    const cmplx quarters[] = {1, I, -1, -I};
    for (int k = -400; k <= 400; ++k) {
        const cmplx expected = quarters[(k + 400) % 4];
        REQUIRE(cdir(k * 90_deg) == expected);
        REQUIRE(cdir(degrees(90.0 * k)) == expected);
        REQUIRE(cdir(k * math::pi / 2) == expected);
    }
}

TEST_CASE("the portable functions agree with the C library's long double ones") {
    using Wide = std::complex<long double>;
    Rng rng(1);
    for (int i = 0; i < 2000; ++i) {
        const double x = rng.range(-20, 20), y = rng.range(0.01, 5);
        const cmplx z = rng.velocity(0.01, 5), w = rng.velocity(0.01, 5), unit(Wide(cosl(x), sinl(x)));
        REQUIRE(close(cdir(x), unit, 1e-14));
        REQUIRE(close({math::cos(x), math::sin(x)}, unit, 1e-15));
        REQUIRE(std::abs(math::tan(x) / tanl(x) - 1) < 1e-15);
        REQUIRE(close({math::asin(x / 20), math::acos(x / 20)}, cmplx(Wide(asinl(x / 20), acosl(x / 20))), 1e-15));
        REQUIRE(std::abs(math::exp(x) / expl(x) - 1) < 1e-15);
        REQUIRE(std::abs(math::pow(y, x) / powl(y, x) - 1) < 1e-15);
        REQUIRE(close(math::log(z), cmplx(std::log(Wide(z))), 1e-14));
        REQUIRE(close(math::exp(z), cmplx(std::exp(Wide(z))), 1e-12));
        REQUIRE(close(math::pow(z, y), cmplx(std::pow(Wide(z), Wide(y))), 1e-10));
        REQUIRE(close(math::sqrt(z), cmplx(std::sqrt(Wide(z))), 1e-14));
        REQUIRE(close(z / w * w, z, 1e-14));
    }
}

TEST_CASE("compound assignment gives the bits of the plain operators") {
    Rng rng(2);
    for (int i = 0; i < 200; ++i) {
        const cmplx z = rng.velocity(0.1, 9), w = rng.velocity(0.1, 9);
        cmplx product = z, quotient = z;
        REQUIRE((product *= w) == z * w);
        REQUIRE((quotient /= w) == z / w);
    }
}

TEST_CASE("cnormalize gives a unit direction at any size, and 0 for 0") {
    CHECK(cnormalize(0) == 0);
    for (const double size : {1e-310, 1e-200, 1.0, 1e200, 1e307}) {
        CHECK(close(cnormalize(cmplx(3, -4) * size), {0.6, -0.8}, 1e-12));
        CHECK(close(length(cmplx(3, -4) * size) / size, 5, 1e-11));
    }
    CHECK(direction({5, 5}, {5, 5}) == I);
}

TEST_CASE("the small geometry") {
    CHECK(dot({1, 2}, {3, 4}) == 11);
    CHECK(cross(1, I) == 1);
    CHECK(angle(I) == 90_deg);
    CHECK(reflect({3, 4}, -7 * I) == cmplx(3, -4));
    CHECK(lerp(0.1 + I, 0.3 - I, 1) == 0.3 - I);
    CHECK(clamp(cmplx(-1, 9), 0, {5, 5}) == 5 * I);
    for (const auto ease : {ease_in, ease_out, ease_in_out, ease_out_back}) {
        CHECK(ease(-1) == 0);
        CHECK(ease(0) == 0);
        CHECK(ease(1) == 1);
        CHECK(ease(2) == 1);
    }
    CHECK(ease_in(0.5) + ease_out(0.5) == 2 * ease_in_out(0.5));
}

TEST_CASE("a ring starts at its first point and closes, for any count") {
    for (const int count : {1, 2, 3, 7, 50, 360, 1025, 20011}) {
        const auto points = listed(ring(count, {3, 4}));
        REQUIRE(points.front() == cmplx(3, 4));
        double worst = 0;
        for (int i = 0; i < count; ++i)
            worst = std::max(worst, std::abs(points.at(static_cast<std::size_t>(i)) -
                                             cmplx(3, 4) * std::polar(1.0, math::tau * i / count)));
        CHECK(worst < 1e-14);
    }
    CHECK(listed(ring(4)) == std::vector<cmplx>{1, I, -1, -I});
}

TEST_CASE("formations nest by multiplication") {
    CHECK(listed(ring(2) * speeds(3, 1, 2)) == std::vector<cmplx>{1, 1.5, 2, -1, -1.5, -2});
    CHECK(listed(10 + fan(3, 90_deg) * 2) == std::vector<cmplx>{10 - 2 * I, 12, 10 + 2 * I});
    CHECK(listed(fan(2, 180_deg, I)) == std::vector<cmplx>{1, -1});
    CHECK(listed(line(2, 0, 1) + line(2, 0, I)) == std::vector<cmplx>{0, I, 1, 1 + I});
    CHECK(listed(wall(5, 0, 4, 1.4, 2)) == std::vector<cmplx>{0, 3, 4});
    CHECK(listed(polygon(4, 2))[1] == (1 + I) / 2);
    CHECK(listed(star(2, 1, 0.5)) == std::vector<cmplx>{1, 0.5 * I, -1, -0.5 * I});
    CHECK(listed(curve(4, [](double t) { return t * I; })).back() == 0.75 * I);
    CHECK(ring(5).numbered()[4].t == 1);
}

TEST_CASE("a bad count names the field and the line") {
    const std::string here = "math_test.cpp:" + std::to_string(__LINE__ + 1) + ": a ring's count must be from 0";
    CHECK(says(error_of([] { return ring(-3); }), here));
    CHECK(says(error_of([] { return polygon(1, 4); }), "a polygon's sides"));
    const std::string nested = "math_test.cpp:" + std::to_string(__LINE__ + 1) + ": a nested formation's count";
    CHECK(says(error_of([] { return ring(50000) * ring(50000); }), nested));
    CHECK(says(error_of([] { return Formation(-1, [](int i) { return i * I; }); }), "a formation's count"));
    CHECK(says(error_of([] { return Rng().integer(3, 2); }), "the number of choices"));
}

TEST_CASE("the generator is SplitMix64") {
    // The first outputs of Sebastiano Vigna's reference implementation for this seed.
    Rng rng(1234567);
    CHECK(rng.bits() == 6457827717110365317U);
    CHECK(rng.bits() == 3203168211198807973U);
}

TEST_CASE("the distributions have their ranges and moments") {
    constexpr int draws = 40000;
    Rng rng(3);
    double sum = 0, squares = 0, normal_squares = 0, disc_squares = 0, widest = 0;
    cmplx drift = 0;
    std::set<int> faces;
    for (int i = 0; i < draws; ++i) {
        const double x = rng.sreal(), n = rng.normal();
        sum += x, squares += x * x, normal_squares += n * n, widest = std::max(widest, std::abs(x));
        disc_squares += length_squared(rng.in_disc(2));
        drift += rng.dir();
        faces.insert(rng.integer(-1, 2));
    }
    CHECK(widest < 1);
    CHECK(close(sum / draws, 0, 0.015));
    CHECK(close(squares / draws, 1.0 / 3, 0.01));
    CHECK(close(normal_squares / draws, 1, 0.03));
    CHECK(close(disc_squares / draws, 2, 0.03));
    CHECK(close(drift / draws, 0, 0.02));
    CHECK(faces == std::set{-1, 0, 1, 2});
}

TEST_CASE("colours") {
    CHECK(hsv(0, 1) == rgb(0xff0000));
    CHECK(hsv(-120_deg, 1) == rgb(0x0000ff));
    CHECK(hsv(420_deg, 1) == rgb(1, 1, 0));
    CHECK(mix(rgb(0), rgb(0x808080), 0.5) == rgb(0x404040));
    CHECK(says(error_of([] { return rgb(255, 0, 0); }), "a colour's red must be from 0 to 1, not 255"));
    CHECK(says(error_of([] { return rgb(0x1000000); }), "a colour must be"));
}
