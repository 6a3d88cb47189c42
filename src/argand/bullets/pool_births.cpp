// Births and deaths.

#include "argand/bullets/pool_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/base/limits.hpp"
#include "argand/bullets/timing.hpp"

namespace argand {
namespace {

using Special = Move::Special::Kind;

// A frame may give birth to this many more than the pool can hold. They take up room until the frame is over.
constexpr std::uint64_t max_brief_births = 1 << 22;

// Of a great many that go at once, an even sample shows the same puff as all would.
constexpr std::size_t max_shown = 8192;

class Sampler {
public:
    explicit Sampler(std::size_t count) : stride_(count / max_shown + 1), skipped_(stride_ - 1) {}

    bool takes_next() {
        skipped_ = skipped_ + 1 == stride_ ? 0 : skipped_ + 1;
        return skipped_ == 0;
    }

private:
    std::size_t stride_;
    std::size_t skipped_;
};

const Move& chosen_move(const Shot& shot, const Traits& traits) {
    const Move& own = shot.move;
    const bool unset =
        own.special.kind == Special::unset && own.velocity == 0 && own.acceleration == 0 && own.attraction == 0;
    return unset ? traits.move : own;
}

}  // namespace

PoolStore::PoolStore(PoolKind kind, PoolShared& shared, std::size_t limit)
    : Pool(shared.types.infos()), kind_(kind), shared_(&shared), limit_(limit) {
    shared.pools[static_cast<std::size_t>(kind)] = this;
}

[[gnu::noinline]] void PoolStore::refuse_birth(Site site) const {
    constexpr const char* names[] = {"actors", "items", "shots of the player", "bullets"};
    const char* const name = names[static_cast<std::size_t>(kind_)];
    const std::uint64_t new_now = born_ - born_before_frame_;
    if (size_ < limit_) refuse_runaway(site, new_now, fmt::format("new {} on one frame", name).c_str());
    const std::string live = fmt::format("live {}", name);
    const bool all_at_once = new_now > std::max<std::uint64_t>(100'000, limit_ / 10 * 9);
    if (kind_ != PoolKind::bullets || all_at_once) refuse_runaway(site, limit_, live.c_str());
    throw Fault(site,
                fmt::format("the limit of {} {} is reached; fire fewer, or raise the bullet limit", limit_, live));
}

[[gnu::flatten]] Slot PoolStore::add(const Shot& shot, cmplx pos, Site site) {
    const TypeEntry& type = shared_->types.find(*shot.type, site);
    const Traits& traits = *type.type.operator->();
    const Move& move = chosen_move(shot, traits);
    const bool special = move.special.kind > Special::unset;
    const Motion motion = special ? special_motion(move, pos, site) : free_motion(move, pos, site);
    const auto scale = static_cast<float>(traits.scale * shot.scale);
    const BodyExtent extent = shot.scale == 1 ? type.extent : type.extent_at(scale, site);
    const std::int16_t layer = shot.layer ? checked_layer(*shot.layer, site) : static_cast<std::int16_t>(traits.layer);
    const std::uint16_t fired_at = shared_->sites.find(site);
    if (shot.lifetime < 0) refuse(site, "the shot's lifetime", "0 or more", shot.lifetime);
    if (size_ == limit_ || born_ - born_before_frame_ == limit_ + max_brief_births) refuse_birth(site);

    const int frame = shared_->frame;
    const bool keep = shot.keep || !shared_->cull;
    const bool harmless = !starts_harmful() || !type.seen;
    const Slot slot = records_.append();
    const RowId row = rows_.insert({motion.law, extent.size, keep ? Zone::free : Zone::inside}, motion,
                                   slot | (keep ? tag::keep : 0) | (harmless ? tag::harmless : 0),
                                   later(frame, shot.lifetime), extent.reach);

    records_[slot] = {.look = {shot.color.value_or(traits.color), Look::flag_of(shot.blend.value_or(traits.blend)),
                               frame, scale, type.index, layer},
                      .row = row,
                      .id = born_++ & Record::no_id,
                      .site = fired_at};
    ++size_;
    if (type.blank) [[unlikely]]
        blank_.push_back(ref(slot));

    const Steps& steps = shot.steps.empty() ? type.steps : shot.steps;
    if (special || !steps.empty() || shot.delay != 0 || shot.edges.count != 0 || shot.spin || shot.lifetime == 0 ||
        shot.alpha != 1 || shot.value != 0 || !shot.clearable) [[unlikely]]
        init_extras(slot, shot, motion, steps, site);
    return slot;
}

// Sets up what a plain bullet does not have: an anchor, a spin, an alpha, edges, a delay, steps and so on.
[[gnu::noinline]] void PoolStore::init_extras(Slot slot, const Shot& shot, const Motion& motion, const Steps& steps,
                                              Site site) {
    if (shot.delay < 0) refuse(site, "the shot's delay", "0 or more", shot.delay);
    if (shot.edges.count < 0) refuse(site, "the shot's count of bounces or wraps", "0 or more", shot.edges.count);
    if (shot.spin && !std::isfinite(*shot.spin)) refuse(site, "the shot's spin", "finite", *shot.spin);
    if (!is_free(motion.law)) follow(slot, motion);
    if (shot.lifetime == 0) return remove(slot);

    if (shot.spin) pose_override(slot) = {.spin = *shot.spin};
    if (shot.alpha != 1) set_alpha(slot, shot.alpha, site);
    if (shot.value != 0) attributes(slot).value = shot.value;
    if (!shot.clearable) set_clearable(slot, false);
    if (shot.edges.count > 0) cold(slot).edges = shot.edges;
    if (shot.edges.count > 0 || motion.law == Law::arrive) place(access(slot), motion);
    if (shot.delay > 0) {
        pause(slot).unborn_until = later(shared_->frame, shot.delay);
        records_[slot].look.flags |= Look::warning;
        rows_.tag(records_[slot].row) |= tag::unborn;
        update_bucket(access(slot));
    }
    if (!steps.empty()) set_steps(slot, steps, site);
}

void PoolStore::note_vanishing(const Record& record) {
    const Cells state = rows_.state(record.row);
    Look look = record.look;
    look.scale = scale(record);
    vanished_.push_back({std::complex<float>(state.get(Block::pos)), std::complex<float>(state.get(Block::vel)), look,
                         static_cast<float>(alpha(record))});
}

void PoolStore::kill(Slot slot) {
    note_vanishing(records_[slot]);
    remove(slot);
}

void PoolStore::remove(Slot slot) {
    ++edits_;
    rows_.remove(records_[slot].row);
    records_.erase(slot);
    --size_;
    if (records_[slot].cold != Record::none) release_cold(slot);
}

void PoolStore::clear() {
    Sampler shown(size_);
    if (size_ > max_shown) vanished_.reserve(vanished_.size() + max_shown + 1);
    records_.erase_all([&](Slot slot, const Record& record) {
        if (shown.takes_next()) note_vanishing(record);
        if (record.cold != Record::none) release_cold(slot);
    });
    ++edits_;
    size_ = 0;
    for (Block* block : rows_.in_use()) block->count = block->dozing = 0;
}

void PoolStore::clear_clearable() {
    if (!std::exchange(has_unclearable_, false)) return clear();
    Sampler shown(size_);
    records_.for_each([&](Slot slot, const Record& record) {
        if (record.clearable == 0)
            has_unclearable_ = true;
        else
            shown.takes_next() ? kill(slot) : remove(slot);
    });
}

void PoolStore::wake_all() const {
    for (Block* block : rows_.in_use()) rows_.wake(*block);
    last_read_whole_ = shared_->frame;
}

std::size_t PoolStore::dozing() const {
    shared_->expose_player();
    std::size_t count = 0;
    for (const Block* block : rows_.in_use()) count += block->dozing;
    return count;
}

void PoolStore::release_cold(Slot slot) {
    const std::uint32_t index = records_[slot].cold;
    ColdState& cold = shared_->cold_states[index];
    if (cold.program != Record::none) shared_->programs.release(cold.program);
    if (cold.pause != Record::none) shared_->pauses.release(cold.pause);
    if (cold.pose != Record::none) shared_->poses.release(cold.pose);
    if (cold.attributes != Record::none) shared_->attributes.release(cold.attributes);
    shared_->anchors.follow(cold, Anchors::point, *shared_);
    if (cold.tasks != nullptr || cold.watched) return shared_->pending_deaths.push_back({ref(slot), index});
    shared_->cold_states.release(index);
}

Attributes& PoolStore::attributes(Slot slot) {
    std::uint32_t& index = cold(slot).attributes;
    if (index == Record::none) shared_->attributes[index = shared_->attributes.acquire()] = {};
    return shared_->attributes[index];
}

ColdState& PoolStore::cold(Slot slot) {
    Record& record = records_[slot];
    if (record.cold == Record::none) {
        record.cold = shared_->cold_states.acquire();
        shared_->cold_states[record.cold] = {.expires = rows_.block(record.row).due[record.row % block_rows],
                                             .harmful_when_seen = starts_harmful(),
                                             .holds_anchor = kind_ == PoolKind::bullets || kind_ == PoolKind::actors};
        rows_.tag(record.row) |= tag::needs_update;
    }
    return shared_->cold_states[record.cold];
}

}  // namespace argand
