#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "argand/math/field.hpp"
#include "argand/math/shapes.hpp"

namespace argand {

/// The broad phase between targets and bullets: each cell of a grid lists the targets near it. The cells at the
/// border stand for everything beyond.
class TargetGrid {
public:
    /// Starts afresh. A fine grid costs more to fill, and pays for that among many bullets.
    void reset(bool fine);
    void add(const Sweep& target);
    [[nodiscard]] std::span<const Sweep> targets() const { return targets_; }
    /// How many entries its cells have in all.
    [[nodiscard]] std::size_t listings() const { return links_.size(); }
    /// The corners of a box that holds every target all through the frame.
    [[nodiscard]] cmplx least() const { return least_; }
    [[nodiscard]] cmplx most() const { return most_; }

    /// Calls `visit(index)`, perhaps more than once, for each target that may come within `reach` of `point`.
    /// Within a cell, they come in the order of their adding.
    template <class Visit>
    void near(cmplx point, double reach, Visit visit) const {
        const auto search = [&](std::size_t cell) {
            for (std::uint32_t at = first_[cell]; at != 0; at = links_[at].next) {
                const Link& link = links_[at];
                if (length_squared(point - link.centre) <= (link.radius + reach) * (link.radius + reach))
                    visit(link.target);
            }
        };
        if (reach <= padding) return search(row(point.imag()) * columns_ + column(point.real()));
        cells(point, cmplx(1, 1) * (reach - padding), search);
    }

private:
    // Targets are listed this far beyond their bounds, so that an ordinary bullet looks in one cell.
    static constexpr double padding = 10;

    struct Link {
        cmplx centre;
        double radius;
        std::uint32_t target;
        std::uint32_t next;
    };

    [[nodiscard]] std::size_t column(double x) const { return index(x, field_width); }
    [[nodiscard]] std::size_t row(double y) const { return index(y, field_height); }
    [[nodiscard]] std::size_t index(double at, double limit) const {
        return static_cast<std::size_t>(static_cast<int>((at > 0 ? (at < limit ? at : limit) : 0) * cells_a_unit_));
    }
    template <class Visit>
    void cells(cmplx centre, cmplx half, Visit visit) const {
        const cmplx least = centre - half, most = centre + half;
        for (std::size_t y = row(least.imag()); y <= row(most.imag()); ++y)
            for (std::size_t x = column(least.real()); x <= column(most.real()); ++x) visit(y * columns_ + x);
    }

    cmplx least_{};
    cmplx most_{};
    double cells_a_unit_ = 0;
    std::size_t columns_ = 0;
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> last_;
    std::vector<Link> links_;
    std::vector<Sweep> targets_;
};

}  // namespace argand
