#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "argand/render/instance.hpp"
#include "argand/render/ribbon.hpp"

namespace argand {
class Pool;
class PoolStore;
class PoolSlice;
}  // namespace argand

namespace argand::render {

/// Instances in drawing order. Unlike a vector, it lets a loop write through a bare pointer.
class Batch {
public:
    [[nodiscard]] std::span<const Instance> all() const { return {first_.get(), size_}; }
    [[nodiscard]] std::span<Instance> all() { return {first_.get(), size_}; }
    void clear() { size_ = 0; }
    void add(const Instance& instance) { *room_for(1) = instance, ++size_; }
    void add(std::span<const Instance> instances);

    /// Where up to `count` more may be written. `keep` takes in those before `end`.
    [[nodiscard]] Instance* room_for(std::size_t count) {
        if (size_ + count > capacity_) grow(size_ + count);
        return first_.get() + size_;
    }
    void keep(const Instance* end) { size_ = static_cast<std::size_t>(end - first_.get()); }

private:
    void grow(std::size_t needed);

    std::unique_ptr<Instance, void (*)(void*)> first_{nullptr, ::operator delete };
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// A stretch of a pool's bodies, and the lasers among them, sorted by layer.
class Sorter {
public:
    static constexpr int top_layer = 100;

    void fill(const PoolStore& pool, const PoolSlice& slice, std::span<const LaserState> lasers);
    [[nodiscard]] Batch& batch(int layer) { return *(batches_.begin() + top_layer + layer); }

private:
    /// Poses an instance that was written at the end of `layer`, moves it to where it belongs, and returns it there.
    Instance* settle(const Instance* written, int layer, const PoolStore& pool, const Record& record);
    void add_lasers_before(std::uint64_t bullet);

    std::span<const LaserState> lasers_;  // Those still to come, during a fill.
    std::size_t max_ = 0;                 // No more bodies than this are in the stretch.
    std::array<Batch, 2 * top_layer + 1> batches_;
    Ribbon ribbon_;
};

/// A pool's bodies, and lasers among them, by the one rule of order: layer, then age.
class Layers {
public:
    using Run = std::span<const Instance>;

    /// A large pool is shared among threads.
    void fill(const Pool& bodies, std::span<const LaserState> lasers = {});
    /// Holds these instead, in this order.
    void assign(Run instances);

    /// The instances in drawing order. Where one run ends and the next begins means nothing.
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    [[nodiscard]] std::size_t size() const;

private:
    std::vector<Sorter> sorters_{1};
    std::vector<Run> runs_;
};

}  // namespace argand::render
