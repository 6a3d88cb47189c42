#include <map>
#include <unordered_map>

#include "argand/testing/rules.hpp"
#include "argand/world/lasers.hpp"

namespace argand {
namespace {

// Remembers each bullet's last place, to give the straight segment by which it came to the next.
class Legs {
public:
    // Where it was on the frame before; or where it is, if it is new or has jumped.
    cmplx start_of(const Sample& sample) {
        const Last now{sample.pos, sample.speed(), sample.frame};
        const Last last = std::exchange(last_.try_emplace(sample.id, now).first->second, now);
        const bool flew =
            last.frame + 1 == now.frame && distance(last.pos, now.pos) <= longest_step(last.speed, now.speed);
        if (last_.size() > limit_) forget_before(sample.frame - 1);
        return flew ? last.pos : now.pos;
    }

private:
    struct Last {
        cmplx pos;
        double speed;
        int frame;
    };

    void forget_before(int frame) {
        std::erase_if(last_, [frame](const auto& entry) { return entry.second.frame < frame; });
        limit_ = 2 * last_.size() + 1000;
    }

    std::unordered_map<std::uint64_t, Last> last_;
    std::size_t limit_ = 1000;
};

Hitbox box_between(cmplx corner, cmplx opposite) {
    const cmplx size = opposite - corner;
    return Hitbox::box(std::abs(size.real()), std::abs(size.imag())).shifted((corner + opposite) / 2);
}

Region fixed_region(std::string name, Hitbox shape) {
    return {std::move(name), [shape](cmplx /*field*/) { return shape; }};
}

// The gap between a region and a bullet's way from `from` to where it is.
double gap_to(const Region& region, cmplx from, const Sample& sample) {
    return gap(Sweep{region.shape_on(sample.field)}, from, sample.pos);
}

// A region is convex, so a laser is within it if its nodes are.
cmplx farthest_out(const Region& region, const Sample& sample) {
    if (!sample.is_laser()) return sample.pos;
    const Sweep shape{region.shape_on(sample.field)};
    return std::ranges::max(sample.nodes, {}, [&](const LaserNode& node) { return gap(shape, node.pos, node.pos); })
        .pos;
}

Mismatch region_mismatch(const Region& region, cmplx field, std::string_view side, std::string actual) {
    return {
        .expected = fmt::format("{} {}", side, region.name),
        .actual = std::move(actual),
        .annotate = [region, field](Svg& svg) { svg.shape(region.shape_on(field), {}, expected_pen, region.name); }};
}

Judgement judge_laser_outside(const Region& region, const Sample& laser) {
    if (gap_to_line(laser.nodes, region.shape_on(laser.field)) > 0) return {};
    return region_mismatch(region, laser.field, "outside", "its centre line enters it");
}

}  // namespace

Region Region::circle(cmplx centre, double radius) {
    require_argument(radius >= 0, "a region's radius must be 0 or more", radius);
    return fixed_region(fmt::format("the circle of radius {} about {}", show(radius), show(centre)),
                        Hitbox::circle(radius).shifted(centre));
}

Region Region::box(cmplx corner, cmplx opposite) {
    return fixed_region(fmt::format("the box from {} to {}", show(corner), show(opposite)),
                        box_between(corner, opposite));
}

Region Region::field(double margin) {
    const cmplx border(margin, margin);
    return {margin == 0 ? "the field" : "the field with a margin of " + show(margin),
            [border](cmplx field) { return box_between(-border, field + border); }};
}

Matcher IsNear(cmplx point, double tolerance) {
    return {"is at " + show(point) + within(tolerance), [=](const Subject& subject) {
                if (const auto* plain = subject.as<cmplx>()) return judge_place(*plain, point, tolerance);
                return judge_each(subject, [&](const Sample& s) { return judge_place(s.pos, point, tolerance); });
            }};
}

Matcher Follows(std::function<cmplx(const Sample&)> place, double tolerance) {
    return every_sample("follows the path" + within(tolerance), [place = std::move(place), tolerance](const Sample& s) {
        Judgement verdict = judge_place(s.pos, place(s), tolerance);
        if (verdict) verdict->expected += fmt::format(" at age {}", s.age());
        return verdict;
    });
}

Matcher Follows(std::function<cmplx(double)> path, double tolerance) {
    return Follows([path = std::move(path)](const Sample& s) { return path(s.age()); }, tolerance);
}

Matcher PassesThrough(cmplx point, double tolerance) {
    return {"passes through " + show(point) + within(tolerance), [=](const Subject& subject) -> Judgement {
                std::map<std::uint64_t, std::pair<double, Sample>> nearest;
                Legs legs;
                Judgement vacuous = judge_each(subject, [&](const Sample& s) {
                    const double miss = s.is_laser()
                                            ? distance_to_line(s.nodes, point)
                                            : std::sqrt(nearest_squared(legs.start_of(s) - point, s.pos - point));
                    if (auto& best = nearest.try_emplace(s.id, miss, s).first->second; miss < best.first)
                        best = {miss, s};
                    return std::nullopt;
                });
                for (const auto& [id, best] : nearest)
                    if (!(best.first <= tolerance))
                        return Mismatch{"through " + show(point),
                                        fmt::format("misses it by {:.6g} at best", best.first), best.second, point};
                return vacuous;
            }};
}

Matcher ConvergesTo(cmplx point, double tolerance) {
    return {"converges to " + show(point) + within(tolerance), [=](const Subject& subject) {
                return judge_each(subject.ends(), [&](const Sample& s) -> Judgement {
                    if (Judgement verdict = judge_place(s.pos, point, tolerance)) return verdict;
                    if (distance(s.pos + s.vel, point) <= tolerance) return {};
                    return Mismatch{.expected = "at rest there",
                                    .actual = "moving on at a speed of " + show(s.speed()),
                                    .place = point};
                });
            }};
}

Matcher StaysWithin(const Region& region) {
    return every_sample("stays within " + region.name, [region](const Sample& s) -> Judgement {
        const cmplx place = farthest_out(region, s);
        const double outside = gap(Sweep{region.shape_on(s.field)}, place, place);
        if (outside <= 1e-9) return {};
        return region_mismatch(region, s.field, "inside",
                               fmt::format("{}, which is {:.6g} outside", show(place), outside));
    });
}

Matcher KeepsOutOf(const Region& region) {
    return {"keeps out of " + region.name, [region](const Subject& subject) {
                Legs legs;
                return judge_each(subject, [&](const Sample& s) -> Judgement {
                    if (s.is_laser()) return judge_laser_outside(region, s);
                    const cmplx from = legs.start_of(s);
                    if (gap_to(region, from, s) > 0) return {};
                    const bool inside = gap_to(region, s.pos, s) <= 0;
                    return region_mismatch(region, s.field, "outside",
                                           inside ? "inside it, at " + show(s.pos)
                                                  : fmt::format("through it, from {} to {}", show(from), show(s.pos)));
                });
            }};
}

}  // namespace argand
