#include "player/hud/picture.hpp"

#include <algorithm>
#include <cmath>

namespace argand::app {

Picture::Picture(render::Extent pixels, double step_lead)
    : scale(std::min(pixels.width / sheet_area.width, pixels.height / sheet_area.height)),
      origin(std::floor((pixels.width - scale * sheet_area.width) / 2),
             std::floor((pixels.height - scale * sheet_area.height) / 2)),
      lead(step_lead),
      beneath_bullets(scale, origin),
      canvas(scale, origin) {}

render::View Picture::field_view() const {
    const Point corner = origin + scale * field.corner();
    return render::fit_field({corner.real(), corner.imag(), scale * field.width, scale * field.height});
}

}  // namespace argand::app
