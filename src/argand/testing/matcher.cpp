#include "argand/testing/matcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "argand/base/digest.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/files.hpp"
#include "argand/testing/rules.hpp"

namespace argand {
namespace {

std::optional<int> frame_of(const Subject& subject, const Mismatch& mismatch) {
    if (mismatch.sample) return mismatch.sample->frame;
    if (const auto* snapshot = subject.as<Snapshot>()) return snapshot->frame();
    return mismatch.frame;
}

// Lines are short, since Catch2 wraps them at 80 columns.
std::string explain(const Subject& subject, const Mismatch& mismatch) {
    std::string text;
    if (const std::optional<int> frame = frame_of(subject, mismatch))
        text = fmt::format("frame {}: {}\n", *frame, mismatch.sample ? name_of(*mismatch.sample) : "");
    return text + fmt::format("expected: {}\nactual:   {}", mismatch.expected, mismatch.actual);
}

void draw_subject(Svg& svg, const Subject& subject, const Mismatch& mismatch) {
    constexpr double faint = 0.55;
    if (mismatch.picture) {
        mismatch.picture(svg);
    } else if (const auto* trace = subject.as<Trace>()) {
        const int frame =
            std::clamp(frame_of(subject, mismatch).value_or(forever), trace->first_frame(), trace->last_frame());
        if (mismatch.sample) draw_paths(svg, trace->bullet(mismatch.sample->id), 1);
        draw_scene(svg, *trace, frame);
        draw_bullets(svg, trace->at(frame), faint);
    } else if (const auto* point = subject.as<cmplx>()) {
        svg.marker(*point, 2, {colors::red, 0});
    } else {
        subject.each_frame([&](std::span<const Sample> samples) { return draw_bullets(svg, samples, faint), true; });
    }
}

void draw_difference(Svg& svg, const Mismatch& mismatch) {
    if (mismatch.annotate) mismatch.annotate(svg);
    if (mismatch.sample) {
        const Sample& sample = *mismatch.sample;
        svg.show(sample.pos);
        svg.marker(sample.pos, 10, {colors::red, 1.5}, name_of(sample));
        svg.line(std::array{sample.pos, sample.pos + 30 * cnormalize(sample.vel)}, {colors::red});
    }
    if (mismatch.place) {
        svg.show(*mismatch.place);
        svg.marker(*mismatch.place, 7, expected_pen, "expected");
        if (mismatch.sample) svg.line(std::array{mismatch.sample->pos, *mismatch.place}, {colors::white, 0.5, 0.6});
    }
}

// The name comes from the content, so tests that run side by side never overwrite each other's pictures.
std::string save_picture(const std::string& rule, const Subject& subject, const Mismatch& mismatch) try {
    Svg svg(subject.field());
    draw_subject(svg, subject, mismatch);
    draw_difference(svg, mismatch);
    svg.caption(rule);
    svg.caption(explain(subject, mismatch), colors::grey);
    const std::string text = svg.text();
    const std::string named = environment("ARGAND_FAILURES");
    const std::filesystem::path folder = named.empty() ? "argand-failures" : named;
    const std::filesystem::path path =
        folder / fmt::format("{:08x}.svg", Digest().add(std::string_view(text)).value() >> 32);
    std::filesystem::create_directories(folder);
    write_file(path, text);
    return path.string();
} catch (const std::exception& error) {
    return fmt::format("none ({})", error.what());
}

}  // namespace

bool Matcher::match(const Subject& subject) const {
    failure_.reset();
    if (std::optional<Mismatch> mismatch = rule_(subject)) failure_.emplace(subject, std::move(*mismatch));
    return !failure_;
}

std::string Matcher::toString() const {
    if (!failure_) return description_;
    const auto& [subject, mismatch] = *failure_;
    const std::string text = fmt::format("{}\n{}", description_, explain(subject, mismatch));
    return mismatch.vacuous ? text
                            : fmt::format("{}\npicture:  {}", text, save_picture(description_, subject, mismatch));
}

Matcher operator!(const Matcher& matcher) {
    return {fmt::format("not ({})", matcher.description_),
            [matcher](const Subject& subject) -> std::optional<Mismatch> {
                std::optional<Mismatch> mismatch = matcher.rule_(subject);
                if (!mismatch) return Mismatch{"that the rule does not hold", "it holds"};
                return mismatch->vacuous ? mismatch : std::nullopt;
            }};
}

Matcher operator&&(const Matcher& a, const Matcher& b) {
    return {fmt::format("({}) and ({})", a.description_, b.description_), [a, b](const Subject& subject) {
                std::optional<Mismatch> first = a.rule_(subject);
                return first ? first : b.rule_(subject);
            }};
}

Matcher operator||(const Matcher& a, const Matcher& b) {
    return {fmt::format("({}) or ({})", a.description_, b.description_), [a, b](const Subject& subject) {
                std::optional<Mismatch> first = a.rule_(subject);
                return first && b.rule_(subject) ? first : std::nullopt;
            }};
}

}  // namespace argand
