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

// A lower rank is a wider clearance or, among equals, a lower cost. Floats that are not negative are in the order of
// their bits.
std::uint64_t rank_of(float clearance, float cost) {
    return std::uint64_t{~std::bit_cast<std::uint32_t>(clearance)} << 32 | std::bit_cast<std::uint32_t>(cost);
}
float clearance_in(std::uint64_t rank) { return std::bit_cast<float>(~static_cast<std::uint32_t>(rank >> 32)); }
float cost_in(std::uint64_t rank) { return std::bit_cast<float>(static_cast<std::uint32_t>(rank)); }

// The best player in a square has no reason to leave it, so the search spreads over the field only because it also
// keeps the players who get nearest to these places: the corners, the middles of the sides, and the ends of the row in
// which a player usually starts.
std::array<cmplx, 10> scout_targets(const Movement& movement) {
    const double left = movement.bounds.min.real(), top = movement.bounds.min.imag();
    const double right = movement.bounds.max.real(), bottom = movement.bounds.max.imag();
    const double x = movement.field.real() / 2, y = movement.field.imag() / 2;
    const double start = movement.bounds.nearest_to(default_player(movement.field)).imag();
    return {{{left, top},
             {right, top},
             {left, y},
             {right, y},
             {left, start},
             {right, start},
             {left, bottom},
             {right, bottom},
             {x, bottom},
             {x, top}}};
}

// The index of the nearest rides in the low bits of its squared distance, which on the largest field needs 42.
std::size_t nearest(std::span<const Candidate> candidates, cmplx place) {
    constexpr int index_bits = 21;
    const auto x = static_cast<std::int64_t>(place.real() * Candidate::per_unit);
    const auto y = static_cast<std::int64_t>(place.imag() * Candidate::per_unit);
    std::int64_t best = std::numeric_limits<std::int64_t>::max();
    for (std::int64_t i = 0; const Candidate& c : candidates)
        best = std::min(best, ((c.x - x) * (c.x - x) + (c.y - y) * (c.y - y)) << index_bits | i++);
    return static_cast<std::size_t>(best & ((1 << index_bits) - 1));
}

// `candidates` are in the order of their origins.
std::span<const Candidate> siblings_of(const Candidate& one, std::span<const Candidate> candidates) {
    const auto found = std::ranges::equal_range(candidates, one.origin / moves_a_parent, {},
                                                [](const Candidate& c) { return c.origin / moves_a_parent; });
    return {found.begin(), found.end()};
}

}  // namespace

Frontier::Frontier(const Trial& trial, const PushMap* pushes, const SearchWeights& first_weights)
    : weights(first_weights),
      movement_(trial.movement()),
      pushes_(pushes),
      scout_targets_(scout_targets(movement_)),
      hazards_(movement_),
      pursuit_(movement_),
      best_rank_(rank_of(static_cast<float>(std::max(weights.ample, weights.margin)), 0)) {
    const PlayerState& player = trial.world().player();
    walkers_.push_back({movement_.bounds.nearest_to(player.to), player.moved, best_rank_, 0});
}

// With no map, whatever moved the trial's player is taken to move every player alike. Playing the plan will show if
// not. This leaves `movement_` with a top speed that no walker exceeds.
void Frontier::forecast_modifiers(const ModifiedStep& known) {
    const bool is_mapped = pushes_ != nullptr && weights.maps;
    PlayerModifiers greatest{0, 0};
    for (Walker& walker : walkers_) {
        const auto [push, speed_scale] = walker.modifiers =
            is_mapped ? pushes_->at(walker.pos, walker.vel, known) : known.modifiers;
        if (length_squared(push) > length_squared(greatest.push)) greatest.push = push;
        greatest.speed_scale = std::max(greatest.speed_scale, speed_scale);
    }
    movement_.modify(greatest);
    work_ += is_mapped ? 200 * walkers_.size() : 0;
}

