#pragma once

#include <memory>

#include "argand/analysis/pilot.hpp"
#include "argand/analysis/sample.hpp"
#include "argand/bullets/shot.hpp"
#include "argand/world/context.hpp"
#include "argand/world/counts.hpp"
#include "argand/world/setup.hpp"

namespace argand {

/// How to run a pattern for a trace. Every field is optional; give them in this order.
struct TraceSetup {
    int frames = 3600;  ///< The last frame.
    std::uint64_t seed = Setup().seed;
    Difficulty difficulty = Setup().difficulty;
    ParamValues params{};
    cmplx field = Setup().field;  ///< Its width and height.
    Place origin{};               ///< Where the emitter starts; as in a Setup, unless given.
    Place player{};               ///< Where the player starts.
    Pilot pilot{};                ///< How the player moves; by default it stands still.
    bool cull = true;
    PlayerSpec player_spec{};       ///< The player's speeds, margin and radii.
    PlayerFigures fixed_figures{};  ///< Those that hold against a stage's ship even at their default values.
};

/// A pattern with all that its run depends on.
struct Scenario {
    Pattern pattern;
    Setup setup = Setup();
    int frames = 3600;  ///< The last frame.
    /// For the solver: a route must last until the stage is cleared, which is about `frames` in. See `through_stage`.
    bool ends_with_stage = false;
};

/// The setup with which a scenario's world runs: with the player's spec that a stage's ship brings, and the player's
/// start within its bounds. It runs frame 0.
[[nodiscard]] Setup setup_in_effect(const Scenario& scenario);

/// What a whole run came to. The figures are those of `argand run`.
struct Totals : Counts {
    std::uint64_t hash = 0;
};

class Playback;
using Samples = std::shared_ptr<const std::vector<Sample>>;

/// Some bullets, actors or lasers on one frame, oldest first.
class Snapshot : public Selecting<Snapshot> {
public:
    [[nodiscard]] Snapshot where(const SampleTest& test) const;

    [[nodiscard]] int frame() const { return frame_; }
    [[nodiscard]] cmplx player() const { return player_; }
    [[nodiscard]] Threat::Kind kind() const { return kind_; }
    [[nodiscard]] const Scenario& scenario() const;

    [[nodiscard]] int size() const { return static_cast<int>(samples_->size()); }
    [[nodiscard]] bool empty() const { return samples_->empty(); }
    [[nodiscard]] auto begin() const { return samples_->begin(); }
    [[nodiscard]] auto end() const { return samples_->end(); }
    /// Throws an Error if there are too few.
    [[nodiscard]] Sample operator[](int index) const;
    /// Throws an Error unless there is exactly one.
    [[nodiscard]] Sample only() const;

private:
    friend class Trace;
    Snapshot(std::shared_ptr<Playback> playback, int frame, Threat::Kind kind, cmplx player, Samples samples);

    std::shared_ptr<Playback> playback_;
    int frame_;
    Threat::Kind kind_;
    cmplx player_;
    Samples samples_;
};

/// A run of a pattern, or some of its bullets. It stores no positions: it runs the pattern again as far as it is
/// asked, so reading frames in rising order is quickest. Copies share one world, and so belong to one thread.
class Trace : public Selecting<Trace> {
public:
    /// Runs the scenario once, and throws whatever Error that brings.
    explicit Trace(Scenario scenario, Pilot pilot = {});

    [[nodiscard]] Trace where(const SampleTest& test) const;
    /// Only the frames from `first` to `last`.
    [[nodiscard]] Trace during(int first, int last) const;
    /// The actors (emitters, targets and enemies) in place of the bullets.
    [[nodiscard]] Trace actors() const;
    /// The lasers, of every kind, in place of the bullets.
    [[nodiscard]] Trace lasers() const;

    /// Throws an Error for a frame outside the trace.
    [[nodiscard]] Snapshot at(int frame) const;
    [[nodiscard]] cmplx player(int frame) const;
    /// The shape of everything that can hit the player on a frame, lasers included, widened by the player's hit
    /// radius; nothing on frame 0.
    [[nodiscard]] std::vector<Sweep> threats(int frame) const;
    /// The whole world on a frame, for which include <argand/world/world.hpp>. The reference holds until the trace is
    /// next read.
    [[nodiscard]] const World& world(int frame) const;

    /// Visits the frames in order, while `visit` returns true.
    void each_frame(const std::function<bool(const Snapshot&)>& visit) const;
    /// Each bullet as first seen, and as last seen, oldest first.
    [[nodiscard]] std::vector<Sample> births() const;
    [[nodiscard]] std::vector<Sample> ends() const;
    /// One bullet on every frame of its life. Throws an Error if it is never seen.
    [[nodiscard]] std::vector<Sample> path(std::uint64_t id) const;

    /// Whether it holds only some of the bullets, or the actors or the lasers in their place.
    [[nodiscard]] bool is_narrowed() const { return test_ || kind_ != Threat::Kind::bullet; }
    [[nodiscard]] int first_frame() const { return first_; }
    [[nodiscard]] int last_frame() const { return last_; }
    [[nodiscard]] cmplx field_size() const { return scenario().setup.field; }
    [[nodiscard]] cmplx origin() const { return scenario().setup.origin; }
    [[nodiscard]] const Scenario& scenario() const;
    /// Of the whole run, whatever is selected.
    [[nodiscard]] const Totals& totals() const;

private:
    void require_frame(int frame) const;

    std::shared_ptr<Playback> playback_;
    SampleTest test_;
    Threat::Kind kind_ = Threat::Kind::bullet;
    int first_ = 0;
    int last_;
};

/// Runs a pattern headless. The pattern must be pure, since reading the trace runs it again.
[[nodiscard]] Trace trace(Pattern pattern, const TraceSetup& setup = {});
/// This finds an author's `wall` or `fan` beside Argand's function of that name.
[[nodiscard]] inline Trace trace(Task (&pattern)(Context), const TraceSetup& setup = {}) {
    return trace(Pattern(pattern), setup);
}
/// One ball, fired from the origin on frame 0 and never culled.
[[nodiscard]] Trace trace(const Move& move, const TraceSetup& setup = {}, Site site = {});

std::ostream& operator<<(std::ostream& out, const Snapshot& snapshot);
std::ostream& operator<<(std::ostream& out, const Trace& trace);

}  // namespace argand
