#include "argand/world/selection.hpp"

#include <algorithm>

#include "argand/world/world_state.hpp"

namespace argand {

Selection Selection::within(cmplx centre, double radius, Site site) const {
    if (!(radius >= 0)) refuse(site, "a radius", "0 or more", radius);
    Selection narrower = *this;
    narrower.by_place_ = true;
    narrower.centre_ = centre;
    narrower.inner_squared_ = -1;
    narrower.outer_squared_ = radius * radius;
    return narrower;
}

Selection Selection::beyond(cmplx centre, double radius, Site site) const {
    Selection narrower = within(centre, radius, site);
    narrower.inner_squared_ = std::exchange(narrower.outer_squared_, far);
    return narrower;
}

Selection Selection::in_box(cmplx corner, cmplx opposite) const {
    Selection narrower = *this;
    narrower.by_place_ = true;
    narrower.min_ = {std::min(corner.real(), opposite.real()), std::min(corner.imag(), opposite.imag())};
    narrower.max_ = {std::max(corner.real(), opposite.real()), std::max(corner.imag(), opposite.imag())};
    return narrower;
}

Selection Selection::of(const BulletType& type) const {
    Selection narrower = *this;
    narrower.type_ = type.key();
    return narrower;
}

Selection Selection::clearable() const {
    Selection narrower = *this;
    narrower.only_clearable_ = true;
    return narrower;
}

inline bool Selection::admits(const PoolStore& pool, const Record& record) const {
    if (by_place_) {
        const cmplx pos = pool.pos(record);
        const double squared = length_squared(pos - centre_);
        if (squared > outer_squared_ || squared <= inner_squared_ || clamp(pos, min_, max_) != pos) return false;
    }
    return (!only_clearable_ || record.clearable != 0) && (type_ == 0 || pool.type(record).type.descends_from(type_));
}

Selection::iterator::iterator(const Selection& selection)
    : selection_(selection),
      stop_(selection.group_ == GroupId::none ? selection.world_->state().pool(selection.pool_kind_).born()
                                              : selection.world_->state().groups.next_serial()) {
    if (selection.by_place_ && selection.group_ == GroupId::none)
        selection.world_->state().pool(selection.pool_kind_).wake_all();
    ++*this;
}

Selection::iterator& Selection::iterator::operator++() {
    World& world = *selection_.world_;
    if (selection_.group_ == GroupId::none) {
        const PoolStore& pool = world.state().pool(selection_.pool_kind_);
        at_ = pool.next_after(at_, [&](const Record& record) { return selection_.admits(pool, record); });
        if (at_.id >= stop_) at_ = {};
        return *this;
    }
    // The group may have been pruned since the last step.
    const auto members = world.state().groups.members(selection_.group_);
    if (index_ > members.size() || (index_ > 0 && members[index_ - 1].serial + 1 != next_))
        index_ = static_cast<std::size_t>(std::ranges::lower_bound(members, next_, {}, &Groups::Member::serial) -
                                          members.begin());
    while (index_ < members.size() && members[index_].serial < stop_) {
        const Groups::Member& member = members[index_++];
        const PoolStore& pool = world.state().pool(member.body.pool_kind);
        if (world.state().groups.is_current(member) && selection_.admits(pool, pool[member.body.hint])) {
            next_ = member.serial + 1;
            at_ = member.body;
            return *this;
        }
    }
    at_ = {};
    return *this;
}

Selection::iterator Selection::begin() const { return iterator(*this); }

int Selection::count() const {
    const PoolStore& pool = world_->state().pool(pool_kind_);
    const bool holds_all = whole_pool() && !(only_clearable_ && pool.may_hold_unclearable());
    return holds_all ? static_cast<int>(pool.size()) : static_cast<int>(std::ranges::distance(begin(), end()));
}

bool Selection::empty() const { return begin() == end(); }

Body Selection::nearest(cmplx point) const {
    Body best;
    double best_squared = far;
    for (const Body body : *this)
        if (const double squared = length_squared(body.pos() - point); squared < best_squared)
            best = body, best_squared = squared;
    return best;
}

void Selection::set_move(const Move& move, Site site) const {
    for (const Body body : *this) body.set_move(move, site);
}

void Selection::set_speed(double speed, Site site) const {
    for (const Body body : *this) body.set_speed(speed, site);
}

void Selection::set_dir(cmplx dir, Site site) const {
    for (const Body body : *this) body.set_dir(dir, site);
}

void Selection::move_to(cmplx pos, Site site) const {
    for (const Body body : *this) body.move_to(pos, site);
}

void Selection::set_steps(const Steps& steps, Site site) const {
    for (const Body body : *this) body.set_steps(steps, site);
}

void Selection::set_pos(cmplx pos, Site site) const {
    for (const Body body : *this) body.set_pos(pos, site);
}

void Selection::set_color(Color color) const {
    for (const Body body : *this) body.set_color(color);
}

void Selection::set_alpha(double alpha, Site site) const {
    for (const Body body : *this) body.set_alpha(alpha, site);
}

void Selection::set_type(const BulletType& type, Site site) const {
    for (const Body body : *this) body.set_type(type, site);
}

void Selection::set_scale(double scale, Site site) const {
    for (const Body body : *this) body.set_scale(scale, site);
}

void Selection::set_facing(cmplx dir, Site site) const {
    for (const Body body : *this) body.set_facing(dir, site);
}

void Selection::set_harmful(bool harmful) const {
    for (const Body body : *this) body.set_harmful(harmful);
}

void Selection::set_clearable(bool clearable) const {
    for (const Body body : *this) body.set_clearable(clearable);
}

void Selection::set_group(GroupId group) const {
    for (const Body body : *this) body.set_group(group);
}

void Selection::set_value(double value) const {
    for (const Body body : *this) body.set_value(value);
}

void Selection::set_steered(bool steered) const {
    for (const Body body : *this) body.set_steered(steered);
}

void Selection::detach() const {
    for (const Body body : *this) body.detach();
}

void Selection::freeze() const {
    for (const Body body : *this) body.freeze();
}

void Selection::thaw() const {
    for (const Body body : *this) body.thaw();
}

void Selection::kill() const {
    WorldState& state = world_->state();
    if (whole_pool() && only_clearable_) return state.pool(pool_kind_).clear_clearable(), state.settle();
    if (whole_pool()) return state.clear(pool_kind_);
    for (const Body body : *this) body.kill();
}

Task Selection::gone(Site site) const {
    return until([selection = *this] { return selection.empty(); }, site);
}

}  // namespace argand
