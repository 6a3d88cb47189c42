#pragma once

#include <algorithm>
#include <argand/testing.hpp>
#include <cmath>
#include <sstream>

#include "app/catalogue/catalogue.hpp"
#include "argand/platform/files.hpp"
#include "argand/world/world.hpp"
#include "source_root.hpp"

namespace argand {

inline std::string read_source(const std::string& path) { return read_file(test::source_root() / path, 1 << 20); }

inline std::vector<app::Shipped> gallery() {
    std::vector<app::Shipped> patterns;
    for (const app::Shipped& pattern : app::catalogue())
        if (pattern.shelf == app::Shelf::gallery) patterns.push_back(pattern);
    return patterns;
}

inline std::string on_one_line(const std::string& text) {
    std::istringstream words(text);
    std::string line;
    for (std::string word; words >> word;) line += word + ' ';
    return line;
}

/// Traces the shipped pattern of this name.
inline Trace trace(const char* name, const TraceSetup& setup) { return trace(app::shipped(name).entry().run, setup); }

/// The unit direction at an angle in degrees. It comes from the standard library, as a second opinion.
inline cmplx heading(double angle) { return std::polar(1.0, angle * std::numbers::pi / 180); }

/// The sum of the first `n` powers of `r`: how far a unit velocity goes while it is multiplied by `r` on each frame.
inline cmplx geometric_sum(cmplx r, double n) { return (1.0 - std::pow(r, n)) / (1.0 - r); }

inline SampleTest colored(Color color) {
    return [color](const Sample& s) { return s.color == color; };
}

inline Matcher IsAtDistance(double radius, cmplx centre) {
    return Satisfies("is at that distance",
                     [=](const Sample& s) { return std::abs(std::abs(s.pos - centre) - radius) < 1e-6; });
}

/// Whether a player who stood at `point` would be hit on that frame.
inline bool is_deadly(const Trace& t, int frame, cmplx point) {
    const std::vector<Sweep> threats = t.threats(frame);
    return std::any_of(threats.begin(), threats.end(), [=](const Sweep& s) { return gap(s, point, point) < 0; });
}

}  // namespace argand
