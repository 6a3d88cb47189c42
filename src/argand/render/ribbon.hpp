#pragma once

#include <span>
#include <vector>

#include "argand/render/instance.hpp"
#include "argand/world/lasers.hpp"

namespace argand::render {

/// Turns lasers into quads that share the stream of sprites, so that they sort among bullets within one draw.
///
/// In each, `pos` and `vel` are the middles of its two ends. `birth` and `scale` hold the vectors from those to its
/// side, as pairs of 16-bit counts of 32nds, and `type` and `layer` the ends' next steps, as pairs of 8-bit counts of
/// quarters. The opacity of an additive one is its colour's largest part.
///
/// A quad that is both `tail` and `head` reaches from the centre line to one side only, as a wedge of a disc does. The
/// three flags below `faded` hold a level. With `faded`, each takes a fourteenth from the quad's alpha; without, it
/// crops the quad towards the centre line.
class Ribbon {
public:
    /// Quads that cover the disc about every point of the laser's centre line. They last until the next call.
    [[nodiscard]] std::span<const Instance> cover(const LaserState& laser);

private:
    /// A cut across the ribbon.
    struct Rib {
        Point middle;
        Point side;
        Point step;
        bool overlaps = false;
    };
    /// A node, with the step to the next.
    struct Joint {
        Point pos;
        double radius;
        Point step;
        Point way = 1;
        double span = 0;
        double arc = 0;         ///< The length of the line before it.
        bool overlaps = false;  ///< The laser lies on itself here.
    };

    void trace(const LaserState& laser, std::size_t first, std::size_t stop);
    void cover_piece();
    void begin(const Joint& joint);
    void bend(const Joint& joint, Point from);
    void end(const Joint& joint, Point from);
    void cover_shape();
    void round_corner(const Joint& joint, Point from);
    void reach_unfolded(Rib rib);
    void fan_out(const Joint& joint, Point from);
    [[nodiscard]] bool may_overlap(double radius) const;
    void mark_overlaps();
    void melt_overlaps();
    void reach(Rib rib, int part);
    [[nodiscard]] static Rib rib_at(const Joint& joint, Point way);

    std::vector<Joint> joints_;
    std::vector<Instance> quads_;
    std::vector<Instance> overlapping_;
    Look look_{};
    Rib last_{};
};

/// How much one of those quads lights what is about it, from 0 to 1.
[[nodiscard]] float glow_of_ribbon(const Instance& quad);

}  // namespace argand::render
