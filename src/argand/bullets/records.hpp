#pragma once

#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "argand/bullets/record.hpp"
#include "argand/bullets/ref.hpp"
#include "argand/bullets/tween.hpp"

namespace argand {

/// Where a body's motion lies: a block's index times `block_rows`, plus the row.
using RowId = std::uint32_t;

// In a Record, `row` is a RowId, or `none` once the body is dead; `cold` is the index of its ColdState, if it has one;
// `steered` says that a task may yet turn it round; `growing` that its scale follows a Tween; and `site` is an index
// into the SiteTable.

[[nodiscard]] inline bool has_tweens(const Record& record) {
    return ((record.look.flags & Look::faded) | record.growing) != 0;
}

/// A pool's records, in pages, in firing order. The dead stay where they are until their page is worth compacting.
class Records {
public:
    static constexpr Slot page_size = 256;
    static constexpr Slot nowhere = ~Slot{0};

    Record& operator[](Slot slot) { return (*pages_[slot / page_size])[slot % page_size]; }
    const Record& operator[](Slot slot) const { return (*pages_[slot / page_size])[slot % page_size]; }

    /// Of a record that `has_tweens`. They lie beside the records, in the same order, in the pages that need them.
    [[nodiscard]] Tweens& tweens(Slot slot) const { return (*tweens_[slot / page_size])[slot % page_size]; }
    Tweens& make_tweens(Slot slot);

    /// A place after all the others, for the caller to fill.
    Slot append() {
        if (order_.empty() || usage_[order_.back()].used == page_size) add_page();
        Usage& usage = usage_[order_.back()];
        ++usage.live;
        __builtin_prefetch(pages_[order_.back()]->data() + (usage.used + 16) % page_size, 1);
        return order_.back() * page_size + usage.used++;
    }
    void erase(Slot slot) {
        (*this)[slot].row = Record::none;
        note_erased(slot);
    }
    void note_erased(Slot slot) { --usage_[slot / page_size].live; }
    /// Calls `visit(slot, record)` for the living, oldest first. It may erase them.
    template <class Visit>
    void for_each(Visit visit) {
        for (const std::uint32_t page : order_) {
            Record* const records = pages_[page]->data();
            for (Slot i = 0, used = usage_[page].used; i < used; ++i)
                if (records[i].alive()) visit(page * page_size + i, records[i]);
        }
    }
    /// Erases all, first calling `visit(slot, record)` for the living, oldest first.
    template <class Visit>
    void erase_all(Visit visit) {
        for_each([&](Slot slot, Record& record) { visit(slot, record), record.row = Record::none; });
        for (const std::uint32_t page : order_) usage_[page].live = 0;
    }

    /// Whether the body is alive; if so, its hint becomes its slot.
    bool find(Ref& ref) const {
        if (!holds(ref)) [[unlikely]] {
            const Slot slot = first_from(ref.id);
            if (slot == nowhere || (*this)[slot].id != ref.id) return false;
            ref.hint = slot;
        }
        return (*this)[ref.hint].alive();
    }
    /// The oldest living body that `admits(record)` among those younger than `ref`, which may be dead or nobody.
    template <class Admits>
    [[nodiscard]] Slot next_after(Ref ref, Admits admits) const {
        for (auto [rank, index] = place_after(ref); rank < order_.size(); ++rank, index = 0) {
            const std::uint32_t page = order_[rank];
            const Record* const records = pages_[page]->data();
            for (const Slot used = usage_[page].used; index < used; ++index)
                if (records[index].alive() && admits(records[index])) return page * page_size + index;
        }
        return nowhere;
    }

    [[nodiscard]] std::size_t page_count() const { return order_.size(); }
    /// The records of the nth page in firing order. Some may be dead, but there is at least one.
    [[nodiscard]] std::span<const Record> page(std::size_t nth) const {
        return {pages_[order_[nth]]->data(), usage_[order_[nth]].used};
    }

    [[nodiscard]] Slot first_slot(std::size_t nth) const { return order_[nth] * page_size; }

    /// Frees empty pages and joins sparse neighbours, in order, calling `moved(row, slot)` for each record that moves.
    template <class Moved>
    void compact(Moved moved);

private:
    using Page = std::array<Record, page_size>;
    struct Usage {
        Slot used = 0;
        Slot live = 0;
        std::uint32_t rank = 0;
    };

    [[nodiscard]] bool holds(Ref ref) const {
        return ref.hint / page_size < pages_.size() && (*this)[ref.hint].id == ref.id;
    }
    [[nodiscard]] Slot first_from(std::uint64_t id) const;
    /// A page's place in the order, and a place in that page.
    [[nodiscard]] std::pair<std::size_t, Slot> place_after(Ref ref) const;
    void add_page();
    template <class Moved>
    void move_living(std::uint32_t from, std::uint32_t to, Moved& moved);

    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<std::unique_ptr<std::array<Tweens, page_size>>> tweens_;
    std::vector<Usage> usage_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> spare_;
};

template <class Moved>
void Records::move_living(std::uint32_t from, std::uint32_t to, Moved& moved) {
    Page &source = *pages_[from], &destination = *pages_[to];
    const Slot used = usage_[from].used;
    Slot end = from == to ? 0 : usage_[to].used;
    for (Slot i = 0; i < used; ++i) {
        if (!source[i].alive()) continue;
        const Record record = std::exchange(source[i], {});
        destination[end] = record;
        if (has_tweens(record)) make_tweens(to * page_size + end) = tweens(from * page_size + i);
        moved(record.row, to * page_size + end++);
    }
    usage_[to].used = usage_[to].live = end;
}

template <class Moved>
void Records::compact(Moved moved) {
    std::uint32_t kept = 0;
    for (const std::uint32_t page : order_) {
        const Slot live = usage_[page].live;
        const std::uint32_t before = kept > 0 ? order_[kept - 1] : 0;
        if (live > 0 && (kept == 0 || usage_[before].live + live > page_size)) {
            usage_[page].rank = kept;
            order_[kept++] = page;
            continue;
        }
        if (live > 0) {
            if (usage_[before].used + live > page_size) move_living(before, before, moved);
            const Slot living = usage_[before].live + live;
            move_living(page, before, moved);
            usage_[before].live = living;
        }
        usage_[page] = {};
        spare_.push_back(page);
    }
    order_.resize(kept);
}

}  // namespace argand
