#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "argand/analysis/trace.hpp"
#include "argand/testing/golden.hpp"
#include "argand/world/world.hpp"

namespace argand {

/// What one thing can hit on one frame.
struct HitFrame {
    int frame;
    std::string_view type;
    std::vector<Golden::Outline> outlines{};  ///< The start and the end of a body, or of each piece of a laser.
    // A change within the tolerance can move the frame on which something enters the field or is culled. So a frame
    // is recorded only if it reaches some way into the field, and is missed in a record only if it reaches farther.
    bool on_field = false;
    bool well_on_field = false;
};

struct HitTrack {
    Site site{"", 0};
    std::vector<HitFrame> frames;  ///< In rising order.
};
using HitTracks = std::map<Golden::Key, HitTrack>;

/// Goes through a trace's frames and collects what a golden trace holds. It steps a world of its own beside the
/// trace's.
class GoldenRecorder {
public:
    /// It stands at the trace's first frame.
    GoldenRecorder(const Trace& trace, double tolerance);

    [[nodiscard]] const Setup& setup() const { return world_.setup(); }
    [[nodiscard]] int frame() const { return world_.frame(); }
    /// The bodies and lasers of the present frame, as that version has them.
    [[nodiscard]] Golden::Frame snapshot(int version) const;
    void skip_to(int goal);
    /// Goes on towards a later frame, by at most 30, and returns all that could hit on the way.
    HitTracks advance(int goal);

private:
    using Types = std::map<Golden::Key, std::string_view>;

    void step(std::vector<Threat>* threats);
    void track_step(HitTracks& tracks);
    [[nodiscard]] Types types_in_play() const;
    void add(HitFrame& hit, const Threat& threat) const;

    const Trace& trace_;
    double tolerance_;
    World world_;
};

}  // namespace argand
