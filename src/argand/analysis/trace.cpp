#include "argand/analysis/trace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/analysis/playback.hpp"
#include "argand/analysis/wording.hpp"

namespace argand {
namespace {

// Appends those of `some` that are not among `others`. Both are in the order of their ids.
template <class Some, class Others>
void append_absent(std::vector<Sample>& list, const Some& some, const Others& others) {
    std::ranges::set_difference(some, others, std::back_inserter(list), {}, &Sample::id, &Sample::id);
}

// A bullet can leave a selection and come back, so it may be listed more than once. This keeps its first entry.
std::vector<Sample> once_each(std::vector<Sample> samples) {
    std::ranges::stable_sort(samples, {}, &Sample::id);
    samples.erase(std::ranges::unique(samples, {}, &Sample::id).begin(), samples.end());
    return samples;
}

}  // namespace

Setup setup_in_effect(const Scenario& scenario) { return World(scenario.pattern, scenario.setup).setup(); }

Snapshot::Snapshot(std::shared_ptr<Playback> playback, int frame, Threat::Kind kind, cmplx player, Samples samples)
    : playback_(std::move(playback)), frame_(frame), kind_(kind), player_(player), samples_(std::move(samples)) {}

Snapshot Snapshot::where(const SampleTest& test) const {
    auto kept = std::make_shared<std::vector<Sample>>();
    std::ranges::copy_if(*samples_, std::back_inserter(*kept), std::cref(test));
    return {playback_, frame_, kind_, player_, std::move(kept)};
}

const Scenario& Snapshot::scenario() const { return playback_->scenario(); }

Sample Snapshot::operator[](int index) const {
    if (index < 0 || index >= size())
        throw Error(fmt::format("frame {} has {} selected, so there is none at index {}", frame_,
                                count_of(samples_->size(), noun_of(kind_)), index));
    return begin()[index];
}

Sample Snapshot::only() const {
    if (size() != 1)
        throw Error(
            fmt::format("frame {} has {} selected, not one", frame_, count_of(samples_->size(), noun_of(kind_))));
    return *begin();
}

Trace::Trace(Scenario scenario, Pilot pilot)
    : playback_(std::make_shared<Playback>(std::move(scenario), std::move(pilot))),
      last_(playback_->scenario().frames) {}

const Scenario& Trace::scenario() const { return playback_->scenario(); }
const Totals& Trace::totals() const { return playback_->totals(); }

Trace Trace::where(const SampleTest& test) const {
    Trace narrowed = *this;
    narrowed.test_ = test_ ? [first = test_, test](const Sample& s) { return first(s) && test(s); } : test;
    return narrowed;
}

Trace Trace::during(int first, int last) const {
    require_frame(first);
    require_frame(last);
    if (first > last) throw Error(fmt::format("during({}, {}): the first frame is after the last", first, last));
    Trace narrowed = *this;
    narrowed.first_ = first, narrowed.last_ = last;
    return narrowed;
}

Trace Trace::actors() const {
    Trace other = *this;
    other.kind_ = Threat::Kind::actor;
    return other;
}

Trace Trace::lasers() const {
    Trace other = *this;
    other.kind_ = Threat::Kind::laser;
    return other;
}

void Trace::require_frame(int frame) const {
    if (frame < first_ || frame > last_)
        throw Error(fmt::format("there is no frame {} in a trace of frames {} to {}", frame, first_, last_));
}

Snapshot Trace::at(int frame) const {
    require_frame(frame);
    const Playback::FrameSamples found = playback_->read_cached(frame, kind_);
    const Snapshot all(playback_, frame, kind_, found.player, found.samples);
    return test_ ? all.where(test_) : all;
}

const World& Trace::world(int frame) const {
    require_frame(frame);
    return playback_->seek(frame);
}

cmplx Trace::player(int frame) const { return world(frame).player().pos; }

std::vector<Sweep> Trace::threats(int frame) const {
    require_frame(frame);
    std::vector<Threat> threats = playback_->threats(frame);
    std::ranges::stable_sort(threats, {}, [](const Threat& threat) { return std::pair(threat.kind, threat.id); });
    std::vector<Sweep> sweeps(threats.size());
    std::ranges::transform(threats, sweeps.begin(), &Threat::sweep);
    return sweeps;
}

void Trace::each_frame(const std::function<bool(const Snapshot&)>& visit) const {
    for (int frame = first_; frame <= last_; ++frame) {
        const Playback::FrameSamples found = playback_->read(frame, kind_, test_);
        if (!visit({playback_, frame, kind_, found.player, found.samples})) return;
    }
}

std::vector<Sample> Trace::births() const {
    std::vector<Sample> births;
    Samples before = std::make_shared<std::vector<Sample>>();
    each_frame([&](const Snapshot& now) {
        append_absent(births, now, *std::exchange(before, now.samples_));
        return true;
    });
    return once_each(std::move(births));
}

std::vector<Sample> Trace::ends() const {
    std::vector<Sample> ends;
    Samples before = std::make_shared<std::vector<Sample>>();
    each_frame([&](const Snapshot& now) {
        append_absent(ends, *std::exchange(before, now.samples_), now);
        return true;
    });
    ends.insert(ends.end(), before->begin(), before->end());
    std::ranges::reverse(ends);
    return once_each(std::move(ends));
}

std::vector<Sample> Trace::path(std::uint64_t id) const {
    std::vector<Sample> path;
    bullet(id).each_frame([&](const Snapshot& now) {
        path.insert(path.end(), now.begin(), now.end());
        return path.empty() || playback_->has(now.frame(), kind_, id);
    });
    if (path.empty())
        throw Error(
            fmt::format("{} {} is not among those selected in frames {} to {}", noun_of(kind_), id, first_, last_));
    return path;
}

Trace trace(Pattern pattern, const TraceSetup& setup) {
    const Setup start{.seed = setup.seed,
                      .difficulty = setup.difficulty,
                      .params = setup.params,
                      .field = setup.field,
                      .origin = setup.origin.value_or(default_origin(setup.field)),
                      .player = setup.player.value_or(default_player(setup.field)),
                      .cull = setup.cull,
                      .player_spec = setup.player_spec,
                      .fixed_figures = setup.fixed_figures};
    return Trace({std::move(pattern), start, setup.frames}, setup.pilot);
}

Trace trace(const Move& move, const TraceSetup& setup, Site site) {
    const auto one_ball = [move, site](Context ctx) -> Task {
        ctx.fire({.move = move, .keep = true}, site);
        co_return;
    };
    return trace(one_ball, setup);
}

}  // namespace argand
