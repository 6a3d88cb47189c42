#include "argand/testing/golden_run.hpp"

#include <algorithm>

namespace argand {
namespace {

// This bounds both the memory and how far an average can water down a change on one frame.
constexpr int longest_span = 30;

Golden::Outline outline_of(const Hitbox& shape, Pose pose) {
    return {pose.pos + shape.offset * pose.facing, shape.half_size.real() * pose.facing,
            shape.half_size.imag() * I * pose.facing, shape.radius, 0};
}

double arc_of(const Sweep& sweep) { return sweep.turn * (length(sweep.shape.half_size) + length(sweep.shape.offset)); }

bool reaches_into_field(const Sweep& sweep, double depth) {
    depth = std::min(depth, field_width / 4);
    const Sweep field{Hitbox::box(field_width - 2 * depth, field_height - 2 * depth), {field_centre}, {field_centre}};
    return on_field(sweep.to.pos, -depth) || gap(sweep, field) < 0;
}

Golden::Body golden_body(Golden::Key key, const Sample& sample) {
    return {key, sample.pos, sample.type->name(), sample.harmful, outline_of(sample.hitbox, {0, sample.facing})};
}

Golden::Laser golden_laser(const LaserState& laser) {
    Golden::Laser kept{laser.id, laser.phase, {}};
    for (const LaserNode& node : laser.nodes) kept.nodes.push_back({node.pos, 2 * node.half_width});
    return kept;
}

}  // namespace

GoldenRun::GoldenRun(const Trace& trace, double tolerance)
    : trace_(trace), tolerance_(tolerance), world_(trace.scenario().pattern, trace.scenario().setup) {
    skip_to(trace.first_frame());
}

void GoldenRun::skip_to(int goal) {
    while (frame() < goal) step(nullptr);
}

void GoldenRun::step(std::vector<Threat>* threats) { world_.step(trace_.world(frame() + 1).player().input, threats); }

// A sample does not say which pool it is from.
Golden::Key GoldenRun::key_of(const Sample& sample) const {
    const Pool& actors = world_.pool(PoolKind::actors);
    const Record* const actor =
        trace_.is_narrowed() ? actors.find({.id = sample.id, .pool_kind = PoolKind::actors}) : nullptr;
    const bool is_actor =
        actor != nullptr && actors.pos(*actor) == sample.pos && actors.type(*actor).type == *sample.type;
    return {is_actor ? Threat::Kind::actor : Threat::Kind::bullet, sample.id};
}

Golden::Frame GoldenRun::snapshot(int version) const {
    Golden::Frame kept{frame()};
    for (const Sample& sample : trace_.at(frame()))
        kept.bodies.push_back(version == 1 ? Golden::Body{{.id = sample.id}, sample.pos}
                                           : golden_body(key_of(sample), sample));
    if (trace_.is_narrowed()) return kept;
    for (const LaserState& laser : world_.lasers().all()) kept.lasers.push_back(golden_laser(laser));
    if (version == 1) return kept;
    for (const Sample& sample : trace_.actors().at(frame()))
        if (sample.harmful) kept.bodies.push_back(golden_body({Threat::Kind::actor, sample.id}, sample));
    return kept;
}

// Of the bodies that take part in the next step, and are selected.
GoldenRun::Types GoldenRun::types_in_play() const {
    Types types;
    for (const Sample& sample : trace_.at(frame()))
        types.emplace_hint(types.end(), key_of(sample), sample.type->name());
    if (trace_.is_narrowed()) return types;
    for (const Sample& sample : trace_.actors().at(frame()))
        types[{Threat::Kind::actor, sample.id}] = sample.type->name();
    return types;
}

// A body that bounces gives two threats. They count as one, so that it is no matter on which frame a tie falls.
void GoldenRun::add(HitFrame& hit, const Threat& threat) const {
    const Sweep& sweep = threat.sweep;
    if (threat.kind == Threat::Kind::laser || hit.outlines.empty())
        hit.outlines.insert(hit.outlines.end(), 2, outline_of(sweep.shape, sweep.from));
    Golden::Outline &start = hit.outlines.end()[-2], &end = hit.outlines.back();
    end = outline_of(sweep.shape, sweep.to);
    end.back() = start.back() += arc_of(sweep);
    hit.on_field = hit.on_field || reaches_into_field(sweep, tolerance_);
    hit.well_on_field = hit.well_on_field || reaches_into_field(sweep, 3 * tolerance_);
}

void GoldenRun::track_step(HitTracks& tracks) {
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

HitTracks GoldenRun::advance(int goal) {
    HitTracks tracks;
    for (int steps = 0; steps < longest_span && frame() < goal; ++steps) track_step(tracks);
    return tracks;
}

}  // namespace argand
