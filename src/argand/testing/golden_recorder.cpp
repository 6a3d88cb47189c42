#include "argand/testing/golden_recorder.hpp"

#include <algorithm>

namespace argand {
namespace {

// This bounds both the memory and how much an average can hide a change on one frame.
constexpr int longest_span = 30;

Golden::Outline outline_of(const Hitbox& shape, Pose pose) {
    return {pose.pos + shape.offset * pose.facing, shape.half_size.real() * pose.facing,
            shape.half_size.imag() * I * pose.facing, shape.radius, 0};
}

double arc_of(const Sweep& sweep) { return sweep.turn * (length(sweep.shape.half_size) + length(sweep.shape.offset)); }

bool reaches_into_field(const Sweep& sweep, cmplx field, double depth) {
    depth = std::min(depth, std::min(field.real(), field.imag()) / 4);
    const Sweep inside{Hitbox::box(field.real() - 2 * depth, field.imag() - 2 * depth), {field / 2}, {field / 2}};
    return within_field(field, sweep.to.pos, -depth) || gap(sweep, inside) < 0;
}

Golden::Key key_of(const Sample& sample) { return {sample.kind, sample.id}; }

Golden::Body golden_body(const Sample& sample) {
    return {key_of(sample), sample.pos, sample.type->name(), sample.harmful,
            outline_of(sample.hitbox, {0, sample.facing})};
}

Golden::Laser golden_laser(const LaserState& laser) {
    Golden::Laser kept{laser.id, laser.phase, {}};
    for (const LaserNode& node : laser.nodes) kept.nodes.push_back({node.pos, 2 * node.half_width});
    return kept;
}

}  // namespace

GoldenRecorder::GoldenRecorder(const Trace& trace, double tolerance)
    : trace_(trace), tolerance_(tolerance), world_(trace.scenario().pattern, trace.scenario().setup) {
    skip_to(trace.first_frame());
}

void GoldenRecorder::skip_to(int goal) {
    while (frame() < goal) step(nullptr);
}

void GoldenRecorder::step(std::vector<Threat>* threats) {
    world_.step(trace_.world(frame() + 1).player().input, threats);
}

Golden::Frame GoldenRecorder::snapshot(int version) const {
    Golden::Frame kept{frame()};
    const std::span<const LaserState> lasers = world_.lasers().all();
    for (const Sample& sample : trace_.at(frame()))
        if (sample.is_laser())
            kept.lasers.push_back(golden_laser(*std::ranges::lower_bound(lasers, sample.id, {}, &LaserState::id)));
        else
            kept.bodies.push_back(version == 1 ? Golden::Body{{.id = sample.id}, sample.pos} : golden_body(sample));
    if (trace_.is_narrowed()) return kept;
    for (const LaserState& laser : lasers) kept.lasers.push_back(golden_laser(laser));
    if (version == 1) return kept;
    for (const Sample& sample : trace_.actors().at(frame()))
        if (sample.harmful) kept.bodies.push_back(golden_body(sample));
    return kept;
}

// Of the bodies and lasers that take part in the next step, and are selected.
GoldenRecorder::Types GoldenRecorder::types_in_play() const {
    Types types;
    for (const Sample& sample : trace_.at(frame()))
        types.emplace_hint(types.end(), key_of(sample), sample.is_laser() ? std::string_view() : sample.type->name());
    if (trace_.is_narrowed()) return types;
    for (const Sample& sample : trace_.actors().at(frame())) types[key_of(sample)] = sample.type->name();
    return types;
}

// A body that bounces gives two threats. They count as one, so that it is no matter on which frame a tie falls.
// For the same reason, the instant in which a beam grows past a wall counts as the end of the piece before it.
void GoldenRecorder::add(HitFrame& hit, const Threat& threat) const {
    const Sweep& sweep = threat.sweep;
    const bool is_new_piece = threat.kind == Threat::Kind::laser && sweep.start < sweep.end;
    if (is_new_piece || hit.outlines.empty())
        hit.outlines.insert(hit.outlines.end(), 2, outline_of(sweep.shape, sweep.from));
    Golden::Outline &start = hit.outlines.end()[-2], &end = hit.outlines.back();
    end = outline_of(sweep.shape, sweep.to);
    end.back() = start.back() += arc_of(sweep);
    hit.on_field = hit.on_field || reaches_into_field(sweep, setup().field, tolerance_);
    hit.well_on_field = hit.well_on_field || reaches_into_field(sweep, setup().field, 3 * tolerance_);
}

void GoldenRecorder::track_step(HitTracks& tracks) {
    const Types types = types_in_play();
    std::vector<Threat> threats;
    step(&threats);
    for (const Threat& threat : threats) {
        const auto type = types.find({threat.kind, threat.id});
        if (type == types.end() && trace_.is_narrowed()) continue;
        HitTrack& track = tracks[{threat.kind, threat.id}];
        track.site = threat.site;
        if (track.frames.empty() || track.frames.back().frame != frame())
            track.frames.push_back({frame(), type == types.end() ? "" : type->second});
        add(track.frames.back(), threat);
    }
}

HitTracks GoldenRecorder::advance(int goal) {
    HitTracks tracks;
    for (int steps = 0; steps < longest_span && frame() < goal; ++steps) track_step(tracks);
    return tracks;
}

}  // namespace argand
