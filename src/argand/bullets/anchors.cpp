#include "argand/bullets/anchors.hpp"

#include "argand/bullets/pool.hpp"

namespace argand {

Anchors::Index Anchors::acquire(const Anchor& anchor, Commons& commons, Site site) {
    if (anchor.kind == Anchor::Kind::point) return entries_[point].to = anchor.point, point;
    if (anchor.kind == Anchor::Kind::player) {
        commons.player_last_read = commons.frame;
        ++entries_[player].users;
        return entries_[player].to = commons.player, player;
    }
    Ref body = anchor.body;
    Pool& pool = commons.pool(body.realm);
    if (!pool.find(body)) throw Fault(site, "the target or parent of this move is gone; ask alive() first");
    Index& index = pool.extra(body.hint).anchor;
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

void Anchors::stop_holding(Extra& follower) {
    if (std::exchange(follower.holds_anchor, false) && follower.follows > player) --entries_[follower.follows].holders;
}

void Anchors::follow(Extra& follower, Index index, Commons& commons) {
    if (follower.holds_anchor && index > player) ++entries_[index].holders;
    index = std::exchange(follower.follows, index);
    if (follower.holds_anchor && index > player) --entries_[index].holders;
    if (index == point || --entries_[index].users > 0 || index == player) return;
    Ref body = entries_[index].body;
    if (Pool& pool = commons.pool(body.realm); pool.find(body)) pool.extra(body.hint).anchor = point;
    spare_.push_back(index);
}

void Anchors::look_ahead(Commons& commons, cmplx player_from) {
    entries_[player].from = player_from;
    entries_[player].to = commons.player;
    if (entries_[player].users > 0) commons.player_last_read = commons.frame;
    bool any_lost = false;
    for (Entry& entry : std::span(entries_).subspan(player + 1))
        if (entry.users > 0 && !entry.lost && !commons.pool(entry.body.realm).find(entry.body))
            any_lost = entry.lost = true;
    if (any_lost)
        for (Pool* pool : commons.pools) pool->let_go_of_lost_anchors();
    for (Index index = player + 1; index < entries_.size(); ++index) work_out(index, commons);
}

// An anchor may itself follow one, so its chain is worked from the far end. In a ring of followers, one sees its
// target where that was.
void Anchors::work_out(Index first, Commons& commons) {
    for (Index index = first; index > player;) {
        Entry& entry = entries_[index];
        if (entry.users == 0 || entry.lost || entry.frame == commons.frame) break;
        const Pool& pool = commons.pool(entry.body.realm);
        entry.frame = commons.frame;
        entry.from = entry.to = pool.pos(entry.body.hint);
        chain_.push_back(index);
        index = commons.extras[pool[entry.body.hint].extra].follows;
    }
    for (; !chain_.empty(); chain_.pop_back()) {
        Entry& entry = entries_[chain_.back()];
        const Pool& pool = commons.pool(entry.body.realm);
        const Leg step = pool.next_step(entry.body.hint);
        // A wrap is a jump, which followers see on the next frame.
        const Edges edges = commons.extras[pool[entry.body.hint].extra].edges;
        const cmplx to = edges.count > 0 && !edges.wraps ? pool.next_legs(entry.body.hint).back().to : step.to;
        entry.from = step.from, entry.to = to;
    }
}

}  // namespace argand
