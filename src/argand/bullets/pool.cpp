// The public view of a PoolStore.

#include "argand/bullets/pool_store.hpp"

namespace argand {

Ref Pool::ref(const Record& record) const { return store_of(*this).ref(record); }

const Record* Pool::find(Ref ref) const {
    const PoolStore& store = store_of(*this);
    return ref.pool_kind == store.kind() && ref.id < born_ && store.find(ref) ? &store.shown(ref.hint) : nullptr;
}

const Record* Pool::next(Ref& ref) const {
    const Ref after = store_of(*this).next_after(ref, [](const Record& /*record*/) { return true; });
    return after.id == Ref::nobody ? nullptr : &store_of(*this).shown((ref = after).hint);
}

cmplx Pool::pos(const Record& record) const { return store_of(*this).pos(record); }
cmplx Pool::vel(const Record& record) const { return store_of(*this).vel(record); }
cmplx Pool::heading(const Record& record) const { return store_of(*this).heading(record); }
[[gnu::flatten]] cmplx Pool::facing(const Record& record, double lead) const {
    return store_of(*this).facing(record, lead);
}
double Pool::alpha(const Record& record) const { return store_of(*this).alpha(record); }
Site Pool::site(const Record& record) const { return store_of(*this).site(record); }
bool Pool::harmful(const Record& record) const { return store_of(*this).harmful(record); }
std::span<const Ref> Pool::touching() const { return store_of(*this).touching(); }
std::span<const Ref> Pool::grazed() const { return store_of(*this).grazed(); }
std::span<const Vanished> Pool::vanished() const { return store_of(*this).vanished(); }

// A batch is one page of records.
[[gnu::flatten]] bool Pool::read(Batch& batch, std::uint64_t end) const {
    static_assert(std::tuple_size_v<decltype(batch.entries)> == Records::page_size);
    const PoolStore& store = store_of(*this);
    if (batch.next == 0) store.show_all();
    if (batch.next == store.page_count()) return false;
    Batch::Entry* const first = batch.entries.data();
    Batch::Entry* next = first;
    store.for_each_in_page(batch.next++, [&](const Record& record, cmplx pos, cmplx vel) {
        *next++ = {&record, pos.real(), pos.imag(), vel.real(), vel.imag()};
    });
    const bool passes_end = next != first && next[-1].record->id >= end;
    while (next != first && next[-1].record->id >= end) --next;
    batch.size = static_cast<std::size_t>(next - first);
    return batch.size > 0 || !passes_end;
}

bool Pool::refresh(Batch::Entry& entry) const {
    if (!entry.record->alive()) return false;
    const cmplx place = pos(*entry.record), step = vel(*entry.record);
    entry = {entry.record, place.real(), place.imag(), step.real(), step.imag()};
    return true;
}

}  // namespace argand
