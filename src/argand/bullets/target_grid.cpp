#include "argand/bullets/target_grid.hpp"

#include <algorithm>

namespace argand {
namespace {

cmplx magnitudes(cmplx z) { return {std::abs(z.real()), std::abs(z.imag())}; }

}  // namespace

void TargetGrid::reset(cmplx field, bool fine) {
    // Every cell is cleared on every frame, so a large field has larger cells.
    const double max_cells = fine ? 16384 : 256;
    field_ = field;
    cells_a_unit_ = std::min(fine ? 1.0 / 8 : 1.0 / 64, std::sqrt(max_cells / (field.real() * field.imag())));
    columns_ = column(field.real()) + 1;
    first_.assign(columns_ * (row(field.imag()) + 1), 0);
    last_.resize(first_.size());
    links_.resize(1);  // Link 0 ends every list.
    targets_.clear();
    sites_.clear();
    max_ = -(min_ = {HUGE_VAL, HUGE_VAL});
}

void TargetGrid::add(const Sweep& target, Site site) {
    const Hitbox& shape = target.shape;
    const cmplx centre = (target.from.pos + target.to.pos) / 2, travel = magnitudes(target.to.pos - centre);
    const double reach = shape.reach();
    const bool upright = target.from.facing == 1 && target.to.facing == 1 && target.turn == 0;
    const cmplx half =
        upright ? shape.half_size + magnitudes(shape.offset) + cmplx(1, 1) * shape.radius : cmplx(reach, reach);
    const auto index = static_cast<std::uint32_t>(targets_.size());
    const double radius = reach + length(travel);
    cells(centre, half + travel + cmplx(padding, padding),
          [&](std::size_t x, std::size_t y, bool leftmost, bool topmost) {
              const std::size_t cell = y * columns_ + x;
              const auto link = static_cast<std::uint32_t>(links_.size());
              links_.push_back({centre, radius, index & 0x3fff'ffff, leftmost, topmost, 0});
              (first_[cell] == 0 ? first_[cell] : links_[last_[cell]].next) = link;
              last_[cell] = link;
          });
    targets_.push_back(target);
    sites_.push_back(site);
    const cmplx low = centre - half - travel, high = centre + half + travel;
    min_ = {std::min(min_.real(), low.real()), std::min(min_.imag(), low.imag())};
    max_ = {std::max(max_.real(), high.real()), std::max(max_.imag(), high.imag())};
}

}  // namespace argand
