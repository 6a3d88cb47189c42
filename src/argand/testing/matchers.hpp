#pragma once

#include "argand/analysis/dodge.hpp"
#include "argand/testing/matcher.hpp"

// Matchers for CHECK_THAT. Each takes a Trace (every selected bullet on every frame), a Snapshot (one frame) or one
// Sample, unless it says otherwise. A selection with no bullets fails all but the counts. The lasers of
// `Trace::lasers` serve as bullets do.
namespace argand {

/// In units, units a frame or radians, as the case may be.
inline constexpr double default_tolerance = 1e-6;

/// A part of the plane, edge included.
struct Region {
    std::string name;
    std::function<Hitbox(cmplx field)> shape_on;  ///< Its shape on a field of that size.

    [[nodiscard]] static Region circle(cmplx centre, double radius);
    [[nodiscard]] static Region box(cmplx corner, cmplx opposite);
    /// The field that the bullets are on, grown by `margin` on each side.
    [[nodiscard]] static Region field(double margin = 0);
};

// Places. These go by the bullets' centres. The regions and PassesThrough go by a laser's centre line on each frame,
// and the others by its head.

/// It also takes a plain `cmplx`.
[[nodiscard]] Matcher IsNear(cmplx point, double tolerance = default_tolerance);
/// Each bullet is at `path(age)`, where its age counts frames from its birth.
[[nodiscard]] Matcher Follows(std::function<cmplx(double age)> path, double tolerance = default_tolerance);
/// The same with a path for each bullet, which may use its id, its birth, the frame and so on.
[[nodiscard]] Matcher Follows(std::function<cmplx(const Sample&)> place, double tolerance = default_tolerance);
/// Each bullet's path comes this near to the point, on a frame or between two.
[[nodiscard]] Matcher PassesThrough(cmplx point, double tolerance = default_tolerance);
/// When last seen, each bullet is this near to the point, and its next step leaves it so.
[[nodiscard]] Matcher ConvergesTo(cmplx point, double tolerance = 1e-3);
[[nodiscard]] Matcher StaysWithin(const Region& region);
/// No bullet enters the region, on a frame or between two.
[[nodiscard]] Matcher KeepsOutOf(const Region& region);

// Velocities.

[[nodiscard]] Matcher HasSpeed(double speed, double tolerance = default_tolerance);
[[nodiscard]] Matcher HasSpeedBetween(double slowest, double fastest);
/// `dir` is a direction of any length, such as `I` or `cdir(30_deg)`.
[[nodiscard]] Matcher HasHeading(cmplx dir, double tolerance = default_tolerance);
/// A plain number could be an angle or a direction: write `cdir(angle)` or `cmplx(1)`.
Matcher HasHeading(double angle, double tolerance = default_tolerance) = delete;
/// When first seen, each bullet heads for the point, or for where the player then is.
[[nodiscard]] Matcher IsAimedAt(cmplx point, double tolerance = default_tolerance);
[[nodiscard]] Matcher IsAimedAtPlayer(double tolerance = default_tolerance);

// Figures, frame by frame. The symmetries excuse a partner whose place is off the field, unless culling is off. They
// go by all of a laser's nodes, and the spacings by its tip.

/// A turn by 1/`order` of a circle about `centre` puts each bullet on another.
[[nodiscard]] Matcher HasSymmetry(int order, cmplx centre, double tolerance = default_tolerance);
/// So does a reflection in the line through `point` along `axis`.
[[nodiscard]] Matcher HasMirrorSymmetry(cmplx point, cmplx axis = I, double tolerance = default_tolerance);
/// In firing order, each bullet is equally far from the next: a line or a wall.
[[nodiscard]] Matcher IsEvenlySpaced(double tolerance = default_tolerance);
/// Seen from `centre`, the angles between neighbours are equal, but for the one opening of a fan.
[[nodiscard]] Matcher IsEvenlySpacedAround(cmplx centre, double tolerance = default_tolerance);

// Lasers.

/// Each laser's nodes lie at `shape(s, age)` on the field, for even steps of `s` from 0 to 1.
[[nodiscard]] Matcher HasShape(std::function<cmplx(double s, double age)> shape, double tolerance = default_tolerance);
/// The length of its centre line.
[[nodiscard]] Matcher HasLength(double length, double tolerance = default_tolerance);
/// Its full width, even while it warns or fades.
[[nodiscard]] Matcher HasWidth(double width, double tolerance = default_tolerance);

// Harm, of bodies and lasers alike.

[[nodiscard]] Matcher IsHarmful();
[[nodiscard]] Matcher IsHarmless();

// Counts. Over a Trace, each bullet counts once.

[[nodiscard]] Matcher HasCount(int count);
[[nodiscard]] Matcher HasCountBetween(int min_count, int max_count);
/// No selected bullet is left on this frame, or on any later one of the Trace.
[[nodiscard]] Matcher IsGoneBy(int frame);

/// Any rule of your own, with the same report: `Satisfies("is red", [](const Sample& s) { return s.color == red; })`.
[[nodiscard]] Matcher Satisfies(std::string description, SampleTest test);

// Whole runs. These take a Trace.

struct GoldenOptions {
    int every = 30;           ///< Frames between those that are kept. The last frame is kept too.
    double tolerance = 0.01;  ///< How far a bullet or a node may be from its kept place.
};

/// All that can hit, or the selected bullets of a narrowed trace, is as a file has it, on the same field and
/// for the same player. Its path is relative to the
/// test's source. With the environment variable ARGAND_UPDATE_GOLDEN set to 1, a file that is missing or differs is
/// written instead.
[[nodiscard]] Matcher MatchesGolden(const std::string& path, GoldenOptions options = {}, Site site = {});

/// The solver finds a route from the player's start through all the frames. The trace's pilot plays no part.
[[nodiscard]] Matcher IsDodgeable(const DodgeOptions& options = {});
/// The solver proves that there is none. This is more than `!IsDodgeable()`, which `unknown` also meets.
[[nodiscard]] Matcher IsImpossible(const DodgeOptions& options = {});

}  // namespace argand
