// Compares one frame of a run with the same frame of a golden trace.

#include <algorithm>

#include "argand/testing/golden_compare.hpp"

namespace argand {
namespace {

using Bodies = std::vector<Golden::Body>;

std::string summary_of(const std::vector<Golden::Laser>& lasers, std::size_t index) {
    if (index >= lasers.size()) return "no more lasers";
    const auto& [id, phase, nodes] = lasers[index];
    return fmt::format("laser {}, {}, with {}", id, Golden::name_of(phase), count_of(nodes.size(), "node"));
}

Judgement compare(Golden::Node node, Golden::Node kept, double tolerance) {
    if (Judgement verdict = judge_place(node.pos, kept.pos, tolerance)) return verdict;
    if (std::abs(node.width - kept.width) <= tolerance) return {};
    return Mismatch{
        .expected = "a width of " + show(kept.width), .actual = "a width of " + show(node.width), .place = kept.pos};
}

Judgement compare(const std::vector<Golden::Laser>& now, const std::vector<Golden::Laser>& kept, double tolerance) {
    for (std::size_t i = 0; i < std::max(now.size(), kept.size()); ++i) {
        if (summary_of(now, i) != summary_of(kept, i)) return Mismatch{summary_of(kept, i), summary_of(now, i)};
        for (std::size_t node = 0; node < now[i].nodes.size(); ++node) {
            Judgement verdict = compare(now[i].nodes[node], kept[i].nodes[node], tolerance);
            if (!verdict) continue;
            verdict->expected += fmt::format(" for node {} of laser {}", node, now[i].id);
            return verdict;
        }
    }
    return {};
}

Judgement compare(const Golden::Body& now, const Golden::Body& kept, double tolerance) {
    const auto harm = [](bool harmful) { return harmful ? "harmful" : "harmless or delayed"; };
    if (Judgement verdict = judge_place(now.pos, kept.pos, tolerance)) return verdict;
    if (now.type != kept.type) return Mismatch{"the type " + kept.type, "the type " + now.type};
    if (now.harmful != kept.harmful) return Mismatch{harm(kept.harmful), harm(now.harmful)};
    for (std::size_t part = 0; part < now.outline.size(); ++part)
        if (Judgement verdict = compare_part(part, now.outline[part], kept.outline[part], tolerance))
            return verdict->place = kept.pos, verdict;
    return {};
}

// A bullet's sample gives the report its name and line. An actor is named in words.
Mismatch blame(const Golden::Body& body, Mismatch mismatch, const Snapshot& samples) {
    if (body.key.kind == Threat::Kind::bullet)
        mismatch.sample = samples.bullet(body.key.id).only();
    else
        mismatch.actual += fmt::format(" ({})", Golden::name_of(body.key));
    return mismatch;
}

Judgement compare(const Bodies& now, const Bodies& kept, const Snapshot& samples, double tolerance) {
    const auto [ours, theirs] = std::ranges::mismatch(now, kept, [&](const Golden::Body& a, const Golden::Body& b) {
        return a.key == b.key && !compare(a, b, tolerance);
    });
    if (ours == now.end() && theirs == kept.end()) return {};
    const auto no_such = [](const Golden::Body& body) {
        return fmt::format("no such {}", Golden::name_of(body.key.kind));
    };
    if (ours == now.end() || (theirs != kept.end() && theirs->key < ours->key))
        return Mismatch{.expected = fmt::format("{} at {}", Golden::name_of(theirs->key), show(theirs->pos)),
                        .actual = "there is " + no_such(*theirs),
                        .place = theirs->pos};
    if (theirs == kept.end() || ours->key < theirs->key)
        return blame(*ours, {no_such(*ours), "it is at " + show(ours->pos)}, samples);
    return blame(*ours, *compare(*ours, *theirs, tolerance), samples);
}

void mark_kept_bodies(Svg& svg, const Bodies& bodies) {
    for (const Golden::Body& body : bodies)
        svg.marker(body.pos, 4, {expected_pen.color, 0.5}, Golden::name_of(body.key) + " was here");
}

}  // namespace

Judgement compare_part(std::size_t part, cmplx now, cmplx kept, double tolerance) {
    if (distance(now, kept) <= tolerance) return {};
    constexpr std::array<std::string_view, 5> words{"a hitbox centred at", "a hitbox whose half length points",
                                                    "a hitbox whose half width points", "a hitbox of radius",
                                                    "a hitbox that turns through an arc of"};
    const auto phrase = [&](cmplx value) {
        return fmt::format("{} {}", words[part], Golden::is_number(part) ? show(value.real()) : show(value));
    };
    return Mismatch{
        .expected = phrase(kept), .actual = phrase(now), .place = part == 0 ? std::optional(kept) : std::nullopt};
}

Judgement compare_frame(const Golden::Frame& now, const Golden::Frame& kept, const Snapshot& samples,
                        double tolerance) {
    Judgement verdict = compare(now.bodies, kept.bodies, samples, tolerance);
    if (verdict) verdict->annotate = [bodies = kept.bodies](Svg& svg) { mark_kept_bodies(svg, bodies); };
    if (!verdict) verdict = compare(now.lasers, kept.lasers, tolerance);
    if (verdict) verdict->frame = now.frame;
    return verdict;
}

}  // namespace argand
