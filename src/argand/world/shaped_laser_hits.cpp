// What a shaped laser hits.
//
// Each node goes straight from its last place to its new one, so a segment turns and stretches on the way. A Sweep is
// rigid, so the segment is cut in pieces that only slide. Each ends the frame exactly where it is drawn, and is short
// enough never to stray from the true segment by more than the part of the width that does not hit. So nothing outside
// the drawn laser is hit, and nothing crosses its centre line unhurt.

#include <algorithm>

#include "argand/world/laser_extremes.hpp"
#include "argand/world/laser_kinds.hpp"

namespace argand {
namespace {

class ShapeEncounter {
public:
    using Line = std::span<const LaserNode>;

    ShapeEncounter(const LaserState& laser, const StepContext& context)
        : laser_(laser),
          context_(context),
          player_(Extremes(context.player_from).add(context.player_to)),
          range_(laser.width / 2 + context.hit_radius +
                 std::max(laser.grazed ? 0 : context.graze, context.threats != nullptr ? context.threat_range : 0)) {}

    // The pieces of a segment that has the most there may be can stray by a share of its size.
    [[nodiscard]] bool is_near(Extremes passed) const {
        return passed.is_near(player_, range_ + passed.girth() * (1 / max_pieces));
    }

    void meet(Line from, Line to) {
        constexpr std::size_t batch = 10;
        for (std::size_t first = 0; first + 1 < to.size(); first += batch) {
            const std::size_t last = std::min(first + batch, to.size() - 1);
            if (!is_near(extremes_of(from, to, first, last))) continue;
            for (std::size_t i = first; i < last; ++i)
                if (is_near(extremes_of(from, to, i, i + 1))) meet_segment(from.subspan(i), to.subspan(i));
        }
    }

    [[nodiscard]] double clearance() const { return clearance_; }

private:
    static constexpr double max_pieces = 256;

    [[gnu::always_inline]] static Extremes extremes_of(Line from, Line to, std::size_t first, std::size_t last) {
        Extremes all = Extremes(from[first].pos).add(to[first].pos);
        for (std::size_t i = first + 1; i <= last; ++i) all.add(Extremes(from[i].pos).add(to[i].pos));
        return all;
    }

    void meet_segment(Line from, Line to) {
        const cmplx step = to[0].pos - from[0].pos, next_step = to[1].pos - from[1].pos, along = to[1].pos - to[0].pos;
        const double half_width = std::min(to[0].half_width, to[1].half_width), span = length(along);
        const double stray = distance(step, next_step) / 2, allowed = (1 - laser_core) * half_width;
        const double pieces = stray <= allowed ? 1 : std::min(std::ceil(stray / allowed), max_pieces);
        const Hitbox shape{span / pieces / 2, laser_core * half_width};
        const cmplx facing = span > min_jump ? along / span : 1;
        for (double piece = 0.5; piece < pieces; ++piece) {
            const cmplx middle = to[0].pos + along * (piece / pieces);
            meet_piece({shape, {middle - lerp(step, next_step, piece / pieces), facing}, {middle, facing}});
        }
    }

    void meet_piece(const Sweep& piece) { clearance_ = std::min(clearance_, meet_player(laser_, piece, context_)); }

    const LaserState& laser_;
    const StepContext& context_;
    Extremes player_;
    double range_;  // Nothing that stays farther from the player matters.
    double clearance_ = no_contact;
};

}  // namespace

double shaped_clearance(const LaserState& laser, std::size_t swept, const Extremes& passed,
                        const StepContext& context) {
    ShapeEncounter encounter(laser, context);
    if (!encounter.is_near(passed)) return no_contact;
    const std::span<const LaserNode> nodes = laser.nodes, rest = nodes.subspan(swept - 1);
    encounter.meet(laser.shaped.last_nodes, nodes.first(swept));
    encounter.meet(rest, rest);
    return encounter.clearance();
}

}  // namespace argand
