#pragma once

#include <span>
#include <vector>

#include "argand/render/instance.hpp"

namespace argand {
class Pool;
struct LaserState;
}  // namespace argand

namespace argand::render {

/// A pool's bodies, and lasers among them, by the one rule of order: layer, then age.
class Layers {
public:
    using Run = std::span<const Instance>;

    Layers();
    Layers(Layers&&) noexcept;
    Layers& operator=(Layers&&) noexcept;
    ~Layers();

    /// A large pool is shared among threads.
    void fill(const Pool& bodies, std::span<const LaserState> lasers);
    /// Holds these instead, in this order.
    void assign(Run instances);

    /// The instances in drawing order. Where one run ends and the next begins means nothing.
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    [[nodiscard]] std::size_t size() const;

private:
    class Sorter;

    std::vector<Sorter> sorters_;  ///< One for each thread.
    std::vector<Run> runs_;
};

}  // namespace argand::render
