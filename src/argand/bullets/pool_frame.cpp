// A pool's frame: the pass over its blocks, and then, one body at a time, whatever that leaves.

#include <algorithm>

#include "argand/bullets/block_pass.hpp"
#include "argand/bullets/body_update.hpp"

namespace argand {
namespace {

constexpr int compaction_period = 8;

void put_in_firing_order(std::vector<Ref>& refs) {
    if (refs.size() < 2) return;
    std::ranges::sort(refs, {}, &Ref::id);
    refs.erase(std::unique(refs.begin(), refs.end()), refs.end());
}

}  // namespace

void PoolStore::begin_frame() {
    if (born_ == 0) return;
    born_before_frame_ = born_;
    vanished_.clear();
    results_.touching.clear();
    results_.grazed.clear();
    results_.contacts.clear();
    results_.piercings.clear();
    const int phase = shared_->frame % compaction_period;
    if (phase == 1) rows_.compact();
    if (phase == 5)
        records_.compact([this](RowId row, Slot slot) { rows_.tag(row) = (rows_.tag(row) & ~tag::slot) | slot; });
}

Touches PoolStore::step(const StepContext& context) {
    if (!blank_.empty()) refuse_blank_bodies();
    if (size_ == 0) return {};
    pass_over_blocks(context);
    for (const Slot slot : results_.culled) records_.note_erased(slot);
    size_ -= results_.culled.size();
    results_.culled.clear();
    if (!results_.at_edges.empty()) meet_edges(context);
    if (!results_.contacts.empty()) stop_at_targets();
    BodyUpdate::update_all(*this, results_.due);
    results_.due.clear();
    put_in_firing_order(results_.touching);
    put_in_firing_order(results_.grazed);
    return {results_.touching.size(), results_.grazed.size()};
}

void PoolStore::pass_over_blocks(const StepContext& context) {
    constexpr double quickest_pace = 8;
    player_pace_ = std::clamp(distance(context.player_from, context.player_to), std::max(player_pace_ - 0.125, 0.0),
                              quickest_pace);
    const BlockPass pass(*this, context, results_);
    if (has_paths_) pass(rows_.in_use(), true);
    parts() > 1 && context.threats == nullptr ? pass_in_parallel(context) : pass(rows_.in_use(), false);
    player_was_ = context.player_to;
}

void PoolStore::meet_edges(const StepContext& context) {
    const Collisions collisions(*this, context, results_);
    visit_bodies<PassResults::Step>(results_.at_edges, &PassResults::Step::slot, [&](const PassResults::Step& own) {
        collisions.meet_all(own.slot, BodyUpdate(*this, own.slot).meet_edges(own.step).all());
    });
    results_.at_edges.clear();
}

void PoolStore::stop_at_targets() {
    std::ranges::sort(results_.contacts, {}, &Contact::id);
    for (const Contact& contact : results_.contacts) kill(contact.slot);
}

}  // namespace argand
