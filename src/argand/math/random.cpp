#include "argand/math/random.hpp"

#include "argand/math/functions.hpp"

namespace argand {

int Rng::integer(int min, int max, Site site) {
    if (max < min) refuse(site, "the number of choices", "at least 1", 1.0 + max - min);
    const auto choices = static_cast<std::uint64_t>(std::int64_t{max} - min + 1);
    return static_cast<int>(min + static_cast<std::int64_t>(bits() % choices));
}

double Rng::normal() {
    const double radius = math::sqrt(-2 * math::log(1 - real()));
    return radius * dir().real();
}

cmplx Rng::dir() { return scatter(math::pi); }

cmplx Rng::scatter(double angle) { return cdir(angle * sreal()); }

cmplx Rng::velocity(double slowest, double fastest) { return spray(math::pi, slowest, fastest); }

cmplx Rng::spray(double angle, double slowest, double fastest) {
    const cmplx turn = scatter(angle);
    return turn * range(slowest, fastest);
}

cmplx Rng::in_box(cmplx corner, cmplx opposite) {
    const double x = range(corner.real(), opposite.real());
    return {x, range(corner.imag(), opposite.imag())};
}

cmplx Rng::in_disc(double radius) {
    const cmplx unit = dir();
    return unit * (radius * math::sqrt(real()));
}

}  // namespace argand
