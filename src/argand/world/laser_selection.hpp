#pragma once

#include <iterator>
#include <optional>

#include "argand/world/laser.hpp"

namespace argand {

/// A lazy view of the lasers that meet some conditions, oldest first, less those that were killed. A loop over it may
/// kill, fire and await freely; it does not visit those born after it began. Places go by a laser's centre line.
class LaserSelection {
public:
    class iterator;

    LaserSelection(World& world, GroupId group) : world_(&world), group_(group) {}

    /// Only those that come within `radius` of `centre`, in place of any earlier circle.
    [[nodiscard]] LaserSelection within(cmplx centre, double radius, Site site = {}) const;
    /// Only those that do not, in place of any earlier circle.
    [[nodiscard]] LaserSelection beyond(cmplx centre, double radius, Site site = {}) const;
    /// Only those that reach into the rectangle between two corners, in place of any earlier one.
    [[nodiscard]] LaserSelection in_box(cmplx corner, cmplx opposite) const;

    [[nodiscard]] iterator begin() const;
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] int count() const;
    [[nodiscard]] bool empty() const;
    /// The nearest to a point; of equals, the oldest. A dead handle if there is none.
    [[nodiscard]] Laser nearest(cmplx point) const;

    void set_width(double width, Site site = {}) const;
    void set_color(Color color) const;
    void set_alpha(double alpha, Site site = {}) const;
    void set_harmful(bool harmful) const;
    void set_clearable(bool clearable) const;
    void set_group(GroupId group) const;
    void set_graze_interval(double interval, Site site = {}) const ARGAND_WHOLE(interval);
    /// These two pass over all but the beams.
    void set_dir(cmplx dir, Site site = {}) const;
    void set_turn(double turn, Site site = {}) const ARGAND_RADIANS(turn, detail::least_rate);
    void freeze() const;
    void thaw() const;
    void kill() const;

private:
    enum class Circle : std::uint8_t { none, within, beyond };

    [[nodiscard]] bool admits(const LaserState& laser) const;
    [[nodiscard]] LaserSelection beams() const;

    World* world_;
    GroupId group_;
    bool only_beams_ = false;
    Circle circle_ = Circle::none;
    cmplx centre_{};
    double radius_ = 0;
    std::optional<Hitbox> box_{};
};

class LaserSelection::iterator {
public:
    using value_type = Laser;
    using difference_type = std::ptrdiff_t;

    explicit iterator(const LaserSelection& selection);
    Laser operator*() const { return {*selection_.world_, id_}; }
    iterator& operator++() { return seek(id_ + 1), *this; }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return id_ >= stop_; }

private:
    void seek(std::uint64_t first);

    LaserSelection selection_;
    std::uint64_t id_ = 0;
    std::uint64_t stop_;  // The first id that is too young.
};

}  // namespace argand
