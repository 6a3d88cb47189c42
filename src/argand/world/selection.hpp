#pragma once

#include <concepts>
#include <iterator>
#include <limits>
#include <optional>

#include "argand/world/body.hpp"

namespace argand {

/// A lazy view of the living bodies that meet some conditions: oldest first or, in a group, in the order of joining. A
/// loop over it may kill, fire and await freely; it does not visit those that are born or that join after it began.
class Selection {
public:
    class iterator;

    Selection(World& world, PoolKind pool_kind, GroupId group = GroupId::none)
        : world_(&world), group_(group), pool_kind_(pool_kind) {}

    /// Only those whose position is at most `radius` from `centre`, in place of any earlier circle.
    [[nodiscard]] Selection within(cmplx centre, double radius, Site site = {}) const;
    /// Only those whose position is more than `radius` from `centre`, in place of any earlier circle.
    [[nodiscard]] Selection beyond(cmplx centre, double radius, Site site = {}) const;
    /// Only those in the rectangle between two corners, in place of any earlier one.
    [[nodiscard]] Selection in_box(cmplx corner, cmplx opposite) const;
    /// Only those of a type or of one derived from it, in place of any earlier type.
    [[nodiscard]] Selection of(const BulletType& type) const;
    /// Only those that a clear would take.
    [[nodiscard]] Selection clearable() const;

    [[nodiscard]] iterator begin() const;
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] int count() const;
    [[nodiscard]] bool empty() const;
    /// The nearest to a point; of equals, the oldest. A dead handle if there is none.
    [[nodiscard]] Body nearest(cmplx point) const;

    /// Gives each the Move that `choose(body)` returns.
    template <class Choose>
    void steer(Choose choose, Site site = {}) const;
    /// Makes the next step of each end at the place that `choose(body)` returns.
    template <std::invocable<Body> Choose>
    void move_to(Choose choose, Site site = {}) const;

    // As on a handle, to each.
    void set_move(const Move& move, Site site = {}) const;
    void set_speed(double speed, Site site = {}) const;
    void set_dir(cmplx dir, Site site = {}) const;
    void move_to(cmplx pos, Site site = {}) const;
    void set_steps(const Steps& steps, Site site = {}) const;
    void set_pos(cmplx pos, Site site = {}) const;
    void set_color(Color color) const;
    void set_alpha(double alpha, Site site = {}) const;
    void set_type(const BulletType& type, Site site = {}) const;
    void set_scale(double scale, Site site = {}) const;
    void set_facing(cmplx dir, Site site = {}) const;
    void set_harmful(bool harmful) const;
    void set_clearable(bool clearable) const;
    void set_group(GroupId group) const;
    void set_value(double value) const;
    void set_steered(bool steered) const;
    void detach() const;
    void freeze() const;
    void thaw() const;
    void kill() const;
    /// Each gets a copy of `f` and of the arguments.
    template <class Function, class... Args>
    void spawn(const Function& f, const Args&... args) const;
    /// `co_await selection.gone()` goes on once it is empty.
    Task gone(Site site = {}) const;

private:
    friend class Group;

    static constexpr double far = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool admits(const PoolStore& pool, const Record& record) const;
    [[nodiscard]] bool whole_pool() const { return group_ == GroupId::none && !by_place_ && type_ == 0; }

    // All have one access, or under GCC a path that captures a selection would seem to hold a reference.
    World* world_;
    GroupId group_;
    PoolKind pool_kind_;
    bool by_place_ = false;
    bool only_clearable_ = false;
    std::uint64_t type_ = 0;
    cmplx centre_{};
    double inner_squared_ = -1;
    double outer_squared_ = far;
    cmplx min_{-far, -far};
    cmplx max_{far, far};
};

class Selection::iterator {
public:
    using value_type = Body;
    using difference_type = std::ptrdiff_t;

    explicit iterator(const Selection& selection);
    Body operator*() const { return {*selection_.world_, at_}; }
    iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return at_.id == Ref::nobody; }

private:
    Selection selection_;
    Ref at_;
    std::uint64_t next_ = 0;  // In a group, the first serial not yet visited.
    std::size_t index_ = 0;
    std::uint64_t stop_;  // The first id, or serial in a group, that is too young.
};

template <class Choose>
void Selection::steer(Choose choose, Site site) const {
    for (const Body body : *this) body.set_move(choose(body), site);
}

template <std::invocable<Body> Choose>
void Selection::move_to(Choose choose, Site site) const {
    for (const Body body : *this) body.move_to(choose(body), site);
}

template <class Function, class... Args>
void Selection::spawn(const Function& f, const Args&... args) const {
    for (const Body body : *this) body.spawn(f, args...);
}

/// Bodies that a pattern handles together. Fire into it with `.group = group`; copies are the same group.
class Group : public Selection {
public:
    Group(World& world, GroupId id) : Selection(world, PoolKind::bullets, id) {}
    operator GroupId() const { return group_; }
};

}  // namespace argand
