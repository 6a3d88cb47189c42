// Births and deaths.

#include "argand/bullets/pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

using Special = Move::Special::Kind;

// A frame may give birth to this many more than the pool can hold. They take up room until the frame is over.
constexpr std::uint64_t most_brief_births = 1 << 22;

const Move& move_of(const Shot& shot, const Traits& traits) {
    const Move& own = shot.move;
    const bool unset =
        own.special.kind == Special::unset && own.velocity == 0 && own.acceleration == 0 && own.attraction == 0;
    return unset ? traits.move : own;
}

}  // namespace

Pool::Pool(Realm realm, Commons& commons, std::size_t limit) : realm_(realm), commons_(&commons), limit_(limit) {
    commons.pools[static_cast<std::size_t>(realm)] = this;
}

[[gnu::noinline]] void Pool::refuse_birth(Site site) const {
    constexpr const char* names[] = {"actors", "items", "shots of the player", "bullets"};
    const char* const name = names[static_cast<std::size_t>(realm_)];
    const std::uint64_t new_now = born_ - born_before_frame_;
    if (size_ < limit_) refuse_runaway(site, new_now, fmt::format("new {} on one frame", name).c_str());
    const std::string live = fmt::format("live {}", name);
    const bool all_at_once = new_now > std::max<std::uint64_t>(100'000, limit_ / 10 * 9);
    if (realm_ != Realm::bullets || all_at_once) refuse_runaway(site, limit_, live.c_str());
    throw Fault(site,
                fmt::format("the limit of {} {} is reached; fire fewer, or raise the bullet limit", limit_, live));
}

[[gnu::flatten]] Slot Pool::add(const Shot& shot, cmplx pos, Site site) {
    const TypeEntry& type = commons_->types.find(*shot.type, site);
    const Traits& traits = *type.type.operator->();
    const Move& move = move_of(shot, traits);
    const bool special = move.special.kind > Special::unset;
    const Motion motion = special ? special_motion(move, pos, site) : free_motion(move, pos, site);
    const auto scale = static_cast<float>(traits.scale * shot.scale);
    const Bulk bulk = shot.scale == 1 ? type.bulk : type.bulk_at(scale, site);
    const std::int16_t layer = shot.layer ? checked_layer(*shot.layer, site) : static_cast<std::int16_t>(traits.layer);
    const std::uint16_t fired_at = commons_->sites.find(site);
    if (shot.lifetime < 0) refuse(site, "the shot's lifetime", "0 or more", shot.lifetime);
    if (size_ == limit_ || born_ - born_before_frame_ == limit_ + most_brief_births) refuse_birth(site);

    const int frame = commons_->frame;
    const bool keep = shot.keep || !commons_->cull;
    const bool harmless = !starts_harmful() || traits.sprite.art == Art::none;
    const Slot slot = records_.append();
    const RowId row = rows_.insert({motion.law, bulk.size, keep ? Zone::free : Zone::inside}, motion,
                                   slot | (keep ? tag::keep : 0) | (harmless ? tag::harmless : 0),
                                   later(frame, shot.lifetime), bulk.reach);

    records_[slot] = {.look = {shot.color.value_or(traits.color), Look::flag_of(shot.blend.value_or(traits.blend)),
                               frame, scale, type.index, layer},
                      .row = row,
                      .id = born_++ & Record::no_id,
                      .site = fired_at};
    ++size_;
    if (type.blank) [[unlikely]]
        blank_.push_back(ref(slot));

    const Steps& steps = shot.steps.empty() ? type.steps : shot.steps;
    if (special || !steps.empty() || shot.delay != 0 || shot.edges.count != 0 || shot.spin || shot.lifetime == 0)
        [[unlikely]]
        furnish(slot, shot, motion, steps, site);
    return slot;
}

// Gives a newborn whatever a plain bullet lacks.
[[gnu::noinline]] void Pool::furnish(Slot slot, const Shot& shot, const Motion& motion, const Steps& steps, Site site) {
    if (shot.delay < 0) refuse(site, "the shot's delay", "0 or more", shot.delay);
    if (shot.edges.count < 0) refuse(site, "the shot's count of bounces or wraps", "0 or more", shot.edges.count);
    if (shot.spin && !std::isfinite(*shot.spin)) refuse(site, "the shot's spin", "finite", *shot.spin);
    if (!is_free(motion.law)) follow(slot, motion);
    if (shot.lifetime == 0) return remove(slot);

    if (shot.spin) own_pose(slot).spin = *shot.spin;
    if (shot.edges.count > 0) extra(slot).edges = shot.edges;
    if (shot.edges.count > 0 || motion.law == Law::arrive) place(seat(slot), motion);
    if (shot.delay > 0) {
        pause(slot).unborn_until = later(commons_->frame, shot.delay);
        records_[slot].look.flags |= Look::warning;
        rows_.tag(records_[slot].row) |= tag::unborn;
        reseat(seat(slot));
    }
    if (!steps.empty()) set_steps(slot, steps, site);
}

void Pool::note_vanishing(const Record& record) {
    const Cells state = rows_.state(record.row);
    vanished_.push_back(
        {std::complex<float>(state.get(Block::pos)), std::complex<float>(state.get(Block::vel)), record.look});
}

void Pool::kill(Slot slot) {
    note_vanishing(records_[slot]);
    remove(slot);
}

void Pool::remove(Slot slot) {
    rows_.remove(records_[slot].row);
    records_.erase(slot);
    --size_;
    if (records_[slot].extra != Record::none) release_extra(slot);
}

void Pool::clear() {
    // Of a great many, an even sample shows the same puff as all would.
    constexpr std::size_t most_shown = 8192;
    const std::size_t stride = size_ / most_shown + 1;
    if (stride > 1) vanished_.reserve(vanished_.size() + size_ / stride + 1);
    records_.erase_all([&, skipped = stride - 1](Slot slot, const Record& record) mutable {
        if (++skipped == stride) note_vanishing(record), skipped = 0;
        if (record.extra != Record::none) release_extra(slot);
    });
    size_ = 0;
    for (Block* block : rows_.in_use()) block->count = block->dozing = 0;
}

void Pool::wake_all() const {
    for (Block* block : rows_.in_use()) rows_.wake(*block);
    last_looked_at_ = commons_->frame;
}

std::size_t Pool::dozing() const {
    commons_->expose_player();
    std::size_t count = 0;
    for (const Block* block : rows_.in_use()) count += block->dozing;
    return count;
}

void Pool::release_extra(Slot slot) {
    const std::uint32_t index = records_[slot].extra;
    Extra& extra = commons_->extras[index];
    if (extra.script != Record::none) commons_->scripts.release(extra.script);
    if (extra.pause != Record::none) commons_->pauses.release(extra.pause);
    if (extra.pose != Record::none) commons_->poses.release(extra.pose);
    commons_->anchors.follow(extra, Anchors::point, *commons_);
    if (extra.tasks != nullptr || extra.watched) return commons_->departed.push_back({ref(slot), index});
    commons_->extras.release(index);
}

Extra& Pool::extra(Slot slot) {
    Record& record = records_[slot];
    if (record.extra == Record::none) {
        record.extra = commons_->extras.acquire();
        commons_->extras[record.extra] = {.expires = rows_.block(record.row).due[record.row % block_rows],
                                          .harmful_when_seen = starts_harmful(),
                                          .holds_anchor = realm_ == Realm::bullets || realm_ == Realm::actors};
        rows_.tag(record.row) |= tag::attended;
    }
    return commons_->extras[record.extra];
}

}  // namespace argand