void Frontier::branch(std::uint32_t parent, float range) {
    const Walker walker = walkers_[parent];
    movement_.modify(walker.modifiers);
    Hazards::Gaps gaps = hazards_.gaps_from(walker.pos);
    pursuit_.meet(parent, walker.pos, gaps, range);
    const auto margin = static_cast<float>(weights.margin), pull = static_cast<float>(weights.pull) * cost_of_straying;
    const cmplx goal = weights.goal;
    const Area bounds = movement_.bounds;
    std::size_t count = child_count_;
    for (std::uint32_t move = 0; move < move_count; ++move) {
        const cmplx pos = bounds.nearest_to(walker.pos + movement_.strides[move]);
        const float danger = std::max(comfort - gaps[move], 0.0F);
        const float cost = danger * danger * cost_of_danger + static_cast<float>(length_squared(pos - goal)) * pull +
                           (move != walker.move ? cost_of_turning : 0) + (move != 0 ? cost_of_moving : 0);
        children_[count] = {
            rank_of(std::min(clearance_in(walker.rank), std::abs(gaps[move])), cost_in(walker.rank) + cost),
            static_cast<std::uint32_t>(pos.real() * Candidate::per_unit),
            static_cast<std::uint32_t>(pos.imag() * Candidate::per_unit), parent * moves_a_parent + move};
        count += gaps[move] >= margin ? 1 : 0;
    }
    child_count_ = count;
    work_ += 300 + 40 * hazards_.measured() + 20 * pursuit_.size();
}

void Frontier::adopt(const Candidate& candidate) {
    const std::uint32_t move = candidate.origin % moves_a_parent;
    const Walker& parent = walkers_[candidate.origin / moves_a_parent];
    const cmplx pos = player_step(parent.pos, move_inputs[move], movement_.spec, movement_.field, parent.modifiers);
    next_.push_back({pos, pos - parent.pos, candidate.rank, move});
    origins_.push_back(candidate.origin);
    pursuit_.branch(candidate.origin / moves_a_parent, pos);
}

void Frontier::select(std::span<const Candidate> candidates, Thinning& thinning, std::size_t quota) {
    if (candidates.empty()) return;
    const std::span<const Candidate> chosen = thinning.choose(candidates, quota);
    for (const Candidate& candidate : chosen) adopt(candidate);
    const auto send_scout = [&](cmplx place) {
        const Candidate& ahead = chosen[nearest(chosen, place)];
        const std::span<const Candidate> family = siblings_of(ahead, candidates);
        const Candidate& scout = family[nearest(family, place)];
        if (scout.origin != ahead.origin) adopt(scout);
    };
    for (const cmplx target : scout_targets_) send_scout(target);
    send_scout(movement_.bounds.nearest_to(weights.goal));
}

bool Frontier::advance(Trial& trial) {
    if (weights.forecasts) pursuit_.look_at(trial.world(), walkers_.size());
    std::vector<Threat>& threats = trial.step_and_list();
    pursuit_.take_from(threats);
    const float range = std::max(clearance_in(best_rank_), comfort) + 0.01F;
    work_ = 2000 + 8 * threats.size();
    forecast_modifiers(trial.last_step());
    hazards_.arrange(threats, range);
    child_count_ = 0;
    children_.resize(std::max(children_.size(), walkers_.size() * move_count));
    for (std::uint32_t parent = 0; parent < walkers_.size(); ++parent) branch(parent, range);
    if (child_count_ == 0) return false;

    const std::span<const Candidate> children = std::span(children_).first(child_count_);
    best_rank_ = std::ranges::min_element(children, {}, &Candidate::rank)->rank;
    auto& [best, others] = classes_;
    best.clear();
    others.clear();
    for (const Candidate& child : children) (child.rank >> 32 == best_rank_ >> 32 ? best : others).push_back(child);

    next_.clear();
    frame_starts_.push_back(origins_.size());
    select(best, thinnings_[0], weights.width - std::min(others.size(), weights.width / 2));
    select(others, thinnings_[1], weights.width - std::min(next_.size(), weights.width / 2));
    walkers_.swap(next_);
    pursuit_.next_frame();
    return true;
}

Route Frontier::route() const {
    Route route(frame_starts_.size());
    auto index = static_cast<std::size_t>(std::ranges::min_element(walkers_, {}, &Walker::rank) - walkers_.begin());
    for (std::size_t frame = route.size(); frame-- > 0;) {
        const std::uint32_t origin = origins_[frame_starts_[frame] + index];
        route[frame] = move_inputs[origin % moves_a_parent];
        index = origin / moves_a_parent;
    }
    return route;
}

}  // namespace argand::solver
