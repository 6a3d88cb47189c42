// The reference is the C library's long double maths, which a pattern's file leaves as it is.
#include "argand/pattern.hpp"
// A pattern's file starts with that.
#include <dlfcn.h>

#include <cfloat>
#include <functional>
#include <limits>
#include <vector>

#include "math/std_math_sample.hpp"
#include "stage.hpp"

using namespace argand;

namespace {

namespace mine {
cmplx log(cmplx /*z*/) { return 7; }
}  // namespace mine

using Wide = std::complex<long double>;

constexpr double inf = std::numeric_limits<double>::infinity();

// Zeros, branch points, the ends of the range, and the sizes at which a formula changes.
std::vector<double> landmarks() {
    std::vector<double> values;
    for (const double size :
         {0.0,  DBL_TRUE_MIN, 1e-310, 1e-200, 1e-20, 1e-8,  0.5,  1 - 0x1p-53, 1.0,   1 + 0x1p-52, 2.0,     3.0, 21.0,
          23.0, 400.0,        708.5,  709.5,  710.3, 745.0, 1e10, 1e149,       1e160, 1e301,       DBL_MAX, inf})
        values.insert(values.end(), {size, -size});
    return values;
}

double any_size(Rng& rng) { return rng.chance(0.7) ? rng.range(-4, 4) : std::ldexp(rng.sreal(), rng.integer(-60, 60)); }

// Within so many units of the last place of `scale`, with the same sign, and infinite or NaN only where it should be.
bool is_near(double value, long double wide, double ulps, double scale) {
    const auto expected = static_cast<double>(wide);
    if (std::isnan(expected)) return std::isnan(value);
    if (std::signbit(value) != std::signbit(expected)) return false;
    if (std::isinf(expected)) return value == expected;
    return std::abs(value - wide) <= ulps * std::max(std::min(scale, DBL_MAX) * DBL_EPSILON, DBL_TRUE_MIN);
}

bool is_near(double value, long double wide, double ulps) {
    return is_near(value, wide, ulps, static_cast<double>(std::abs(wide)));
}

bool is_near(cmplx value, Wide wide, double ulps) {
    const auto scale = static_cast<double>(std::abs(wide));
    return is_near(value.real(), wide.real(), ulps, scale) && is_near(value.imag(), wide.imag(), ulps, scale);
}

void check_real(const char* name, double (*function)(double), long double (*reference)(long double)) {
    std::vector<double> values = landmarks();
    Rng rng(1);
    for (int i = 0; i < 2000; ++i) values.push_back(any_size(rng));
    for (const double x : values)
        if (!is_near(function(x), reference(x), 1.5)) FAIL_CHECK(name << '(' << x << ") is " << function(x));
    CHECK(std::isnan(function(std::nan(""))));
}

std::vector<cmplx> plane() {
    std::vector<cmplx> points;
    for (const double x : landmarks())
        for (const double y : landmarks()) points.emplace_back(x, y);
    Rng rng(2);
    for (int i = 0; i < 2000; ++i) points.push_back({any_size(rng), any_size(rng)});
    return points;
}

// Where an infinity is the argument of a sine, C leaves the signs open, and only asks for no finite nonsense.
void check_complex(const char* name, cmplx (*function)(cmplx), Wide (*reference)(Wide)) {
    for (const cmplx z : plane()) {
        const cmplx value = function(z);
        const Wide expected = reference(z);
        const bool is_open = !is_finite(z) && (!is_finite(cmplx(expected)) || std::abs(expected) <= 1);
        const bool loosely = is_finite(cmplx(expected)) ? value == cmplx(expected) : !is_finite(value);
        if (!is_near(value, expected, 4) && !(is_open && loosely)) FAIL_CHECK(name << z << " is " << value);
    }
    CHECK_FALSE(is_finite(function({std::nan(""), 1})));
}

}  // namespace

