#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "app/cli/selection.hpp"
#include "app/loader/loader.hpp"
#include "app/workbench/protocol.hpp"
#include "argand/render/scene.hpp"

namespace argand::app::workbench {

/// Answers the workbench's requests about one pattern. It steps on from its last frame when it can,
/// and otherwise runs again from frame 0.
class Seeker {
public:
    explicit Seeker(const LoadedPattern& loaded) : loaded_(loaded) {}

    /// An Error of the run comes back as a Failure.
    [[nodiscard]] Reply answer(const Request& request);

private:
    struct TrailPoint {
        std::uint64_t id;
        cmplx pos;
    };

    [[nodiscard]] Reply answer_to(const PictureRequest& request);
    [[nodiscard]] Reply answer_to(const SummaryRequest& request) const;
    [[nodiscard]] bool can_step_on(const PictureRequest& request) const;
    void seek(const PictureRequest& request);
    void observe(int frames_to_go);
    [[nodiscard]] std::vector<Segment> trails() const;

    const LoadedPattern& loaded_;
    PictureRequest last_;
    Selection selection_;  // The world's.
    std::unique_ptr<World> world_;
    render::Effects effects_;
    render::Scene scene_;
    SoundLog sounds_;
    std::deque<std::vector<TrailPoint>> trail_points_;  // Of the latest frames, oldest first.
};

}  // namespace argand::app::workbench
