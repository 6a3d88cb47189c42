// The work on a large pool, shared among threads.

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include "argand/bullets/block_pass.hpp"

namespace argand {
namespace {

template <class T>
void move_to_end(std::vector<T>& from, std::vector<T>& to) {
    to.insert(to.end(), from.begin(), from.end());
    from.clear();
}

// Each part is one task, so no more threads work than there are parts.
void in_parallel(std::size_t parts, const auto& work) {
    tbb::parallel_for(std::size_t{0}, parts, work, tbb::static_partitioner());
}

}  // namespace

std::size_t PoolStore::parts() const {
    constexpr std::size_t rows_worth_a_thread = 32768;
    const auto worthwhile = static_cast<int>(size_ / rows_worth_a_thread);
    const int allowed = shared_->threads > 0 ? std::min(shared_->threads, worthwhile) : worthwhile;
    return allowed > 1 ? static_cast<std::size_t>(std::min(allowed, tbb::this_task_arena::max_concurrency())) : 1;
}

void PoolStore::parallel_for_each(const std::function<void(std::size_t, const PoolSlice&)>& work) const {
    wake_all();
    const std::size_t count = parts();
    const auto visit_part = [&](std::size_t part) { work(part, PoolSlice(records_, rows_, part, count)); };
    count > 1 ? in_parallel(count, visit_part) : visit_part(0);
}

// No result depends on the order in which the parts' lists are joined.
void PoolStore::pass_in_parallel(const StepContext& context) {
    const std::size_t count = parts();
    const std::span<Block* const> blocks = rows_.in_use();
    results_by_part_.resize(std::max(results_by_part_.size(), count));
    in_parallel(count, [&](std::size_t part) {
        // Old blocks are busier than young ones, so each part takes slices of every age.
        constexpr std::size_t turns = 8;
        const BlockPass pass(*this, context, results_by_part_[part]);
        for (std::size_t turn = 0; turn < turns; ++turn) {
            const std::size_t slice = (pass.goes_backwards() ? turns - 1 - turn : turn) * count + part;
            const std::size_t first = blocks.size() * slice / (turns * count),
                              end = blocks.size() * (slice + 1) / (turns * count);
            pass(blocks.subspan(first, end - first), false);
        }
    });
    for (PassResults& part : results_by_part_) {
        move_to_end(part.at_edges, results_.at_edges);
        move_to_end(part.culled, results_.culled);
        move_to_end(part.due, results_.due);
        move_to_end(part.touching, results_.touching);
        move_to_end(part.grazed, results_.grazed);
        move_to_end(part.contacts, results_.contacts);
        move_to_end(part.piercings, results_.piercings);
    }
}

}  // namespace argand
