#pragma once

#include <deque>
#include <optional>
#include <set>

#include "argand/analysis/trace.hpp"
#include "argand/world/world.hpp"

namespace argand {

/// The world behind a Trace. It goes forward by stepping, and back by starting again.
class Playback {
public:
    /// The bullets, the actors or the lasers on one frame.
    struct FrameSamples {
        int frame;
        Threat::Kind kind;
        cmplx player;
        Samples samples;
    };

    /// Runs the whole scenario once.
    Playback(Scenario scenario, Pilot pilot);

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }

    const World& seek(int frame);
    [[nodiscard]] std::vector<Threat> threats(int frame);
    [[nodiscard]] bool has(int frame, Threat::Kind kind, std::uint64_t id);
    /// Those that pass `test`, or all if it is empty.
    [[nodiscard]] FrameSamples read(int frame, Threat::Kind kind, const SampleTest& test);
    /// All of them. The latest few megabytes are kept, so that a test can look back and forth at no cost.
    [[nodiscard]] FrameSamples read_cached(int frame, Threat::Kind kind);

private:
    /// What samples refer to. It outlives each world, and every sample has a share in it.
    struct Tables {
        std::deque<BulletType> types;
        std::deque<std::string> files;  ///< Of each site, by its number.
        std::set<std::string, std::less<>> laser_files;
    };

    void step(std::vector<Threat>* threats = nullptr);
    [[nodiscard]] Site kept_site(const Pool& pool, const Record& record);
    [[nodiscard]] std::vector<Sample> read_bodies(Sample sample, const SampleTest& test);
    [[nodiscard]] std::vector<Sample> read_lasers(Sample sample, const SampleTest& test);

    Scenario scenario_;
    Pilot pilot_;
    std::optional<World> world_;
    Totals totals_;
    std::shared_ptr<Tables> tables_ = std::make_shared<Tables>();
    std::deque<FrameSamples> recent_;
    std::size_t recent_samples_ = 0;
};

}  // namespace argand
