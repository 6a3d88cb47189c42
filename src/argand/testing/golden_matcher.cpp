#include <algorithm>

#include "argand/platform/environment.hpp"
#include "argand/platform/files.hpp"
#include "argand/testing/golden_compare.hpp"

namespace argand {
namespace {

constexpr std::string_view how_to_update = "run with ARGAND_UPDATE_GOLDEN=1 to write it";
constexpr std::size_t max_golden_entries = 2'000'000;

std::vector<int> kept_frames(const Trace& trace, int every) {
    std::vector<int> frames;
    for (std::int64_t frame = trace.first_frame(); frame < trace.last_frame(); frame += every)
        frames.push_back(static_cast<int>(frame));
    frames.push_back(trace.last_frame());
    return frames;
}

Judgement compare_frame_numbers(const std::vector<int>& ours, const Golden& golden, std::size_t index) {
    const std::string now = index < ours.size() ? fmt::format("frame {}", ours[index]) : "the end";
    const std::string kept =
        index < golden.frames.size() ? fmt::format("frame {}", golden.frames[index].frame) : "the end";
    if (now == kept) return {};
    return Mismatch{kept + " next, as in the file", now + ": the frames or .every have changed"};
}

Judgement compare_setups(const Setup& setup, const Golden& golden) {
    if (setup.field != golden.field)
        return Mismatch{Golden::field_line(golden.field) + ", as when the file was written",
                        Golden::field_line(setup.field)};
    if (setup.player_spec == golden.player_spec) return {};
    return Mismatch{Golden::player_line(golden.player_spec) + ", as when the file was written",
                    Golden::player_line(setup.player_spec)};
}

// Takes the recorder to `goal`.
Judgement compare_until(GoldenRecorder& recorder, int goal, std::span<const Golden::Span> spans, double tolerance) {
    while (recorder.frame() < goal) {
        const HitTracks tracks = recorder.advance(goal);
        const auto is_later = [&](const Golden::Span& span) {
            return span.first > recorder.frame() && recorder.frame() < goal;
        };
        const auto later = std::ranges::find_if(spans, is_later);
        if (Judgement verdict = compare_spans(tracks, {spans.begin(), later}, tolerance)) return verdict;
        spans = {later, spans.end()};
    }
    return {};
}

Judgement compare(const Trace& trace, const Golden& golden, GoldenOptions options) {
    const std::vector<int> frames = kept_frames(trace, options.every);
    GoldenRecorder recorder(trace, options.tolerance);
    if (Judgement verdict = compare_setups(recorder.setup(), golden)) return verdict;
    for (std::size_t i = 0; i < std::max(frames.size(), golden.frames.size()); ++i) {
        Judgement verdict = compare_frame_numbers(frames, golden, i);
        if (!verdict && i > 0 && golden.version > 1)
            verdict = compare_until(recorder, frames[i], golden.frames[i - 1].spans, options.tolerance);
        if (verdict) return verdict;
        recorder.skip_to(frames[i]);
        verdict =
            compare_frame(recorder.snapshot(golden.version), golden.frames[i], trace.at(frames[i]), options.tolerance);
        if (verdict) return verdict;
    }
    return {};
}

Judgement compare_with_file(const Trace& trace, const std::filesystem::path& path, GoldenOptions options) try {
    if (!exists(path))
        return nothing_to_judge("a file " + path.string(), fmt::format("there is none; {}", how_to_update));
    return compare(trace, decode_golden(read_file(path, Golden::max_bytes), path.string()), options);
} catch (const Error& error) {
    return nothing_to_judge("a golden trace that can be read", error.what());
}

// Takes the recorder from the frame that it keeps to the next one.
Golden::Frame record_until(GoldenRecorder& recorder, int next, double tolerance) {
    Golden::Frame kept = recorder.snapshot(Golden::newest_version);
    while (recorder.frame() < next)
        std::ranges::move(spans_of(recorder.advance(next), tolerance), std::back_inserter(kept.spans));
    return kept;
}

std::size_t entries_in(const Golden::Frame& frame) {
    std::size_t count = frame.bodies.size() + frame.spans.size();
    for (const Golden::Laser& laser : frame.lasers) count += laser.nodes.size();
    return count;
}

Judgement update(const Trace& trace, const std::filesystem::path& path, GoldenOptions options) {
    const std::vector<int> frames = kept_frames(trace, options.every);
    GoldenRecorder recorder(trace, options.tolerance);
    Golden golden{.frames = {}, .field = recorder.setup().field, .player_spec = recorder.setup().player_spec};
    std::size_t count = 0;
    for (std::size_t i = 1; i <= frames.size(); ++i) {
        golden.frames.push_back(record_until(recorder, frames[std::min(i, frames.size() - 1)], options.tolerance));
        count += entries_in(golden.frames.back());
        if (count > max_golden_entries)
            throw Error(path.string() + " would hold over two million entries: select fewer bullets or frames");
    }
    if (count == 0) return nothing_to_judge("at least one bullet or laser");
    if (path.has_parent_path()) create_directories(path.parent_path());
    write_file(path, encode(golden, options.tolerance));
    return {};
}

}  // namespace

Matcher MatchesGolden(const std::string& path, GoldenOptions options, Site site) {
    require_argument(options.every >= 1, "a golden trace's .every must be 1 or more", options.every);
    const std::filesystem::path file = std::filesystem::path(site.file).parent_path() / path;
    return {"matches " + path + within(options.tolerance), [=](const Subject& subject) {
                const Trace& trace = subject.trace("MatchesGolden");
                Judgement verdict = compare_with_file(trace, file, options);
                return verdict && environment("ARGAND_UPDATE_GOLDEN") == "1" ? update(trace, file, options) : verdict;
            }};
}

}  // namespace argand
