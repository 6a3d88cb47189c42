#include "argand/bullets/anchors.hpp"

#include "argand/bullets/pool_store.hpp"

namespace argand {

Anchors::Index Anchors::acquire(const Anchor& anchor, PoolShared& shared, Site site) {
    if (anchor.kind == Anchor::Kind::point) return entries_[point].to = anchor.point, point;
    if (anchor.kind == Anchor::Kind::player) {
        shared.player_last_read = shared.frame;
        ++entries_[player].users;
        return entries_[player].to = shared.player, player;
    }
    Ref body = anchor.body;
    PoolStore& pool = shared.pool(body.pool_kind);
    if (!pool.find(body)) throw Fault(site, "the target or parent of this move is gone; ask alive() first");
    Index& index = pool.cold(body.hint).anchor;
    if (index == point) {
        if (spare_.empty()) spare_.push_back(static_cast<Index>(entries_.size())), entries_.emplace_back();
        index = spare_.back();
        spare_.pop_back();
        entries_[index] = {.body = body};
    }
    entries_[index].to = pool.pos(body.hint);
    ++entries_[index].users;
    return index;
}

void Anchors::stop_holding(ColdState& follower) {
    if (std::exchange(follower.holds_anchor, false) && follower.follows > player) --entries_[follower.follows].holders;
}

void Anchors::follow(ColdState& follower, Index index, PoolShared& shared) {
    if (follower.holds_anchor && index > player) ++entries_[index].holders;
    index = std::exchange(follower.follows, index);
    if (follower.holds_anchor && index > player) --entries_[index].holders;
    if (index == point || --entries_[index].users > 0 || index == player) return;
    Ref body = entries_[index].body;
    if (PoolStore& pool = shared.pool(body.pool_kind); pool.find(body)) pool.cold(body.hint).anchor = point;
    spare_.push_back(index);
}

void Anchors::look_ahead(PoolShared& shared, cmplx player_from) {
    entries_[player].from = player_from;
    entries_[player].to = shared.player;
    if (entries_[player].users > 0) shared.player_last_read = shared.frame;
    bool any_lost = false;
    for (Entry& entry : std::span(entries_).subspan(player + 1))
        if (entry.users > 0 && !entry.lost && !shared.pool(entry.body.pool_kind).find(entry.body))
            any_lost = entry.lost = true;
    if (any_lost)
        for (PoolStore* pool : shared.pools) pool->drop_lost_anchors();
    for (Index index = player + 1; index < entries_.size(); ++index) predict_chain(index, shared);
}

// An anchor may itself follow one, so its chain is worked from the far end. In a ring of followers, one sees its
// target where that was.
void Anchors::predict_chain(Index first, PoolShared& shared) {
    for (Index index = first; index > player;) {
        Entry& entry = entries_[index];
        if (entry.users == 0 || entry.lost || entry.frame == shared.frame) break;
        const PoolStore& pool = shared.pool(entry.body.pool_kind);
        entry.frame = shared.frame;
        entry.from = entry.to = pool.pos(entry.body.hint);
        chain_.push_back(index);
        index = shared.cold_states[pool[entry.body.hint].cold].follows;
    }
    for (; !chain_.empty(); chain_.pop_back()) {
        Entry& entry = entries_[chain_.back()];
        const PoolStore& pool = shared.pool(entry.body.pool_kind);
        const Leg step = pool.next_step(entry.body.hint);
        // A wrap is a jump, which followers see on the next frame.
        const Edges edges = shared.cold_states[pool[entry.body.hint].cold].edges;
        const cmplx to = edges.count > 0 && !edges.wraps ? pool.next_legs(entry.body.hint).back().to : step.to;
        entry.from = step.from, entry.to = to;
    }
}

}  // namespace argand
