#include <fmt/format.h>

#include <map>

#include "argand/testing/matcher.hpp"

namespace argand {
namespace {

// Of each bullet's samples, the one whose frame comes first by `order`.
template <class Order>
std::vector<Sample> one_of_each(const Subject& subject, Order order) {
    std::map<std::uint64_t, Sample> chosen;
    subject.each_frame([&](std::span<const Sample> samples) {
        for (const Sample& sample : samples)
            if (Sample& kept = chosen.try_emplace(sample.id, sample).first->second; order(sample.frame, kept.frame))
                kept = sample;
        return true;
    });
    std::vector<Sample> list;
    list.reserve(chosen.size());
    for (const auto& [id, sample] : chosen) list.push_back(sample);
    return list;
}

}  // namespace

void Subject::each_frame(const Visit& visit) const {
    const auto visit_snapshot = [&](const Snapshot& snapshot) { return visit({snapshot.begin(), snapshot.end()}); };
    if (const auto* trace = as<Trace>()) return trace->each_frame(visit_snapshot);
    if (const auto* snapshot = as<Snapshot>()) return void(visit_snapshot(*snapshot));
    if (const auto* list = as<std::vector<Sample>>()) return void(visit(*list));
    throw Error("only IsNear takes a plain point; give this matcher a Trace, a Snapshot or a Sample");
}

std::vector<Sample> Subject::births() const {
    return as<Trace>() ? as<Trace>()->births() : one_of_each(*this, std::less());
}

std::vector<Sample> Subject::ends() const {
    return as<Trace>() ? as<Trace>()->ends() : one_of_each(*this, std::greater());
}

bool Subject::culls() const {
    if (const auto* trace = as<Trace>()) return trace->scenario().setup.cull;
    return as<Snapshot>() != nullptr && as<Snapshot>()->scenario().setup.cull;
}

cmplx Subject::field() const {
    if (const auto* trace = as<Trace>()) return trace->field_size();
    if (const auto* snapshot = as<Snapshot>()) return snapshot->scenario().setup.field;
    const auto* list = as<std::vector<Sample>>();
    return list != nullptr && !list->empty() ? list->front().field : Setup().field;
}

const Trace& Subject::trace(std::string_view matcher) const {
    if (as<Trace>() == nullptr) throw Error(fmt::format("{} takes a Trace, not one frame or one bullet", matcher));
    return *as<Trace>();
}

}  // namespace argand
