#pragma once

#include <cstddef>
#include <iterator>

#include "argand/base/count.hpp"
#include "argand/base/error.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

/// A formation's point, with its place in the order: `t` runs from 0 at the first point to 1 at the last.
struct Numbered {
    cmplx point;
    int index;
    double t;
};

namespace detail {
/// `whole(count)`, or a Fault when it is negative or too large for a formation.
int checked_count(double count, const char* field, Site site, int min = 0);
/// `index` / `count` of a turn.
cmplx root_of_unity(int index, int count);
/// From 0 at the first index to 1 at the last; 0 when there is only one.
constexpr double fraction(int index, int count) { return count > 1 ? static_cast<double>(index) / (count - 1) : 0; }
}  // namespace detail

/// A lazy sequence of complex numbers, to use as directions, velocities or places. Multiplying it by a number turns
/// and scales it, and adding a number shifts it. With another formation, both give every pair.
template <class Point>
class Formation {
public:
    class iterator {
    public:
        using value_type = decltype(std::declval<const Point&>()(0));
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        iterator() = default;
        iterator(const Formation& formation, int index) : formation_(&formation), index_(index) {}
        value_type operator*() const { return (*formation_)[index_]; }
        iterator& operator++() { return ++index_, *this; }
        iterator operator++(int) { return {*formation_, index_++}; }
        bool operator==(const iterator& other) const { return index_ == other.index_; }

    private:
        const Formation* formation_ = nullptr;
        int index_ = 0;
    };

    /// `point(i)` for i from 0 to `count` - 1.
    Formation(int count, Point point, Site site = {}) : count_(count), point_(point) {
        if (count < 0) detail::checked_count(count, "a formation's count", site);
    }
    template <class Real, detail::IfReal<Real> = 0>
    Formation(Real count, Point point, Site site = {}) ARGAND_WHOLE(count)
        : Formation(detail::whole(count, site), point, site) {}

    [[nodiscard]] int size() const { return count_; }
    auto operator[](int index) const { return point_(index); }
    [[nodiscard]] iterator begin() const { return {*this, 0}; }
    [[nodiscard]] iterator end() const { return {*this, count_}; }

    /// The image of this formation under a function of the plane.
    template <class Function>
    [[nodiscard]] auto map(Function f) const {
        return argand::Formation(count_, [f, point = point_](int i) -> cmplx { return f(point(i)); });
    }
    /// For `for (auto [dir, index, t] : ring(12).numbered())`.
    [[nodiscard]] auto numbered() const {
        return argand::Formation(count_,
                                 [*this](int i) { return Numbered{point_(i), i, detail::fraction(i, count_)}; });
    }
    /// `combine(a, b)` for each point a of this formation, and within that each point b of `inner`.
    template <class Inner, class Combine>
    [[nodiscard]] auto pairs(Formation<Inner> inner, Combine combine, Site site = {}) const {
        const int count = detail::checked_count(1.0 * count_ * inner.size(), "a nested formation's count", site);
        return argand::Formation(count, [=, outer = point_](int i) -> cmplx {
            return combine(outer(i / inner.size()), inner[i % inner.size()]);
        });
    }

    /// An operator can have no default argument, so its left side brings the author's line.
    struct Operand {
        const Formation& formation;
        Site site;

        Operand(const Formation& left, Site where = {}) : formation(left), site(where) {}
    };
    template <class Inner>
    friend auto operator*(Operand outer, const Formation<Inner>& inner) {
        return outer.formation.pairs(inner, [](cmplx a, cmplx b) { return a * b; }, outer.site);
    }
    template <class Inner>
    friend auto operator+(Operand outer, const Formation<Inner>& inner) {
        return outer.formation.pairs(inner, [](cmplx a, cmplx b) { return a + b; }, outer.site);
    }

private:
    int count_;
    Point point_;
};

template <class Point>
auto operator*(const Formation<Point>& formation, cmplx factor) {
    return formation.map([factor](cmplx z) { return z * factor; });
}
template <class Point>
auto operator*(cmplx factor, const Formation<Point>& formation) {
    return formation * factor;
}
template <class Point>
auto operator+(const Formation<Point>& formation, cmplx shift) {
    return formation.map([shift](cmplx z) { return z + shift; });
}
template <class Point>
auto operator+(cmplx shift, const Formation<Point>& formation) {
    return formation + shift;
}

