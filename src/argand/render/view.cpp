#include "argand/render/view.hpp"

#include <algorithm>
#include <cmath>

namespace argand::render {
namespace {

Point far_corner(Rect rect) { return rect.corner() + Point(rect.width, rect.height); }

Rect rect_between(Point corner, Point far) {
    return {corner.real(), corner.imag(), far.real() - corner.real(), far.imag() - corner.imag()};
}

Rect shown_with_no_warp(const View& view) {
    const Point corner = view.centre + (view.area.corner() - view.area.centre()) / view.scale;
    return {corner.real(), corner.imag(), view.area.width / view.scale, view.area.height / view.scale};
}

}  // namespace

Warp Warp::inverse() const {
    const double area = cross(across, down);
    Warp back{0, Point(down.imag(), -across.imag()) / area, Point(-down.real(), across.real()) / area};
    back.origin = -back(origin);
    return back;
}

Warp Warp::over(Rect rect) const { return {(*this)(rect.corner()), rect.width * across, rect.height * down}; }

Rect Warp::bounds(Rect rect) const {
    const Point half = Point(std::abs(across.real()), std::abs(across.imag())) * (rect.width / 2) +
                       Point(std::abs(down.real()), std::abs(down.imag())) * (rect.height / 2);
    const Point corner = (*this)(rect.centre()) - half;
    return {corner.real(), corner.imag(), 2 * half.real(), 2 * half.imag()};
}

Rect View::window(Point field) const {
    const Rect plain = shown_with_no_warp(*this);
    const Point far = far_corner(plain);
    return rect_between({std::min(plain.x, 0.0), std::min(plain.y, 0.0)},
                        {std::max(far.real(), field.real()), std::max(far.imag(), field.imag())});
}

Rect View::shown(Point field) const {
    if (warp == Warp()) return shown_with_no_warp(*this);
    const Rect all = window(field), seen = warp.inverse().bounds(shown_with_no_warp(*this));
    return rect_between(clamp(seen.corner(), all.corner(), far_corner(all)),
                        clamp(far_corner(seen), all.corner(), far_corner(all)));
}

View fit_field(Rect space, Point field) {
    const double scale = std::max(1e-3, std::min(space.width / field.real(), space.height / field.imag()));
    const double width = std::max(1.0, std::round(field.real() * scale));
    const double height = std::max(1.0, std::round(field.imag() * scale));
    const Point corner = space.centre() - Point{width, height} / 2.0;
    return {.area = {std::floor(corner.real()), std::floor(corner.imag()), width, height},
            .centre = field / 2,
            .scale = scale};
}

View zoomed(View view, Point pixel, double factor) {
    view.centre += (pixel - view.area.centre()) / view.scale * (1 - 1 / factor);
    view.scale *= factor;
    return view;
}

}  // namespace argand::render
