#include "argand/analysis/wording.hpp"

#include <fmt/format.h>

#include <ostream>

#include "argand/analysis/trace.hpp"

namespace argand {

std::string show(double number) { return fmt::format("{:.9g}", number + 0.0); }

std::string show(cmplx point) {
    const auto part = [&](double x) { return show(std::abs(x) < 1e-12 * length(point) ? 0 : x); };
    return fmt::format("({}, {})", part(point.real()), part(point.imag()));
}

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view noun_of(Threat::Kind kind) { return kind == Threat::Kind::laser ? "laser" : "bullet"; }

std::string name_of(const Sample& sample) {
    if (sample.is_laser())
        return fmt::format("laser {} (fired by {} on frame {})", sample.id, to_string(sample.site), sample.born);
    return fmt::format("bullet {} ({}, fired by {} on frame {})", sample.id, sample.type->name(),
                       to_string(sample.site), sample.born);
}

std::ostream& operator<<(std::ostream& out, const Sample& sample) {
    return out << fmt::format("{} {} on frame {}", noun_of(sample.kind), sample.id, sample.frame);
}

std::ostream& operator<<(std::ostream& out, const Snapshot& snapshot) {
    return out << fmt::format("frame {} ({})", snapshot.frame(),
                              count_of(static_cast<std::size_t>(snapshot.size()), noun_of(snapshot.kind())));
}

std::ostream& operator<<(std::ostream& out, const Trace& trace) {
    return out << fmt::format("frames {} to {} (seed {}, {})", trace.first_frame(), trace.last_frame(),
                              trace.scenario().setup.seed, name_of(trace.scenario().setup.difficulty));
}

}  // namespace argand
