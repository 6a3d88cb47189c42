// A pool's frame: the pass over its blocks, and then, one body at a time, whatever that leaves.

#include <algorithm>

#include "argand/bullets/attendant.hpp"
#include "argand/bullets/block_pass.hpp"

namespace argand {
namespace {

constexpr int squeeze_period = 8;

void put_in_firing_order(std::vector<Ref>& refs) {
    if (refs.size() < 2) return;
    std::ranges::sort(refs, {}, &Ref::id);
    refs.erase(std::unique(refs.begin(), refs.end()), refs.end());
}

}  // namespace

void Pool::begin_frame() {
    if (born_ == 0) return;
    born_before_frame_ = born_;
    vanished_.clear();
    found_.touching.clear();
    found_.grazed.clear();
    found_.contacts.clear();
    const int phase = commons_->frame % squeeze_period;
    if (phase == 1) rows_.squeeze();
    if (phase == 5)
        records_.squeeze([this](RowId row, Slot slot) { rows_.tag(row) = (rows_.tag(row) & ~tag::slot) | slot; });
}

Touches Pool::step(const Surroundings& around) {
    if (!blank_.empty()) refuse_blank_bodies();
    if (size_ == 0) return {};
    pass_over_blocks(around);
    for (const Slot slot : found_.culled) records_.count_out(slot);
    size_ -= found_.culled.size();
    found_.culled.clear();
    if (!found_.at_edges.empty()) meet_edges(around);
    if (!found_.contacts.empty()) stop_at_targets();
    Attendant::attend_to(*this, found_.due);
    found_.due.clear();
    put_in_firing_order(found_.touching);
    put_in_firing_order(found_.grazed);
    return {found_.touching.size(), found_.grazed.size()};
}

void Pool::pass_over_blocks(const Surroundings& around) {
    constexpr double quickest_pace = 8;
    player_pace_ =
        std::clamp(distance(around.player_from, around.player_to), std::max(player_pace_ - 0.125, 0.0), quickest_pace);
    const BlockPass pass(*this, around, found_);
    if (has_paths_) pass(rows_.in_use(), true);
    parts() > 1 && around.threats == nullptr ? pass_in_parallel(around) : pass(rows_.in_use(), false);
    player_was_ = around.player_to;
}

void Pool::meet_edges(const Surroundings& around) {
    const Collisions collisions(*this, around, found_);
    visit_bodies<Findings::Step>(found_.at_edges, &Findings::Step::slot, [&](const Findings::Step& own) {
        collisions.meet_all(own.slot, Attendant(*this, own.slot).meet_edges(own.step).all());
    });
    found_.at_edges.clear();
}

void Pool::stop_at_targets() {
    std::ranges::sort(found_.contacts, {}, &Contact::id);
    for (const Contact& contact : found_.contacts) kill(contact.slot);
}

}  // namespace argand
