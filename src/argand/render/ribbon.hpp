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
    };
    /// A node, with the step to the next.
    struct Joint {
        Point pos;
        double radius;
        Point step;
        Point way = 1;
        double span = 0;
    };

    void trace(const LaserState& laser, std::size_t first, std::size_t stop);
    void begin(const Joint& joint);
    void bend(const Joint& joint, Point from);
    void end(const Joint& joint, Point from);
    void reach(Rib rib, int part);
    [[nodiscard]] static Rib rib_at(const Joint& joint, Point way);

    std::vector<Joint> joints_;
    std::vector<Instance> quads_;
    Look look_{};
    Rib last_{};
};

}  // namespace argand::render
