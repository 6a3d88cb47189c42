// What can hit between two kept frames: how it is summed up, and how a run is compared with that.

#include <algorithm>

#include "argand/testing/golden_compare.hpp"

namespace argand {
namespace {

using HitFrames = std::span<const HitFrame>;

struct PartValue {
    int frame;
    cmplx value;
};
// Values come in pairs, a start and an end. For a body, each end is the next start unless it has jumped.
using PartValues = std::vector<PartValue>;

PartValues values_of(HitFrames frames, std::size_t part) {
    PartValues values;
    for (const HitFrame& hit : frames)
        for (const Golden::Outline& outline : hit.outlines) values.push_back({hit.frame, outline[part]});
    return values;
}

// Where value `index` of `count` lies if the course is even.
cmplx on_even_course(const Golden::Course& course, std::size_t index, std::size_t count) {
    const std::size_t steps = (index + 1) / 2;
    return course.first + (course.last - course.first) * (2 * static_cast<double>(steps) / static_cast<double>(count));
}

// The weights turn ever faster, so that no steady spin or wave keeps time with them. They are part of the format.
Golden::Averages averages_of(const PartValues& values) {
    constexpr cmplx gain{-20.0 / 29, 21.0 / 29};
    cmplx sum = 0, twisted = 0, weight = 1, turn = 1;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i % 2 == 1) turn = turn * gain, weight = weight * turn;
        sum += values[i].value, twisted += values[i].value * weight;
    }
    return {sum / static_cast<double>(values.size()), twisted / static_cast<double>(values.size())};
}

Golden::Course course_of(const PartValues& values, double tolerance) {
    Golden::Course course{values.front().value, values.back().value};
    for (std::size_t i = 0; i < values.size() && !course.averages; ++i)
        if (distance(values[i].value, on_even_course(course, i, values.size())) > tolerance / 10)
            course.averages = averages_of(values);
    return course;
}

Golden::Span span_of(Golden::Key key, HitFrames frames, double tolerance) {
    Golden::Span span{key, std::string(frames.front().type), frames.front().frame, frames.back().frame};
    for (std::size_t part = 0; part < span.parts.size(); ++part)
        span.parts[part] = course_of(values_of(frames, part), tolerance);
    return span;
}

bool ends_span(const HitFrame& hit, const HitFrame& next) {
    return !hit.on_field || !next.on_field || next.frame != hit.frame + 1 || next.type != hit.type;
}

Judgement on_frame(int frame, Judgement verdict) {
    if (verdict) verdict->frame = frame;
    return verdict;
}

bool is_earlier(const Judgement& verdict, const Judgement& other) {
    return verdict && (!other || verdict->frame < other->frame);
}

// A difference that is only known to lie within a span counts as lying on its last frame.
Judgement compare_averages(const PartValues& values, Golden::Averages kept, std::size_t part, double tolerance) {
    const Golden::Averages now = averages_of(values);
    const double error = std::max(distance(now.mean, kept.mean), distance(now.twist, kept.twist));
    if (error <= tolerance) return {};
    return Mismatch{.expected = fmt::format("the kept course of \"{}\"", Golden::part_names[part]),
                    .actual = fmt::format("it strays by {:.3g} or more in frames {} to {}", error, values.front().frame,
                                          values.back().frame),
                    .frame = values.back().frame};
}

Judgement compare_course(const PartValues& values, const Golden::Course& kept, std::size_t part, double tolerance) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (kept.averages && i > 0 && i + 1 < values.size()) continue;
        const cmplx expected =
            i + 1 == values.size() && kept.averages ? kept.last : on_even_course(kept, i, values.size());
        if (Judgement verdict = compare_part(part, values[i].value, expected, tolerance))
            return on_frame(values[i].frame, verdict);
    }
    return kept.averages ? compare_averages(values, *kept.averages, part, tolerance) : std::nullopt;
}

Judgement compare_span(HitFrames frames, const Golden::Span& kept, double tolerance) {
    const auto first = std::ranges::lower_bound(frames, kept.first, {}, &HitFrame::frame);
    auto end = first;
    for (int done = 0; done <= kept.last - kept.first; ++done, ++end) {
        const int frame = kept.first + done;
        if (end == frames.end() || end->frame != frame)
            return on_frame(frame, Mismatch{"a hitbox that can hit", "it is harmless, or is not there"});
        if (end->type != kept.type)
            return on_frame(frame, Mismatch{"the type " + kept.type, fmt::format("the type {}", end->type)});
    }
    Judgement earliest;
    for (std::size_t part = 0; part < kept.parts.size(); ++part) {
        Judgement verdict = compare_course(values_of({first, end}, part), kept.parts[part], part, tolerance);
        if (is_earlier(verdict, earliest)) earliest = std::move(verdict);
    }
    return earliest;
}

Judgement find_unkept(HitFrames frames, const std::vector<const Golden::Span*>& kept) {
    for (const HitFrame& hit : frames) {
        const auto covers = [&](const Golden::Span* span) {
            return span->first <= hit.frame && hit.frame <= span->last;
        };
        if (!hit.well_on_field || std::ranges::any_of(kept, covers)) continue;
        const cmplx place = hit.outlines.back()[0];
        return Mismatch{
            .expected = "no hitbox", .actual = "it can hit at " + show(place), .place = place, .frame = hit.frame};
    }
    return {};
}

// Keeps the earlier of two differences, and says whose it is.
void note_difference(Judgement& earliest, Judgement verdict, Golden::Key key, const HitTrack& track) {
    if (!is_earlier(verdict, earliest)) return;
    verdict->expected += " for " + Golden::name_of(key);
    if (!track.frames.empty()) verdict->expected += fmt::format(" ({})", to_string(track.site));
    earliest = std::move(verdict);
}

}  // namespace

std::vector<Golden::Span> spans_of(const HitTracks& tracks, double tolerance) {
    std::vector<Golden::Span> spans;
    for (const auto& [key, track] : tracks)
        for (auto first = track.frames.begin(); first != track.frames.end();) {
            const auto last = std::adjacent_find(first, track.frames.end(), ends_span);
            const auto end = last == track.frames.end() ? last : last + 1;
            if (first->on_field) spans.push_back(span_of(key, {first, end}, tolerance));
            first = end;
        }
    return spans;
}

Judgement compare_spans(const HitTracks& now, std::span<const Golden::Span> kept, double tolerance) {
    const HitTrack absent;
    Judgement earliest;
    std::map<Golden::Key, std::vector<const Golden::Span*>> by_key;
    for (const Golden::Span& span : kept) {
        const HitTrack& track = now.contains(span.key) ? now.at(span.key) : absent;
        note_difference(earliest, compare_span(track.frames, span, tolerance), span.key, track);
        by_key[span.key].push_back(&span);
    }
    for (const auto& [key, track] : now) note_difference(earliest, find_unkept(track.frames, by_key[key]), key, track);
    return earliest;
}

}  // namespace argand
