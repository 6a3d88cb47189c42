#include "app/loader/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#include "argand/host/guard.hpp"

namespace argand::app {

void in_parallel(std::size_t count, std::optional<int> threads, const std::function<void(std::size_t)>& job) {
    const int cores = tbb::this_task_arena::max_concurrency();
    const auto guarded = [&](std::size_t i) {
        guard_this_thread();
        job(i);
    };
    tbb::task_arena(std::min(cores, threads.value_or(cores))).execute([&] {
        tbb::parallel_for(std::size_t{0}, count, guarded, tbb::simple_partitioner());
    });
}

}  // namespace argand::app
