#include "argand/testing/rules.hpp"

namespace argand {
namespace {

std::string show_heading(cmplx dir) {
    return dir == 0 ? "at rest" : "a heading of " + show(angle(dir) / 1_deg) + " degrees";
}

Judgement judge_heading(const Sample& sample, cmplx dir, double tolerance) {
    const cmplx heading = sample.is_laser() ? sample.facing : sample.vel;
    if (heading != 0 && std::abs(angle(heading * conj(dir))) <= tolerance) return {};
    return Mismatch{
        .expected = show_heading(dir), .actual = show_heading(heading), .annotate = [from = sample.pos, dir](Svg& svg) {
            svg.line(std::array{from, from + 60 * cnormalize(dir)}, expected_pen);
        }};
}

Matcher aimed(const std::string& name, std::optional<cmplx> point, double tolerance) {
    return {"is aimed at " + name + within(tolerance) + " radians", [=](const Subject& subject) {
                return judge_each(subject.births(), [&](const Sample& s) {
                    const cmplx target = point.value_or(s.player);
                    Judgement verdict = judge_heading(s, direction(s.pos, target), tolerance);
                    if (verdict) verdict->expected += ", at " + show(target), verdict->place = target;
                    return verdict;
                });
            }};
}

Matcher speed_matcher(const std::string& speed, double slowest, double fastest) {
    return every_sample("has " + speed, [=](const Sample& s) -> Judgement {
        if (slowest <= s.speed() && s.speed() <= fastest) return {};
        return Mismatch{speed, "a speed of " + show(s.speed())};
    });
}

Matcher count_matcher(const std::string& count, int min_count, int max_count) {
    require_argument(min_count >= 0, "a count must be 0 or more", min_count);
    require_argument(max_count >= min_count, "the most must be at least the fewest", max_count);
    return {"has " + count, [=](const Subject& subject) -> Judgement {
                const std::vector<Sample> all = subject.births();
                if (min_count <= std::ssize(all) && std::ssize(all) <= max_count) return {};
                Mismatch mismatch{count, count_of(all.size(), all.empty() ? "bullet" : noun_of(all.front().kind))};
                if (std::ssize(all) > max_count) mismatch.sample = all[static_cast<std::size_t>(max_count)];
                return mismatch;
            }};
}

}  // namespace

Matcher HasSpeed(double speed, double tolerance) {
    return speed_matcher("a speed of " + show(speed) + within(tolerance), speed - tolerance, speed + tolerance);
}

Matcher HasSpeedBetween(double slowest, double fastest) {
    constexpr double rounding = 1e-9;
    return speed_matcher(fmt::format("a speed from {} to {}", show(slowest), show(fastest)), slowest - rounding,
                         fastest + rounding);
}

Matcher HasHeading(cmplx dir, double tolerance) {
    require_argument(length(dir) > 0, "the length of a heading must be more than 0", length(dir));
    return every_sample("has " + show_heading(dir) + within(tolerance) + " radians",
                        [=](const Sample& s) { return judge_heading(s, dir, tolerance); });
}

Matcher IsAimedAt(cmplx point, double tolerance) { return aimed(show(point), point, tolerance); }
Matcher IsAimedAtPlayer(double tolerance) { return aimed("the player", std::nullopt, tolerance); }

Matcher HasCount(int count) { return count_matcher(count_of(static_cast<std::size_t>(count), "bullet"), count, count); }

Matcher HasCountBetween(int min_count, int max_count) {
    return count_matcher(fmt::format("from {} to {} bullets", min_count, max_count), min_count, max_count);
}

Matcher IsGoneBy(int frame) {
    return {fmt::format("is gone by frame {}", frame), [frame](const Subject& subject) -> Judgement {
                const Trace& trace = subject.trace("IsGoneBy");
                Judgement left = judge_each(trace.during(frame, trace.last_frame()), [](const Sample& s) {
                    return Mismatch{"no bullets", "this one is still at " + show(s.pos)};
                });
                if (!left->vacuous) return left;
                return trace.births().empty() ? left : std::nullopt;
            }};
}

Matcher IsHarmful() {
    return every_sample("can hit", [](const Sample& s) -> Judgement {
        if (s.harmful) return {};
        return Mismatch{"that it can hit", "it is harmless"};
    });
}

Matcher IsHarmless() {
    return every_sample("cannot hit", [](const Sample& s) -> Judgement {
        if (!s.harmful) return {};
        return Mismatch{"that it is harmless", "it can hit"};
    });
}

Matcher Satisfies(std::string description, SampleTest test) {
    SampleRule rule = [description, test = std::move(test)](const Sample& s) -> Judgement {
        if (test(s)) return {};
        return Mismatch{description, fmt::format("not so, at {} with velocity {}", show(s.pos), show(s.vel))};
    };
    return every_sample(std::move(description), std::move(rule));
}

}  // namespace argand
