#pragma once

#include "argand/analysis/solver/pursuit.hpp"
#include "argand/analysis/solver/push_map.hpp"
#include "argand/analysis/solver/thinning.hpp"
#include "argand/analysis/solver/trial.hpp"

namespace argand::solver {

/// What a search wants of its route, beside staying alive.
struct SearchWeights {
    std::size_t width = 48;  ///< How many players it follows at once.
    double margin = 0;       ///< A smaller gap counts as a hit.
    double ample = 0;        ///< It keeps the widest clearance that it can, up to this.
    cmplx goal{};            ///< Where it prefers to be.
    double pull = 1;         ///< The weight of the distance from there.
    bool forecasts = true;   ///< Whether it works out where pursuers would go, or takes them as they went.
    bool maps = true;        ///< Whether it takes each player's push from the map, if it has one.
};

/// A beam search: many players who set out from one place, take real moves, and split and die frame by frame.
/// Half of them are spread over the places reached with the best clearance so far, and half over all other places.
class Frontier {
public:
    /// They set out from where the trial's player is. `pushes` may be null, and otherwise must outlast it.
    Frontier(const Trial& trial, const PushMap* pushes, const SearchWeights& first_weights);
    Frontier(const Frontier&) = delete;
    Frontier& operator=(const Frontier&) = delete;

    /// Steps the trial, and takes every player through its threats. If that hits them all, the search is over: this
    /// gives false, and the route stays as it was.
    bool advance(Trial& trial);
    /// The inputs of the best player so far.
    [[nodiscard]] Route route() const;
    /// The work of the last `advance`.
    [[nodiscard]] std::uint64_t work() const { return work_; }

    SearchWeights weights;  ///< It may change between frames.

private:
    struct Walker {
        cmplx pos;
        cmplx vel;
        std::uint64_t rank;  // The smallest gap so far, and then the cost so far.
        std::uint32_t move;
        PlayerModifiers modifiers{};  // Of its next step.
    };

    void forecast_modifiers(const ModifiedStep& known);
    void branch(std::uint32_t parent, float range);
    void select(std::span<const Candidate> candidates, Thinning& thinning, std::size_t quota);
    void adopt(const Candidate& candidate);

    Movement movement_;  // Of the walker in hand. `hazards_` and `pursuit_` refer to it.
    const PushMap* pushes_;
    std::array<cmplx, 10> scout_targets_;
    Hazards hazards_;
    Pursuit pursuit_;
    std::vector<Walker> walkers_;
    std::vector<Walker> next_;
    std::vector<Candidate> children_;                // An origin is a parent's index times 32, plus a move.
    std::array<std::vector<Candidate>, 2> classes_;  // The children with the best clearance, and the others.
    std::array<Thinning, 2> thinnings_;
    std::vector<std::uint32_t> origins_;  // Of every walker of every frame.
    std::vector<std::size_t> frame_starts_;
    std::size_t child_count_ = 0;
    std::uint64_t best_rank_;
    std::uint64_t work_ = 0;
};

}  // namespace argand::solver
