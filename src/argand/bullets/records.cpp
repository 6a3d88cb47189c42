#include "argand/bullets/records.hpp"

#include <algorithm>

namespace argand {

void Records::add_page() {
    if (spare_.empty()) {
        spare_.push_back(static_cast<std::uint32_t>(pages_.size()));
        pages_.push_back(std::make_unique<Page>());
        tweens_.emplace_back();
        usage_.emplace_back();
    }
    usage_[spare_.back()].rank = static_cast<std::uint32_t>(order_.size());
    order_.push_back(spare_.back());
    spare_.pop_back();
}

Tweens& Records::make_tweens(Slot slot) {
    auto& page = tweens_[slot / page_size];
    if (page == nullptr) page = std::make_unique<std::array<Tweens, page_size>>();
    return tweens(slot);
}

// The first record, living or dead, whose id is at least `id`.
Slot Records::first_from(std::uint64_t id) const {
    const auto page = std::ranges::partition_point(
        order_, [&](std::uint32_t index) { return (*pages_[index])[usage_[index].used - 1].id < id; });
    if (page == order_.end()) return nowhere;
    const Record* const first = pages_[*page]->data();
    const Record* const found =
        std::partition_point(first, first + usage_[*page].used, [&](const Record& record) { return record.id < id; });
    return *page * page_size + static_cast<Slot>(found - first);
}

std::pair<std::size_t, Slot> Records::place_after(Ref ref) const {
    if (ref.id == Ref::nobody) return {0, 0};
    const bool in_place = holds(ref) && ref.hint % page_size < usage_[ref.hint / page_size].used;
    const Slot from = in_place ? ref.hint : first_from(ref.id + 1);
    if (from == nowhere) return {order_.size(), 0};
    return {usage_[from / page_size].rank, from % page_size + (in_place ? 1 : 0)};
}

}  // namespace argand
