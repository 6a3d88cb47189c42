#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace argand::solver {

/// A candidate for the search's next frame.
struct Candidate {
    std::uint64_t rank;    ///< Lower is better.
    std::uint32_t x, y;    ///< In 64ths of a unit.
    std::uint32_t origin;  ///< Its parent and its move; the caller packs them.

    static constexpr float per_unit = 64;
};

/// Picks a few of many candidates so that they stay spread over all the room that they have, be it the field or a
/// narrow gap: the best in each square of the finest grid that the quota allows.
class Thinning {
public:
    /// At most `quota` of them. The result holds until the next call.
    [[nodiscard]] std::span<const Candidate> choose(std::span<const Candidate> candidates, std::size_t quota);

private:
    // A slot of a hash table of the squares in use.
    struct Bucket {
        std::uint64_t square;
        std::uint32_t winner;  // An index into `winners_`.
    };

    void keep_best_of_squares(std::span<const Candidate> candidates);
    void add_best_losers(std::size_t quota);

    int level_ = 6;  // A square's side is 2 to this power, in 64ths of a unit.
    std::vector<Bucket> buckets_;
    std::vector<Candidate> winners_;
    std::vector<Candidate> losers_;
    std::vector<Candidate> round_;
    std::vector<std::uint64_t> ranks_;
};

}  // namespace argand::solver
