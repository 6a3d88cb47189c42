#include "argand/analysis/solver/thinning.hpp"

#include <algorithm>
#include <bit>

namespace argand::solver {

void Thinning::keep_best_of_squares(std::span<const Candidate> candidates) {
    constexpr std::uint64_t vacant = ~std::uint64_t{0};
    const std::size_t size = std::bit_ceil(candidates.size() * 2);
    const int drop = 64 - std::countr_zero(size), level = level_;
    buckets_.assign(size, {vacant, 0});
    winners_.resize(candidates.size());
    losers_.resize(candidates.size());
    std::uint32_t won = 0, lost = 0;
    for (const Candidate& candidate : candidates) {
        const std::uint64_t square = std::uint64_t{candidate.x >> level} << 32 | candidate.y >> level;
        std::size_t at = square * 0x9e3779b97f4a7c15U >> drop;
        while (buckets_[at].square != square && buckets_[at].square != vacant) at = (at + 1) & (size - 1);
        if (buckets_[at].square == vacant) {
            buckets_[at] = {square, won};
            winners_[won++] = candidate;
        } else {
            Candidate& holder = winners_[buckets_[at].winner];
            const bool better = candidate.rank < holder.rank;
            const Candidate pair[] = {holder, candidate};
            losers_[lost++] = pair[better ? 0 : 1];
            holder = pair[better ? 1 : 0];
        }
    }
    winners_.resize(won);
    losers_.resize(lost);
}

// Only the threshold comes from nth_element, since the order that it leaves differs between libraries.
void Thinning::add_best_losers(std::size_t quota) {
    const std::size_t room = std::min(quota - winners_.size(), losers_.size());
    if (room == 0) return;
    ranks_.clear();
    for (const Candidate& loser : losers_) ranks_.push_back(loser.rank);
    const auto last = ranks_.begin() + static_cast<std::ptrdiff_t>(room - 1);
    std::nth_element(ranks_.begin(), last, ranks_.end());
    for (const Candidate& loser : losers_)
        if (loser.rank <= *last && winners_.size() < quota) winners_.push_back(loser);
}

std::span<const Candidate> Thinning::choose(std::span<const Candidate> candidates, std::size_t quota) {
    if (candidates.empty()) return {};
    keep_best_of_squares(candidates);
    while (winners_.size() <= quota && level_ > 0 && !losers_.empty()) {
        --level_;
        keep_best_of_squares(candidates);
    }
    if (winners_.size() <= quota) return winners_;
    while (winners_.size() > quota) {
        ++level_;
        round_.swap(winners_);
        keep_best_of_squares(round_);
    }
    --level_;
    add_best_losers(quota);
    return winners_;
}

}  // namespace argand::solver
