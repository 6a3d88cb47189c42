#pragma once

#include <span>
#include <string>
#include <vector>

#include "argand/testing/golden_recorder.hpp"
#include "argand/testing/rules.hpp"

namespace argand {

/// The first difference in the bodies or lasers of one frame. `samples` are the trace's own on that frame.
[[nodiscard]] Judgement compare_frame(const Golden::Frame& now, const Golden::Frame& kept, const Snapshot& samples,
                                      double tolerance);

/// What a golden trace keeps of the tracks.
[[nodiscard]] std::vector<Golden::Span> spans_of(const HitTracks& tracks, double tolerance);
/// The earliest difference between the tracks and what was kept of the same frames.
[[nodiscard]] Judgement compare_spans(const HitTracks& now, std::span<const Golden::Span> kept, double tolerance);

/// Nothing if a part of an outline is near enough to what was kept. The caller says whose it is.
[[nodiscard]] Judgement compare_part(std::size_t part, cmplx now, cmplx kept, double tolerance);

}  // namespace argand
