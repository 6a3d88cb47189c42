#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "argand/base/error.hpp"
#include "argand/math/shapes.hpp"

namespace argand {

/// The broad phase between targets and bullets: each cell of a grid lists the targets near it. The cells at the
/// border stand for everything beyond.
class TargetGrid {
public:
    /// Starts afresh. A fine grid costs more to fill, and pays for that among many bullets.
    void reset(cmplx field, bool fine);
    void add(const Sweep& target, Site site);
    [[nodiscard]] std::span<const Sweep> targets() const { return targets_; }
    /// How many entries its cells have in all.
    [[nodiscard]] std::size_t listings() const { return links_.size(); }
    /// The corners of a box that holds every target all through the frame.
    [[nodiscard]] cmplx min_corner() const { return min_; }
    [[nodiscard]] cmplx max_corner() const { return max_; }

    /// The line that made a target.
    [[nodiscard]] Site site(std::uint32_t target) const { return sites_[target]; }

    /// Calls `visit(index)` once for each target that may come within `reach` of `point`, mostly in the order of
    /// adding.
    template <class Visit>
    void near(cmplx point, double reach, Visit visit) const {
        const auto search = [&](std::size_t x, std::size_t y, bool leftmost, bool topmost) {
            for (std::uint32_t at = first_[y * columns_ + x]; at != 0; at = links_[at].next) {
                const Link& link = links_[at];
                const bool first_shared_cell = (leftmost || link.leftmost) && (topmost || link.topmost);
                if (first_shared_cell &&
                    length_squared(point - link.centre) <= (link.radius + reach) * (link.radius + reach))
                    visit(link.target);
            }
        };
        if (reach <= padding) return search(column(point.real()), row(point.imag()), true, true);
        cells(point, cmplx(1, 1) * (reach - padding), search);
    }

private:
    // Targets are listed this far beyond their bounds, so that an ordinary bullet looks in one cell.
    static constexpr double padding = 10;

    struct Link {
        cmplx centre;
        double radius;
        std::uint32_t target : 30;
        std::uint32_t leftmost : 1;  // Of the cells that list the target.
        std::uint32_t topmost : 1;
        std::uint32_t next;
    };

    [[nodiscard]] std::size_t column(double x) const { return index(x, field_.real()); }
    [[nodiscard]] std::size_t row(double y) const { return index(y, field_.imag()); }
    [[nodiscard]] std::size_t index(double at, double limit) const {
        return static_cast<std::size_t>(static_cast<int>((at > 0 ? (at < limit ? at : limit) : 0) * cells_a_unit_));
    }
    template <class Visit>
    void cells(cmplx centre, cmplx half, Visit visit) const {
        const cmplx min = centre - half, max = centre + half;
        const std::size_t left = column(min.real()), top = row(min.imag());
        for (std::size_t y = top; y <= row(max.imag()); ++y)
            for (std::size_t x = left; x <= column(max.real()); ++x) visit(x, y, x == left, y == top);
    }

    cmplx field_{};
    cmplx min_{};
    cmplx max_{};
    double cells_a_unit_ = 0;
    std::size_t columns_ = 0;
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> last_;
    std::vector<Link> links_;
    std::vector<Sweep> targets_;
    std::vector<Site> sites_;
};

}  // namespace argand
