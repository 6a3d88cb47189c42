#include "argand/bullets/block_pass.hpp"

#include <algorithm>

#include "argand/bullets/target_grid.hpp"

namespace argand {
namespace {

constexpr double boundless = 1e300;

double travel(cmplx from, cmplx to) { return from == to ? 0 : distance(from, to); }

double zone_margin(Bucket bucket) {
    return bucket.zone == Zone::free ? boundless : (bucket.zone == Zone::walled ? 0 : bucket.margin());
}

bool has_left_for_good(const Block& block, std::uint32_t row, cmplx field) {
    const Law law = block.bucket.law;
    const Cells terms = block.terms(row);
    const cmplx pos = block.state(row).get(Block::pos), vel = block.state(row).get(Block::vel);
    const Bounds bounds{field, block.bucket.margin()};
    if (!is_finite(pos + vel)) return false;
    const bool unturned = law < Law::damped || (law == Law::damped && terms[term::retention] >= 0);
    return (unturned && flies_away(pos, vel, law == Law::linear ? 0 : terms.get(term::acceleration), bounds)) ||
           !may_return(block.read(row), bounds);
}

// While the pass runs, a body's velocity is the step that it has just taken.
Leg step_of(const Block& block, std::uint32_t row) {
    const cmplx to = block.state(row).get(Block::pos), vel = block.state(row).get(Block::vel);
    return {to - vel, to, vel};
}

// Such a body may have bounced or wrapped, so its collisions wait until that is known.
bool is_at_edges(const Block& block, std::uint32_t row, cmplx field) {
    return block.bucket.zone == Zone::walled && !within_field(field, block.state(row).get(Block::pos)) &&
           block.state(row).get(Block::vel) != 0;
}

}  // namespace

BlockPass::BlockPass(const PoolStore& pool, const StepContext& context, PassResults& results)
    : pool_(pool),
      shared_(*pool.shared_),
      context_(context),
      results_(results),
      collisions_(pool, context, results),
      graze_(context.graze),
      range_(context.hit_radius + graze_ + collisions_.player_step()),
      player_travel_(collisions_.player_step() + travel(pool.player_was_, context.player_from)),
      may_doze_(shared_.frame > pool.last_read_whole_ + doze_frames && context.targets == nullptr &&
                context.threats == nullptr) {}

void BlockPass::operator()(std::span<Block* const> blocks, bool paths) const {
    const bool backwards = goes_backwards();
    const auto nth = [&](std::size_t i) -> Block& { return *blocks[backwards ? blocks.size() - 1 - i : i]; };
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        __builtin_prefetch(&nth(std::min(i + 4, blocks.size() - 1)));
        const Block& next = nth(std::min(i + 1, blocks.size() - 1));
        const bool fetches =
            pool_.size() >= (next.dozing > 0 ? scattered_rows_beyond_the_cache : rows_beyond_the_cache);
        if (has_path(nth(i).bucket.law) == paths) step(nth(i), fetches ? &next : nullptr);
    }
}

inline void BlockPass::step(Block& block, const Block* next) const {
    block.slack -= player_travel_;
    if (block.dozing > 0 && (!may_doze_ || block.slack < 0)) pool_.rows_.wake(block);
    ++block.owed;
    if (block.count > block.dozing) step_those_awake(block, next);
    if (may_doze_ && (static_cast<std::uint32_t>(shared_.frame) + block.index) % doze_frames == 0) let_doze(block);
}

inline void BlockPass::step_those_awake(Block& block, const Block* next) const {
    const Law law = block.bucket.law;
    const LawKernels& kernels = shared_.kernels[law];
    const KernelParams params{context_.player_from,        context_.player_to, context_.hit_radius,       graze_,
                              range_ + block.reach + 1e-6, shared_.field,      zone_margin(block.bucket), next};
    Flagged flagged;
    kernels.advance(block, params, shared_.anchors, flagged);
    pool_.rows_.fetch_records(block, flagged.crossed);

    // Until the next `steer`, each velocity is the step just taken.
    if (block.bucket.zone == Zone::walled) leave_to_edges(block, flagged.crossed);
    std::span<const Contact> contacts;
    if (context_.targets != nullptr) {
        const std::size_t before = results_.contacts.size();
        meet_targets(block);
        contacts = std::span(results_.contacts).subspan(before);
    }
    for (const std::uint32_t row : flagged.near)
        if (!is_at_edges(block, row, shared_.field) && !pool_.is_faint(pool_[block.tags[row] & tag::slot]))
            collisions_.meet_player(block.tags[row] & tag::slot, sweep_of(block, row, contacts));
    if (context_.threats != nullptr) list_threats(block, params.range, contacts);
    if (law != Law::linear && !is_steered(law)) kernels.steer(block, &shared_.anchors);

    // From the last row to the first, so that removing one moves only a row that has been seen.
    const bool may_cull = contacts.empty();
    for (std::uint32_t i = flagged.crossed.count; i-- > 0;) handle_crossing(block, flagged.crossed.rows[i], may_cull);
    list_due(block);
}

