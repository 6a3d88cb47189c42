#include "argand/testing/rules.hpp"
#include "argand/world/lasers.hpp"

namespace argand {
namespace {

Matcher every_laser(std::string description, SampleRule rule) {
    return every_sample(std::move(description), [rule = std::move(rule)](const Sample& s) -> Judgement {
        return s.is_laser() ? rule(s) : nothing_to_judge("a laser", "a body; select the lasers with lasers()");
    });
}

Matcher laser_measure(const char* what, double expected, double tolerance, double (*measure)(const Sample&)) {
    const auto words = [what](double value) { return fmt::format("a {} of {}", what, show(value)); };
    return every_laser("has " + words(expected) + within(tolerance), [=](const Sample& s) -> Judgement {
        if (std::abs(measure(s) - expected) <= tolerance) return {};
        return Mismatch{words(expected), words(measure(s))};
    });
}

}  // namespace

Matcher HasShape(std::function<cmplx(double, double)> shape, double tolerance) {
    return every_laser("has the shape" + within(tolerance), [shape = std::move(shape), tolerance](const Sample& laser) {
        const double last = std::max(static_cast<double>(laser.nodes.size()) - 1, 1.0);
        Judgement verdict;
        for (std::size_t i = 0; i < laser.nodes.size() && !verdict; ++i) {
            const double s = static_cast<double>(i) / last;
            verdict = judge_place(laser.nodes[i].pos, shape(s, laser.age()), tolerance);
            if (verdict) verdict->expected += fmt::format(" at s = {:.4g} and age {}", s, laser.age());
        }
        return verdict;
    });
}

Matcher HasLength(double length, double tolerance) {
    return laser_measure("length", length, tolerance, [](const Sample& s) { return length_of_line(s.nodes); });
}

Matcher HasWidth(double width, double tolerance) {
    return laser_measure("width", width, tolerance, [](const Sample& s) { return s.width; });
}

}  // namespace argand
