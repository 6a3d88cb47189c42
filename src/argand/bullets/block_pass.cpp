#include "argand/bullets/block_pass.hpp"

#include <algorithm>

#include "argand/bullets/target_grid.hpp"

namespace argand {
namespace {

constexpr double boundless = 1e300;

double travel(cmplx from, cmplx to) { return from == to ? 0 : distance(from, to); }

double watched_margin(Bucket bucket) {
    return bucket.zone == Zone::free ? boundless : (bucket.zone == Zone::walled ? 0 : bucket.margin());
}

bool has_left_for_good(const Block& block, std::uint32_t row) {
    const Law law = block.bucket.law;
    const Cells terms = block.terms(row);
    const cmplx pos = block.state(row).get(Block::pos), vel = block.state(row).get(Block::vel);
    const double margin = block.bucket.margin();
    if (!is_finite(pos + vel)) return false;
    const bool unturned = law < Law::damped || (law == Law::damped && terms[term::retention] >= 0);
    return (unturned && flies_away(pos, vel, law == Law::linear ? 0 : terms.get(term::acceleration), margin)) ||
           !may_return(block.read(row), margin);
}

// While the pass runs, a body's velocity is the step that it has just taken.
Leg step_of(const Block& block, std::uint32_t row) {
    const cmplx to = block.state(row).get(Block::pos), vel = block.state(row).get(Block::vel);
    return {to - vel, to, vel};
}

// Such a body may have bounced or wrapped, so its collisions wait until that is known.
bool is_at_edges(const Block& block, std::uint32_t row) {
    return block.bucket.zone == Zone::walled && !on_field(block.state(row).get(Block::pos)) &&
           block.state(row).get(Block::vel) != 0;
}

}  // namespace

BlockPass::BlockPass(const Pool& pool, const Surroundings& around, Findings& found)
    : pool_(pool),
      commons_(*pool.commons_),
      around_(around),
      found_(found),
      collisions_(pool, around, found),
      graze_(collisions_.graze()),
      range_(graze_ + collisions_.player_step()),
      player_travel_(collisions_.player_step() + travel(pool.player_was_, around.player_from)),
      drowsy_(commons_.frame > pool.last_looked_at_ + doze_frames && around.targets == nullptr &&
              around.threats == nullptr) {}

void BlockPass::operator()(std::span<Block* const> blocks, bool paths) const {
    const bool backwards = goes_backwards();
    const auto nth = [&](std::size_t i) -> Block& { return *blocks[backwards ? blocks.size() - 1 - i : i]; };
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        __builtin_prefetch(&nth(std::min(i + 4, blocks.size() - 1)));
        const Block& next = nth(std::min(i + 1, blocks.size() - 1));
        const bool fetches =
            pool_.size() >= (next.dozing > 0 ? scattered_rows_beyond_the_cache : rows_beyond_the_cache);
        if ((nth(i).bucket.law == Law::path) == paths) step(nth(i), fetches ? &next : nullptr);
    }
}

inline void BlockPass::step(Block& block, const Block* next) const {
    block.leeway -= player_travel_;
    if (block.dozing > 0 && (!drowsy_ || block.leeway < 0)) pool_.rows_.wake(block);
    ++block.owed;
    if (block.count > block.dozing) step_those_awake(block, next);
    if (drowsy_ && (static_cast<std::uint32_t>(commons_.frame) + block.index) % doze_frames == 0) let_doze(block);
}