#define CHECK_REAL(name) check_real(#name, [](double x) { return std::name(x); }, name##l)
#define CHECK_COMPLEX(name) \
    check_complex(#name, [](cmplx z) { return std::name(z); }, [](Wide z) { return std::name(z); })

TEST_CASE("the standard real functions are accurate over their whole range") {
    CHECK_REAL(sin), CHECK_REAL(cos), CHECK_REAL(tan), CHECK_REAL(asin), CHECK_REAL(acos), CHECK_REAL(atan);
    CHECK_REAL(sinh), CHECK_REAL(cosh), CHECK_REAL(tanh), CHECK_REAL(asinh), CHECK_REAL(acosh), CHECK_REAL(atanh);
    CHECK_REAL(exp), CHECK_REAL(exp2), CHECK_REAL(expm1), CHECK_REAL(cbrt);
    CHECK_REAL(log), CHECK_REAL(log2), CHECK_REAL(log10), CHECK_REAL(log1p);
    for (const cmplx z : plane()) {
        const double x = z.real(), y = z.imag();
        if (!is_near(std::hypot(x, y), hypotl(x, y), 1) || std::abs(z) != std::hypot(x, y)) FAIL_CHECK("hypot" << z);
        if (!is_near(std::atan2(y, x), atan2l(y, x), 1) || std::arg(z) != std::atan2(y, x))
            FAIL_CHECK("atan2" << z << std::atan2(y, x));
        if (!is_near(std::pow(x, y), powl(x, y), 2)) FAIL_CHECK("pow" << z << std::pow(x, y));
    }
}

TEST_CASE("the standard complex functions are accurate over the plane, and on both sides of their cuts") {
    CHECK_COMPLEX(sqrt), CHECK_COMPLEX(exp), CHECK_COMPLEX(log), CHECK_COMPLEX(log10);
    CHECK_COMPLEX(sin), CHECK_COMPLEX(cos), CHECK_COMPLEX(tan);
    CHECK_COMPLEX(asin), CHECK_COMPLEX(acos), CHECK_COMPLEX(atan);
    CHECK_COMPLEX(sinh), CHECK_COMPLEX(cosh), CHECK_COMPLEX(tanh);
    CHECK_COMPLEX(asinh), CHECK_COMPLEX(acosh), CHECK_COMPLEX(atanh);
}

TEST_CASE("complex powers, products and quotients are accurate") {
    Rng rng(3);
    for (int i = 0; i < 1000; ++i) {
        const cmplx z = rng.velocity(0.1, 5), w = rng.velocity(0.1, 3);
        const int n = rng.integer(-9, 9);
        CAPTURE(z, w, n);
        REQUIRE(is_near(std::pow(z, w), std::pow(Wide(z), Wide(w)), 20));
        REQUIRE(is_near(std::pow(z, w.real()), std::pow(Wide(z), Wide(w.real())), 20));
        REQUIRE(is_near(std::pow(w.real(), z), std::pow(Wide(w.real()), Wide(z)), 60));
        REQUIRE(is_near(std::pow(z, n), std::pow(Wide(z), n), 20));
        REQUIRE(is_near(std::polar(z.real(), w.real()), Wide(z.real()) * std::exp(Wide(0, w.real())), 2));
        REQUIRE(std::multiplies()(z, w) == z * w);
        REQUIRE(std::divides()(z, w) == z / w);
        REQUIRE(std_math_sample::divided_in_place(z, w) == z / w);
    }
}

TEST_CASE("results that are whole numbers come out whole") {
    double ten_to_the = 1;
    for (int n = 0; n <= 22; ++n, ten_to_the *= 10) {
        CHECK((std::pow(10, n) == ten_to_the && std::log10(ten_to_the) == n));
        CHECK((std::exp2(n) == 1 << n && std::pow(2, n) == 1 << n && std::log2(1 << n) == n));
        CHECK((std::cbrt(n * n * n) == n && std::pow(n, 3) == n * n * n && std::pow(n * n, 0.5) == n));
        CHECK(std::abs(cmplx(3 * n, 4 * n)) == 5 * n);
    }
    CHECK((std::pow(I, 2) == -1 && std::pow(1 + I, 4.0) == -4 && std::pow(2 * I, -2L) == -0.25));
    CHECK((std::sqrt(cmplx(-4)) == 2 * I && std::pow(cmplx(-4), 0.5) == 2 * I && std::polar(2, 0) == 2));
    CHECK((std::pow(cmplx(), 0) == 1 && std::pow(cmplx(), 2.5) == 0 && std::pow(cmplx(), 1 + I) == 0));
}

TEST_CASE("the standard operators know infinity") {
    CHECK(std::abs(std::divides()(1 + I, cmplx())) == inf);
    CHECK(std::abs(std::divides()(cmplx(inf, inf), 1 + I)) == inf);
    CHECK(std::divides()(1 + I, cmplx(inf, inf)) == 0);
    CHECK(std::divides()(cmplx(DBL_MAX, DBL_MAX), cmplx(DBL_MAX, DBL_MAX)) == 1);
    CHECK(std::abs(std::multiplies()(cmplx(inf, inf), I)) == inf);
    CHECK(std::abs(std::pow(cmplx(), -1)) == inf);
}

TEST_CASE("every spelling of a function gives the bits of math::") {
    Rng rng(4);
    for (int n = 0; n < 3000; ++n) {
        const double x = rng.range(0, 9);
        REQUIRE((std::sin(x) == math::sin(x) && ::cos(x) == math::cos(x) && std::tan(n) == math::tan(n)));
        REQUIRE((std::exp(x) == math::exp(x) && std::log(x) == math::log(x) && std::pow(n, x) == math::pow(n, x)));
        REQUIRE(std::polar(2, x) == 2 * cmplx(math::cos(x), math::sin(x)));
        const auto narrow = static_cast<float>(x);
        REQUIRE(std::sin(narrow) == static_cast<float>(math::sin(narrow)));
    }
}

#define SAME_AS_STD(name, x) (math::name(x) == std::name(x))

// The standard names are held to long double above, so these are too.
TEST_CASE("math:: has the hyperbolic functions and their kin, with the bits of the standard names") {
    Rng rng(5);
    for (int n = 0; n < 500; ++n) {
        const double x = rng.range(0.01, 9), unit = rng.sreal();
        const cmplx z = rng.velocity(0.1, 5), w = rng.velocity(0.1, 3);
        REQUIRE((SAME_AS_STD(sinh, x) && SAME_AS_STD(cosh, x) && SAME_AS_STD(tanh, x) && SAME_AS_STD(atan, x)));
        REQUIRE((SAME_AS_STD(asinh, x) && SAME_AS_STD(acosh, 1 + x) && SAME_AS_STD(atanh, unit)));
        REQUIRE((SAME_AS_STD(exp2, x) && SAME_AS_STD(expm1, x) && SAME_AS_STD(cbrt, n) && SAME_AS_STD(log2, x)));
        REQUIRE((SAME_AS_STD(log10, x) && SAME_AS_STD(log1p, x) && math::hypot(x, n) == std::hypot(x, n)));
        REQUIRE((SAME_AS_STD(sin, z) && SAME_AS_STD(cos, z) && SAME_AS_STD(tan, z) && SAME_AS_STD(log10, z)));
        REQUIRE((SAME_AS_STD(sinh, z) && SAME_AS_STD(cosh, z) && SAME_AS_STD(tanh, z)));
        REQUIRE((SAME_AS_STD(asin, z) && SAME_AS_STD(acos, z) && SAME_AS_STD(atan, z)));
        REQUIRE((SAME_AS_STD(asinh, z) && SAME_AS_STD(acosh, z) && SAME_AS_STD(atanh, z)));
        REQUIRE((math::pow(z, w) == std::pow(z, w) && math::pow(x, w) == std::pow(x, w)));
    }
}

TEST_CASE("math:: gives the values that algebra does") {
    constexpr double ln2 = std::numbers::ln2;
    CHECK((is_near(math::sinh(ln2), 0.75, 2) && is_near(math::cosh(ln2), 1.25, 2) && is_near(math::tanh(ln2), 0.6, 2)));
    CHECK((is_near(math::asinh(0.75), ln2, 2) && is_near(math::acosh(1.25), ln2, 2)));
    CHECK((math::tanh(1000) == 1 && math::cbrt(-27) == -3 && math::hypot(3, 4) == 5 && math::log2(1024) == 10));
    CHECK(test::close(math::pow(I, I), math::exp(-math::pi / 2), 1e-15));
    CHECK(test::close(math::sin(ln2 * I), 0.75 * I, 1e-15));
    CHECK(test::close(math::atanh(I), math::pi / 4 * I, 1e-15));
}

TEST_CASE("an author's own function of a standard name is still the one called") {
    using mine::log;
    CHECK(log(I) == 7);
}

TEST_CASE("a program's other files keep the C library's functions") {
    Dl_info home{};
    REQUIRE(dladdr(dlsym(RTLD_DEFAULT, "sin"), &home) != 0);
    CHECK(std::string(home.dli_fname).contains("libm."));
}

TEST_CASE("the standard functions keep their bits") { CHECK(std_math_sample::hash() == std_math_sample::golden_hash); }
