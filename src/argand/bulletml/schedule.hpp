#pragma once

#include <span>
#include <vector>

#include "argand/base/slab.hpp"
#include "argand/bulletml/steering.hpp"

namespace argand::bulletml {

/// Items in the order of their arrival, each with the frame on which it is next due. One that is not due costs a look
/// at one integer.
template <class Item>
class Schedule {
public:
    [[nodiscard]] bool empty() const { return due_.size() == finished_; }

    /// A place to fill, which may hold a finished item. It never moves.
    Item& add(int due) {
        due_.push_back(due);
        places_.push_back(items_.acquire());
        return items_[places_.back()];
    }

    /// Hands those that are due, oldest first, to `process(span<Visit>)` in batches. It sets each `visit.due`, to
    /// `never` for an item that is finished, and may add items for later frames.
    template <class Visit, class Process>
    void visit(int frame, std::span<Visit> batch, Process process) {
        for (std::uint32_t next = 0, end = static_cast<std::uint32_t>(due_.size()); next < end;) {
            std::size_t count = 0;
            for (; next < end && count < batch.size(); ++next)
                if (due_[next] <= frame) batch[count].index = next, batch[count++].item = fetch(next);
            process(batch.first(count));
            for (const Visit& visit : batch.first(count)) reschedule(visit.index, visit.due);
        }
        if (finished_ > due_.size() / 4) compact();
    }

private:
    Item* fetch(std::size_t index) {
        Item* const item = &items_[places_[index]];
        for (std::size_t at = 0; at < sizeof(Item); at += 64) __builtin_prefetch(reinterpret_cast<char*>(item) + at);
        return item;
    }

    void reschedule(std::size_t index, int due) {
        due_[index] = due;
        if (due == never) items_.release(places_[index]), ++finished_;
    }

    void compact() {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < due_.size(); ++i)
            if (due_[i] != never) due_[kept] = due_[i], places_[kept++] = places_[i];
        due_.resize(kept);
        places_.resize(kept);
        finished_ = 0;
    }

    Slab<Item, 64> items_;
    std::vector<int> due_;
    std::vector<std::uint32_t> places_;
    std::size_t finished_ = 0;
};

}  // namespace argand::bulletml