inline void BlockPass::list_due(Block& block) const {
    RowList due;
    if (block.next_due <= shared_.frame) {
        shared_.kernels.take_due(block, shared_.frame, due);
        make_due(block, due);
    }
    if (shared_.frame % flush_period == 0 && block.bucket.law >= Law::damped) {
        shared_.kernels.list_negligible(block, due);
        make_due(block, due);
    }
}

// The player may go on at the pace that it has had of late. If it goes farther, the rows wake early.
void BlockPass::let_doze(Block& block) const {
    if (!can_doze(block.bucket.law) || block.bucket.zone == Zone::outside) return;
    pool_.rows_.wake(block);
    if (block.count < 4 * tile_rows) return;
    block.slack = doze_frames * pool_.player_pace_ * (1 + 1e-9);
    const double range = context_.hit_radius + graze_ + block.reach + block.slack + 1e-6;
    const KernelParams params{
        .player_to = context_.player_to, .range = range, .field = shared_.field, .margin = zone_margin(block.bucket)};
    RowList active;
    shared_.kernels[block.bucket.law].list_active(block, params, shared_.frame, active);
    if (active.count < block.count / 2) pool_.rows_.doze(block, active);
}

void BlockPass::make_due(const Block& block, const RowList& rows) const {
    for (const std::uint32_t row : rows) results_.due.push_back(block.tags[row] & tag::slot);
}

void BlockPass::leave_to_edges(const Block& block, const RowList& crossed) const {
    for (const std::uint32_t row : crossed)
        if (is_at_edges(block, row, shared_.field))
            results_.at_edges.push_back({block.tags[row] & tag::slot, step_of(block, row).vel});
}

[[gnu::flatten]] void BlockPass::meet_targets(const Block& block) const {
    const cmplx margin = cmplx(1, 1) * (block.reach + 1e-6);
    RowList rows;
    shared_.kernels.list_in_box(block, context_.targets->min_corner() - margin, context_.targets->max_corner() + margin,
                                rows);
    for (const std::uint32_t row : rows)
        if ((block.tags[row] & tag::unborn) == 0 && !is_at_edges(block, row, shared_.field))
            collisions_.meet_targets(block.tags[row] & tag::slot, step_of(block, row), block.reach);
}

[[gnu::always_inline]] inline Sweep BlockPass::sweep_of(const Block& block, std::uint32_t row,
                                                        std::span<const Contact> contacts) const {
    const Slot slot = block.tags[row] & tag::slot;
    const auto stop = std::ranges::find(contacts, slot, &Contact::slot);
    return stop == contacts.end() ? pool_.sweep(pool_[slot], step_of(block, row)) : collisions_.until_stopped(*stop);
}

[[gnu::flatten]] void BlockPass::list_threats(const Block& block, double range,
                                              std::span<const Contact> contacts) const {
    range += context_.threat_range;
    for (std::uint32_t row = 0; row < block.count; ++row) {
        const Leg step = step_of(block, row);
        if (length_squared(step.to - context_.player_to) >
            KernelParams::range_weight * range * range +
                KernelParams::step_weight * length_squared(step.to - step.from))
            continue;
        if ((block.tags[row] & (tag::harmless | tag::unborn)) != 0 || is_at_edges(block, row, shared_.field)) continue;
        if (const Record& record = pool_[block.tags[row] & tag::slot]; !pool_.is_faint(record))
            collisions_.list_threat(record, sweep_of(block, row, contacts));
    }
}

// A flagged row may have crossed the border of its zone. A plain bullet that has left for good goes here and now.
inline void BlockPass::handle_crossing(Block& block, std::uint32_t row, bool may_cull) const {
    const std::uint32_t flags = block.tags[row];
    const bool plain = block.bucket.zone == Zone::inside && may_cull && (flags & tag::needs_update) == 0;
    if (plain && has_left_for_good(block, row, shared_.field)) {
        results_.culled.push_back(flags & tag::slot);
        pool_.rows_.cull(block, row);
    } else {
        results_.due.push_back(flags & tag::slot);
    }
}

}  // namespace argand
