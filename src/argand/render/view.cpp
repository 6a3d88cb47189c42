#include "argand/render/view.hpp"

#include <algorithm>

namespace argand::render {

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
    const Point held = view.to_field(pixel);
    view.scale *= factor;
    view.centre += held - view.to_field(pixel);
    return view;
}

}  // namespace argand::render
