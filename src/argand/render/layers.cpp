#include "argand/render/layers.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "argand/bullets/pool_store.hpp"
#include "argand/render/ribbon.hpp"

namespace argand::render {
namespace {

// The shader finds a body's facing from its type and velocity, unless both parts of that are under 2^-63.
bool needs_pose(glm::vec2 vel, const Look& look) {
    const bool at_rest = (std::bit_cast<std::uint64_t>(vel) & 0x6000'0000'6000'0000) == 0;
    return at_rest || (look.flags & Look::posed) != 0;
}

// A velocity too small to see gives the heading without the cost of an angle.
void pose(Instance& instance, const PoolStore& pool, const Record& record) {
    if ((record.look.flags & Look::posed) != 0)
        instance.face(pool.facing(record));
    else if (!pool.type(record).type->upright)
        instance.vel = to_vec(1e-12 * pool.heading(record));
}

void apply_tweens(Instance& instance, const PoolStore& pool, const Record& record, Slot slot) {
    if ((record.look.flags & Look::faded) != 0) instance.fade(pool.faded_alpha(slot));
    if (record.growing != 0) instance.look.scale = pool.grown_scale(record, slot);
}

std::uint64_t first_bullet_above(std::span<const LaserState> lasers) {
    return lasers.empty() ? Ref::nobody : lasers.front().next_bullet;
}

}  // namespace

/// A slice of a pool's bodies, and the lasers among them, sorted by layer.
class Layers::Sorter {
public:
    static constexpr int top_layer = 100;

    void fill(const PoolStore& pool, const PoolSlice& slice, std::span<const LaserState> lasers);
    [[nodiscard]] Batch& batch(int layer) { return *(batches_.begin() + top_layer + layer); }

private:
    /// Poses an instance that was written at the end of `layer`, moves it to where it belongs, and returns it there.
    Instance* settle(const Instance* written, int layer, const PoolStore& pool, const Record& record);
    void add_lasers_before(std::uint64_t bullet);

    std::span<const LaserState> lasers_;  // Those still to come, during a fill.
    std::size_t capacity_ = 0;            // No more bodies than this are in the slice.
    std::array<Batch, 2 * top_layer + 1> batches_;
    Ribbon ribbon_;
};

// Each body is first written after the last, which is nearly always where it belongs.
void Layers::Sorter::fill(const PoolStore& pool, const PoolSlice& slice, std::span<const LaserState> lasers) {
    for (Batch& each : batches_) each.clear();
    const auto spanned = [&](const LaserState& laser) { return slice.spans(laser.next_bullet); };
    const auto first = std::ranges::find_if(lasers, spanned);
    lasers_ = {first, std::find_if_not(first, lasers.end(), spanned)};
    capacity_ = slice.capacity();
    std::int16_t layer = 0;
    std::uint64_t above_laser = first_bullet_above(lasers_);
    Instance* next = batch(layer).room_for(capacity_);
    slice.for_each([&](const Record& record, cmplx pos, cmplx vel, Slot slot) {
        const glm::vec2 step = to_vec(vel);
        const bool needs_settling =
            needs_pose(step, record.look) || record.look.layer != layer || record.id >= above_laser;
        next->pos = to_vec(pos);
        next->vel = step;
        next->look = record.look;
        if (has_tweens(record)) [[unlikely]]
            apply_tweens(*next, pool, record, slot);
        if (needs_settling) [[unlikely]] {
            next = settle(next, std::exchange(layer, record.look.layer), pool, record);
            above_laser = first_bullet_above(lasers_);
        }
        ++next;
    });
    batch(layer).keep(next);
    add_lasers_before(Ref::nobody);
}

[[gnu::noinline]] Instance* Layers::Sorter::settle(const Instance* written, int layer, const PoolStore& pool,
                                                   const Record& record) {
    Instance instance = *written;
    if (needs_pose(instance.vel, instance.look)) pose(instance, pool, record);
    batch(layer).keep(written);
    add_lasers_before(record.id);
    return &(*batch(record.look.layer).room_for(capacity_) = instance);
}

void Layers::Sorter::add_lasers_before(std::uint64_t bullet) {
    for (; !lasers_.empty() && lasers_.front().next_bullet <= bullet; lasers_ = lasers_.subspan(1))
        batch(lasers_.front().layer).add(ribbon_.cover(lasers_.front()));
}

Layers::Layers() : sorters_(1) {}
Layers::Layers(Layers&&) noexcept = default;
Layers& Layers::operator=(Layers&&) noexcept = default;
Layers::~Layers() = default;

void Layers::fill(const Pool& bodies, std::span<const LaserState> lasers) {
    const PoolStore& pool = store_of(bodies);
    const std::size_t parts = pool.parts();
    sorters_.resize(std::max(sorters_.size(), parts));
    const auto sort = [&](std::size_t part, const PoolSlice& slice) { sorters_[part].fill(pool, slice, lasers); };
    pool.parallel_for_each(std::ref(sort));
    runs_.clear();
    for (int layer = -Sorter::top_layer; layer <= Sorter::top_layer; ++layer)
        for (Sorter& sorter : std::span(sorters_).first(parts))
            if (const Run run = sorter.batch(layer).all(); !run.empty()) runs_.push_back(run);
}

void Layers::assign(Run instances) {
    Batch& batch = sorters_.front().batch(0);
    batch.clear();
    batch.add(instances);
    runs_.assign(1, batch.all());
}

std::size_t Layers::size() const {
    std::size_t count = 0;
    for (const Run run : runs_) count += run.size();
    return count;
}

}  // namespace argand::render
