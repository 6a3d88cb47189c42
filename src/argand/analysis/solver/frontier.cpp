#include "argand/analysis/solver/frontier.hpp"

#include <algorithm>
#include <bit>

namespace argand::solver {
namespace {

constexpr std::uint32_t moves_a_parent = 32;

// A route's cost only chooses among equally safe ones. It makes them look like a person's.
constexpr float comfort = 9;  // Nearer than this to a hitbox costs.
constexpr float cost_of_danger = 3 / (comfort * comfort);
constexpr float cost_of_turning = 0.2F;
constexpr float cost_of_moving = 0.02F;
constexpr float cost_of_straying = 1.0F / (200 * 200);

// Floats that are not negative are in the order of their bits.
std::uint64_t rank_of(float min, float cost) {
    return std::uint64_t{~std::bit_cast<std::uint32_t>(min)} << 32 | std::bit_cast<std::uint32_t>(cost);
}
float least_of(std::uint64_t rank) { return std::bit_cast<float>(~static_cast<std::uint32_t>(rank >> 32)); }
float cost_of(std::uint64_t rank) { return std::bit_cast<float>(static_cast<std::uint32_t>(rank)); }

// The best of a square has no reason to leave it, so scouts who head for these places carry the search over the field.
constexpr cmplx outposts[] = {{8, 8},     {472, 8}, {8, 280},   {472, 280}, {8, 500},
                              {472, 500}, {8, 552}, {472, 552}, {240, 552}, {240, 8}};

std::size_t nearest(std::span<const Contender> contenders, cmplx place) {
    const auto x = static_cast<std::int64_t>(place.real() * Contender::per_unit);
    const auto y = static_cast<std::int64_t>(place.imag() * Contender::per_unit);
    std::int64_t min = std::numeric_limits<std::int64_t>::max();
    for (std::int64_t i = 0; const Contender& c : contenders)
        min = std::min(min, ((c.x - x) * (c.x - x) + (c.y - y) * (c.y - y)) << 24 | i++);
    return static_cast<std::size_t>(min & 0xffffff);
}

// `contenders` are in the order of their origins.
std::span<const Contender> siblings_of(const Contender& one, std::span<const Contender> contenders) {
    const auto found = std::ranges::equal_range(contenders, one.origin / moves_a_parent, {},
                                                [](const Contender& c) { return c.origin / moves_a_parent; });
    return {found.begin(), found.end()};
}

}  // namespace

Frontier::Frontier(cmplx start, const SearchWeights& first_taste)
    : taste(first_taste), best_rank_(rank_of(static_cast<float>(std::max(taste.ample, taste.margin)), 0)) {
    walkers_.push_back({start, best_rank_, 0});
}

void Frontier::branch(std::uint32_t parent, float range) {
    const Walker walker = walkers_[parent];
    Hazards::Gaps gaps = hazards_.gaps_from(walker.pos);
    pursuit_.meet(parent, walker.pos, gaps, range);
    const auto margin = static_cast<float>(taste.margin), pull = static_cast<float>(taste.pull) * cost_of_straying;
    const cmplx goal = taste.goal;
    std::size_t count = child_count_;
    for (std::uint32_t move = 0; move < move_count; ++move) {
        const cmplx pos = within_player_bounds(walker.pos + player_strides[move]);
        const float danger = std::max(comfort - gaps[move], 0.0F);
        const float cost = danger * danger * cost_of_danger + static_cast<float>(length_squared(pos - goal)) * pull +
                           (move != walker.move ? cost_of_turning : 0) + (move != 0 ? cost_of_moving : 0);
        children_[count] = {rank_of(std::min(least_of(walker.rank), std::abs(gaps[move])), cost_of(walker.rank) + cost),
                            static_cast<std::uint16_t>(pos.real() * Contender::per_unit),
                            static_cast<std::uint16_t>(pos.imag() * Contender::per_unit),
                            parent * moves_a_parent + move};
        count += gaps[move] >= margin ? 1 : 0;
    }
    child_count_ = count;
    work_ += 300 + 40 * hazards_.measured() + 20 * pursuit_.size();
}

void Frontier::adopt(const Contender& contender) {
    const std::uint32_t move = contender.origin % moves_a_parent;
    const cmplx pos = player_step(walkers_[contender.origin / moves_a_parent].pos, player_moves[move]);
    next_.push_back({pos, contender.rank, move});
    origins_.push_back(contender.origin);
    pursuit_.branch(contender.origin / moves_a_parent, pos);
}

void Frontier::select(std::span<const Contender> contenders, Thinning& thinning, std::size_t quota) {
    if (contenders.empty()) return;
    const std::span<const Contender> chosen = thinning.choose(contenders, quota);
    for (const Contender& contender : chosen) adopt(contender);
    const auto send_scout = [&](cmplx place) {
        const Contender& ahead = chosen[nearest(chosen, place)];
        const std::span<const Contender> family = siblings_of(ahead, contenders);
        const Contender& scout = family[nearest(family, place)];
        if (scout.origin != ahead.origin) adopt(scout);
    };
    for (const cmplx outpost : outposts) send_scout(outpost);
    send_scout(within_player_bounds(taste.goal));
}

bool Frontier::advance(Trial& trial) {
    // What moved the trial's player is taken to move all alike. Playing the plan will show if it does not.
    const cmplx push = trial.push();
    for (Walker& walker : walkers_) walker.pos = within_player_bounds(walker.pos + push);
    if (taste.forecasts) pursuit_.look_at(trial.world(), walkers_.size());
    std::vector<Threat>& threats = trial.step_and_list();
    pursuit_.take_from(threats);
    const float range = std::max(least_of(best_rank_), comfort) + 0.01F;
    hazards_.arrange(threats, range);
    work_ = 2000 + 8 * threats.size();
    child_count_ = 0;
    children_.resize(std::max(children_.size(), walkers_.size() * move_count));
    for (std::uint32_t parent = 0; parent < walkers_.size(); ++parent) branch(parent, range);
    if (child_count_ == 0) return false;

    const std::span<const Contender> children = std::span(children_).first(child_count_);
    best_rank_ = std::ranges::min_element(children, {}, &Contender::rank)->rank;
    auto& [best, others] = classes_;
    best.clear();
    others.clear();
    for (const Contender& child : children) (child.rank >> 32 == best_rank_ >> 32 ? best : others).push_back(child);

    next_.clear();
    frame_starts_.push_back(origins_.size());
    select(best, thinnings_[0], taste.width - std::min(others.size(), taste.width / 2));
    select(others, thinnings_[1], taste.width - std::min(next_.size(), taste.width / 2));
    walkers_.swap(next_);
    pursuit_.next_frame();
    return true;
}

Route Frontier::route() const {
    Route route(frame_starts_.size());
    auto index = static_cast<std::size_t>(std::ranges::min_element(walkers_, {}, &Walker::rank) - walkers_.begin());
    for (std::size_t frame = route.size(); frame-- > 0;) {
        const std::uint32_t origin = origins_[frame_starts_[frame] + index];
        route[frame] = player_moves[origin % moves_a_parent];
        index = origin / moves_a_parent;
    }
    return route;
}

}  // namespace argand::solver
