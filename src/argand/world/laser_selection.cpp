#include "argand/world/laser_selection.hpp"

#include <algorithm>

#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

LaserSelection LaserSelection::within(cmplx centre, double radius, Site site) const {
    if (!(radius >= 0)) refuse(site, "a radius", "0 or more", radius);
    LaserSelection narrower = *this;
    narrower.circle_ = Circle::within;
    narrower.centre_ = centre;
    narrower.radius_ = radius;
    return narrower;
}

LaserSelection LaserSelection::beyond(cmplx centre, double radius, Site site) const {
    LaserSelection narrower = within(centre, radius, site);
    narrower.circle_ = Circle::beyond;
    return narrower;
}

// A corner may be infinitely far, but a Hitbox has a centre.
LaserSelection LaserSelection::in_box(cmplx corner, cmplx opposite) const {
    constexpr cmplx far(2 * farthest_node, 2 * farthest_node);
    const cmplx first = clamp(corner, -far, far), half = (clamp(opposite, -far, far) - first) / 2;
    LaserSelection narrower = *this;
    narrower.box_ = Hitbox{.half_size = {std::abs(half.real()), std::abs(half.imag())}, .offset = first + half};
    return narrower;
}

LaserSelection LaserSelection::beams() const {
    LaserSelection narrower = *this;
    narrower.only_beams_ = true;
    return narrower;
}

bool LaserSelection::admits(const LaserState& laser) const {
    if (laser.killed || laser.opacity == 0 || (group_ != GroupId::none && laser.group != group_)) return false;
    if (only_beams_ && laser.kind != LaserState::Kind::beam) return false;
    if (box_ && !(gap_to_line(laser.nodes, *box_) <= 0)) return false;
    return circle_ == Circle::none ||
           (distance_to_line(laser.nodes, centre_) <= radius_) == (circle_ == Circle::within);
}

LaserSelection::iterator::iterator(const LaserSelection& selection)
    : selection_(selection), stop_(selection.world_->state().lasers.made()) {
    seek(0);
}

void LaserSelection::iterator::seek(std::uint64_t first) {
    const std::span<const LaserState> lasers = selection_.world_->state().lasers.states();
    const auto found = std::find_if(std::ranges::lower_bound(lasers, first, {}, &LaserState::id), lasers.end(),
                                    [this](const LaserState& laser) { return selection_.admits(laser); });
    id_ = found != lasers.end() ? found->id : stop_;
}

LaserSelection::iterator LaserSelection::begin() const { return iterator(*this); }
int LaserSelection::count() const { return static_cast<int>(std::ranges::distance(begin(), end())); }
bool LaserSelection::empty() const { return begin() == end(); }

Laser LaserSelection::nearest(cmplx point) const {
    Laser best;
    double least = no_contact;
    for (const LaserState& laser : world_->state().lasers.states())
        if (const double away = admits(laser) ? distance_to_line(laser.nodes, point) : no_contact; away < least)
            best = {*world_, laser.id}, least = away;
    return best;
}

void LaserSelection::set_width(double width, Site site) const {
    for (const Laser laser : *this) laser.set_width(width, site);
}

void LaserSelection::set_color(Color color) const {
    for (const Laser laser : *this) laser.set_color(color);
}

void LaserSelection::set_alpha(double alpha, Site site) const {
    for (const Laser laser : *this) laser.set_alpha(alpha, site);
}

void LaserSelection::set_harmful(bool harmful) const {
    for (const Laser laser : *this) laser.set_harmful(harmful);
}

void LaserSelection::set_clearable(bool clearable) const {
    for (const Laser laser : *this) laser.set_clearable(clearable);
}

void LaserSelection::set_group(GroupId group) const {
    for (const Laser laser : *this) laser.set_group(group);
}

void LaserSelection::set_graze_interval(double interval, Site site) const {
    for (const Laser laser : *this) laser.set_graze_interval(interval, site);
}

void LaserSelection::set_dir(cmplx dir, Site site) const {
    for (const Laser laser : beams()) laser.set_dir(dir, site);
}

void LaserSelection::set_turn(double turn, Site site) const {
    for (const Laser laser : beams()) laser.set_turn(turn, site);
}

void LaserSelection::freeze() const {
    for (const Laser laser : *this) laser.freeze();
}

void LaserSelection::thaw() const {
    for (const Laser laser : *this) laser.thaw();
}

void LaserSelection::kill() const {
    for (const Laser laser : *this) laser.kill();
}

}  // namespace argand