inline void BlockPass::step_those_awake(Block& block, const Block* next) const {
    const Law law = block.bucket.law;
    const LawKernels& kernels = commons_.kernels[law];
    const Watch watch{around_.player_from,
                      around_.player_to,
                      graze_,
                      range_ + block.reach + 1e-6,
                      watched_margin(block.bucket),
                      next};
    Flagged flagged;
    kernels.advance(block, watch, commons_.anchors, flagged);
    pool_.rows_.fetch_records(block, flagged.crossed);

    // Until the next `steer`, each velocity is the step just taken.
    if (block.bucket.zone == Zone::walled) leave_to_edges(block, flagged.crossed);
    std::span<const Contact> contacts;
    if (around_.targets != nullptr) {
        const std::size_t before = found_.contacts.size();
        meet_targets(block);
        contacts = std::span(found_.contacts).subspan(before);
    }
    for (const std::uint32_t row : flagged.near)
        if (!is_at_edges(block, row))
            collisions_.meet_player(block.tags[row] & tag::slot, sweep_of(block, row, contacts));
    if (around_.threats != nullptr) list_threats(block, watch.range, contacts);
    if (law != Law::linear && !is_steered(law)) kernels.steer(block, &commons_.anchors);

    // From the last row to the first, so that removing one moves only a row that has been seen.
    const bool may_cull = contacts.empty();
    for (std::uint32_t i = flagged.crossed.count; i-- > 0;) sort_out(block, flagged.crossed.rows[i], may_cull);
    list_due(block);
}

inline void BlockPass::list_due(Block& block) const {
    RowList due;
    if (block.next_due <= commons_.frame) {
        commons_.kernels.take_due(block, commons_.frame, due);
        make_due(block, due);
    }
    if (commons_.frame % flush_period == 0 && block.bucket.law >= Law::damped) {
        commons_.kernels.list_negligible(block, due);
        make_due(block, due);
    }
}

// The player may go on at the pace that it has had of late. If it goes farther, the rows wake early.
void BlockPass::let_doze(Block& block) const {
    if (!can_doze(block.bucket.law) || block.bucket.zone == Zone::outside) return;
    pool_.rows_.wake(block);
    if (block.count < 4 * tile_rows) return;
    block.leeway = doze_frames * pool_.player_pace_ * (1 + 1e-9);
    const double range = graze_ + block.reach + block.leeway + 1e-6;
    const Watch watch{.player_to = around_.player_to, .range = range, .margin = watched_margin(block.bucket)};
    RowList restless;
    commons_.kernels[block.bucket.law].list_restless(block, watch, commons_.frame, restless);
    if (restless.count < block.count / 2) pool_.rows_.doze(block, restless);
}

void BlockPass::make_due(const Block& block, const RowList& rows) const {
    for (const std::uint32_t row : rows) found_.due.push_back(block.tags[row] & tag::slot);
}

void BlockPass::leave_to_edges(const Block& block, const RowList& crossed) const {
    for (const std::uint32_t row : crossed)
        if (is_at_edges(block, row)) found_.at_edges.push_back({block.tags[row] & tag::slot, step_of(block, row).vel});
}

[[gnu::flatten]] void BlockPass::meet_targets(const Block& block) const {
    const cmplx margin = cmplx(1, 1) * (block.reach + 1e-6);
    RowList rows;
    commons_.kernels.list_in_box(block, around_.targets->least() - margin, around_.targets->most() + margin, rows);
    for (const std::uint32_t row : rows)
        if ((block.tags[row] & tag::unborn) == 0 && !is_at_edges(block, row))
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
    range += around_.threat_range;
    for (std::uint32_t row = 0; row < block.count; ++row) {
        const Leg step = step_of(block, row);
        if (length_squared(step.to - around_.player_to) >
            Watch::range_weight * range * range + Watch::step_weight * length_squared(step.to - step.from))
            continue;
        if ((block.tags[row] & (tag::harmless | tag::unborn)) != 0 || is_at_edges(block, row)) continue;
        collisions_.list_threat(pool_[block.tags[row] & tag::slot], sweep_of(block, row, contacts));
    }
}

// A flagged row may have crossed the border of its zone. A plain bullet that has left for good goes here and now.
inline void BlockPass::sort_out(Block& block, std::uint32_t row, bool may_cull) const {
    const std::uint32_t flags = block.tags[row];
    const bool plain = block.bucket.zone == Zone::inside && may_cull && (flags & tag::attended) == 0;
    if (plain && has_left_for_good(block, row)) {
        found_.culled.push_back(flags & tag::slot);
        pool_.rows_.cull(block, row);
    } else {
        found_.due.push_back(flags & tag::slot);
    }
}

}  // namespace argand