/// `count` points evenly around a circle, clockwise from `first`.
[[nodiscard]] inline auto ring(double count, cmplx first = 1, Site site = {}) ARGAND_WHOLE(count) {
    const int size = detail::checked_count(count, "a ring's count", site);
    return Formation(size, [=](int i) { return first * detail::root_of_unity(i, size); });
}

/// `count` points `spacing` radians apart, centred on `middle`. An odd fan includes `middle`; an even one straddles it.
[[nodiscard]] inline auto fan(double count, double spacing, cmplx middle = 1, Site site = {}) ARGAND_WHOLE(count)
    ARGAND_RADIANS(spacing, detail::least_offset) {
    const int size = detail::checked_count(count, "a fan's count", site);
    detail::checked_radians(spacing, detail::least_offset, site);
    return Formation(size, [=](int i) { return middle * cdir(spacing * (i - (size - 1) / 2.0)); });
}

/// `count` points evenly from one end to the other, both included.
[[nodiscard]] inline auto line(double count, cmplx from, cmplx to, Site site = {}) ARGAND_WHOLE(count) {
    const int size = detail::checked_count(count, "a line's count", site);
    return Formation(size, [=](int i) { return lerp(from, to, detail::fraction(i, size)); });
}

/// A stack of `count` speeds, to multiply directions by.
[[nodiscard]] inline auto speeds(double count, double slowest, double fastest, Site site = {}) ARGAND_WHOLE(count) {
    return line(detail::checked_count(count, "a speed stack's count", site), slowest, fastest);
}

/// The points of `line(count, from, to)`, less those within `gap` / 2 of `door`, measured along the line.
[[nodiscard]] inline auto wall(double count, cmplx from, cmplx to, cmplx door, double gap, Site site = {})
    ARGAND_WHOLE(count) {
    if (!(gap >= 0)) refuse(site, "a wall's gap", "0 or more", gap);
    const auto bricks = line(detail::checked_count(count, "a wall's count", site), from, to);
    const cmplx along = direction(from, to);
    int before = 0, missing = 0;
    for (const cmplx brick : bricks) {
        const double offset = dot(brick - door, along);
        before += offset <= -gap / 2;
        missing += std::abs(offset) < gap / 2;
    }
    return Formation(bricks.size() - missing, [=](int i) { return bricks[i < before ? i : i + missing]; });
}

/// `per_side` points along each side of the closed figure through `corners`.
template <class Point>
[[nodiscard]] auto outline(Formation<Point> corners, double per_side, Site site = {}) ARGAND_WHOLE(per_side) {
    const int each = detail::checked_count(per_side, "the count per side", site);
    return Formation(detail::checked_count(1.0 * corners.size() * each, "an outline's count", site), [=](int i) {
        const int side = i / each;
        return lerp(corners[side], corners[(side + 1) % corners.size()], static_cast<double>(i % each) / each);
    });
}

/// A regular polygon with a corner at `first`. Used as velocities, it keeps its shape as it grows.
[[nodiscard]] inline auto polygon(double sides, double per_side, cmplx first = 1, Site site = {}) ARGAND_WHOLE(sides)
    ARGAND_WHOLE(per_side) {
    return outline(ring(detail::checked_count(sides, "a polygon's sides", site, 2), first), per_side, site);
}

/// A star with a tip at `first`, whose notches lie at `waist` times its radius.
[[nodiscard]] inline auto star(double tips, double per_side, double waist = 0.4, cmplx first = 1, Site site = {})
    ARGAND_WHOLE(tips) ARGAND_WHOLE(per_side) {
    const auto corners = ring(2 * detail::checked_count(tips, "a star's tips", site, 2), first, site);
    return outline(Formation(corners.size(), [=](int i) { return corners[i] * (i % 2 == 0 ? 1 : waist); }), per_side,
                   site);
}

/// `f(t)` for `count` values of t from 0 up to, but not including, 1: a closed curve has no point twice.
template <class Function>
[[nodiscard]] auto curve(double count, Function f, Site site = {}) ARGAND_WHOLE(count) {
    const int size = detail::checked_count(count, "a curve's count", site);
    return Formation(size, [=](int i) -> cmplx { return f(static_cast<double>(i) / size); });
}

}  // namespace argand
