#include "argand/tasks/arena.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace argand {
namespace {

// Under AddressSanitizer each object comes from the heap, so that a use after its end is seen.
#if defined(__has_feature)
constexpr bool sanitized = __has_feature(address_sanitizer);
#elif defined(__SANITIZE_ADDRESS__)
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

}  // namespace

Arena::Grade Arena::grade(std::size_t size) {
    const std::size_t grains = (std::max(size, grain) + grain - 1) / grain;
    if (size <= finely_graded) return {grains, grains * grain};
    return {finely_graded / grain + static_cast<std::size_t>(std::bit_width(size - 1)), std::bit_ceil(size)};
}

// Chunks stop doubling at 4 MB, so that a large world asks for little more than it uses.
void* Arena::take_fresh(std::size_t size) {
    if (size > fresh_.size()) {
        const std::size_t chunk = std::max(size, std::size_t{4096} << std::min<std::size_t>(chunks_.size(), 10));
        fresh_ = {chunks_.emplace_back(new std::byte[chunk]).get(), chunk};
    }
    return std::exchange(fresh_, fresh_.subspan(size)).data();
}

void* Arena::do_allocate(std::size_t size, std::size_t alignment) {
    if (sanitized || alignment > grain) return std::pmr::new_delete_resource()->allocate(size, alignment);
    const auto [index, rounded] = grade(size);
    void* const memory = spare_[index];
    if (memory == nullptr) return take_fresh(rounded);
    spare_[index] = *static_cast<void**>(memory);
    return memory;
}

void Arena::do_deallocate(void* memory, std::size_t size, std::size_t alignment) {
    if (sanitized || alignment > grain) return std::pmr::new_delete_resource()->deallocate(memory, size, alignment);
    void*& spare = spare_[grade(size).index];
    *static_cast<void**>(memory) = spare;
    spare = memory;
}

}  // namespace argand
