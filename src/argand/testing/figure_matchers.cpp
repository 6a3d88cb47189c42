#include <algorithm>

#include "argand/math/formation.hpp"
#include "argand/testing/rules.hpp"

namespace argand {
namespace {

using Figure = std::span<const Sample>;

// Judges each frame. Frames with nothing to judge are passed over, but one at least must have something.
Matcher every_figure(std::string description, std::function<Judgement(Figure, bool culls)> rule) {
    return {std::move(description), [rule = std::move(rule)](const Subject& subject) {
                Judgement verdict = nothing_to_judge();
                subject.each_frame([&](Figure figure) {
                    if (figure.empty()) return true;
                    Judgement now = rule(figure, subject.culls());
                    if (verdict || (now && !now->vacuous)) verdict = std::move(now);
                    return !verdict || verdict->vacuous;
                });
                return verdict;
            }};
}

// A bullet's centre, or each node of a laser.
std::vector<cmplx> points_of(const Sample& sample) {
    std::vector<cmplx> points(std::max<std::size_t>(sample.nodes.size(), 1), sample.pos);
    std::ranges::transform(sample.nodes, points.begin(), &LaserNode::pos);
    return points;
}

// Places sorted along a slanted axis, for quick look-up. Few figures have many points level on that axis.
class Places {
public:
    explicit Places(Figure figure) {
        for (const Sample& sample : figure) std::ranges::copy(points_of(sample), std::back_inserter(places_));
        std::ranges::sort(places_, {}, along);
    }

    [[nodiscard]] bool has(cmplx place, double tolerance) const {
        const auto first = std::ranges::lower_bound(places_, along(place) - tolerance, {}, along);
        for (auto at = first; at != places_.end() && along(*at) <= along(place) + tolerance; ++at)
            if (distance(*at, place) <= tolerance) return true;
        return false;
    }

    [[nodiscard]] cmplx nearest(cmplx place) const {
        return std::ranges::min(places_, {}, [place](cmplx other) { return length_squared(other - place); });
    }

private:
    static double along(cmplx place) { return dot(place, {0.8372, 0.5469}); }

    std::vector<cmplx> places_;
};

Mismatch missing_partner(const Sample& sample, cmplx place, const Places& places) {
    return {"a partner at " + show(place),
            fmt::format("the nearest {} is {:.6g} away", sample.is_laser() ? "node" : "bullet",
                        distance(places.nearest(place), place)),
            sample, place};
}

// `image(pos, k)` is the k-th of the places that a bullet's partners must have.
Matcher symmetry(std::string description, int partners, const std::function<cmplx(cmplx, int)>& image,
                 double tolerance) {
    return every_figure(std::move(description), [=](Figure figure, bool culls) -> Judgement {
        const Places places(figure);
        bool any = false;
        for (const Sample& sample : figure) {
            const std::vector<cmplx> points = points_of(sample);
            std::vector<cmplx> partner = points;
            for (int k = 1; k <= partners; ++k) {
                std::ranges::transform(points, partner.begin(), [&](cmplx point) { return image(point, k); });
                const auto missing =
                    std::ranges::find_if(partner, [&](cmplx at) { return !places.has(at, tolerance); });
                any = any || missing == partner.end();
                const auto is_on_field = [&](cmplx place) { return within_field(sample.field, place); };
                if (missing != partner.end() && (!culls || std::ranges::any_of(partner, is_on_field)))
                    return missing_partner(sample, *missing, places);
            }
        }
        if (any) return {};
        return nothing_to_judge("a bullet with a partner",
                                "every partner would be off the field; trace with .cull = false");
    });
}

// The room between a bullet and the one before it.
struct Spacing {
    double size;
    const Sample* sample;
};

Judgement judge_spacings(std::vector<Spacing> spacings, double tolerance, double unit, std::string_view unit_name) {
    if (spacings.size() < 2) return nothing_to_judge("at least three bullets", "fewer are selected");
    if (std::ranges::max(spacings, {}, &Spacing::size).size <= tolerance)
        return nothing_to_judge("room between the bullets", "they all coincide");
    std::vector<Spacing> sorted = spacings;
    std::ranges::sort(sorted, {}, &Spacing::size);
    const double median = sorted[sorted.size() / 2].size;
    for (const auto [size, sample] : spacings)
        if (!(std::abs(size - median) <= tolerance))
            return Mismatch{
                fmt::format("{} {} from the bullet before, like the others", show(median / unit), unit_name),
                fmt::format("{} {}", show(size / unit), unit_name), *sample};
    return {};
}

}  // namespace

Matcher HasSymmetry(int order, cmplx centre, double tolerance) {
    require_argument(order >= 2, "the order of a symmetry must be 2 or more", order);
    const auto turns = ring(order);
    const auto image = [=](cmplx pos, int k) { return centre + (pos - centre) * turns[k]; };
    return symmetry(fmt::format("has {}-fold symmetry about {}{}", order, show(centre), within(tolerance)), order - 1,
                    image, tolerance);
}

Matcher HasMirrorSymmetry(cmplx point, cmplx axis, double tolerance) {
    require_argument(length(axis) > 0, "the length of a mirror's axis must be more than 0", length(axis));
    const auto image = [=](cmplx pos, int /*k*/) { return point + reflect(pos - point, axis * I); };
    return symmetry(
        fmt::format("is mirrored in the line through {} along {}{}", show(point), show(axis), within(tolerance)), 1,
        image, tolerance);
}

Matcher IsEvenlySpaced(double tolerance) {
    return every_figure("is evenly spaced" + within(tolerance), [tolerance](Figure figure, bool /*culls*/) {
        std::vector<Spacing> spacings;
        for (std::size_t i = 1; i < figure.size(); ++i)
            spacings.push_back({distance(figure[i - 1].tip(), figure[i].tip()), &figure[i]});
        return judge_spacings(std::move(spacings), tolerance, 1, "units");
    });
}

Matcher IsEvenlySpacedAround(cmplx centre, double tolerance) {
    const std::string description = "is evenly spaced around " + show(centre) + within(tolerance) + " radians";
    return every_figure(description, [=](Figure figure, bool /*culls*/) {
        std::vector<Spacing> spacings;
        for (const Sample& sample : figure) spacings.push_back({angle(sample.tip() - centre), &sample});
        std::ranges::stable_sort(spacings, {}, &Spacing::size);
        double before = spacings.back().size - 360_deg;
        for (Spacing& spacing : spacings) spacing.size -= std::exchange(before, spacing.size);
        spacings.erase(std::ranges::max_element(spacings, {}, &Spacing::size));
        return judge_spacings(std::move(spacings), tolerance, 1_deg, "degrees");
    });
}

}  // namespace argand
