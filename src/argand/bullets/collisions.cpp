#include "argand/bullets/collisions.hpp"

#include <optional>

#include "argand/base/limits.hpp"
#include "argand/bullets/target_grid.hpp"

namespace argand {
namespace {

// Of the targets that a sweep touches, the one that it reaches first; of equals, the oldest.
class FirstContact {
public:
    FirstContact(const Sweep& sweep, std::span<const Sweep> targets) : sweep_(sweep), targets_(targets) {}

    // A time of contact costs forty tests, so it is worked out only for a target that takes the lead from another.
    void offer(std::uint32_t target) {
        if (first_ && !time_) time_ = time_of_contact(sweep_, targets_[*first_]);
        const double before = !first_ ? 1 : *time_ - (target > *first_ ? contact_precision : 0);
        if (before > 0 && gap_until(sweep_, targets_[target], before) < 0) first_ = target, time_.reset();
    }
    [[nodiscard]] std::optional<std::uint32_t> target() const { return first_; }

private:
    const Sweep& sweep_;
    std::span<const Sweep> targets_;
    std::optional<std::uint32_t> first_;
    std::optional<double> time_;
};

}  // namespace

bool Collisions::meet_targets(Slot slot, const Leg& leg, double reach) const {
    const cmplx arm = (leg.to - leg.from) / 2;
    const Record& record = pool_[slot];
    std::optional<Sweep> sweep;
    std::optional<FirstContact> first;
    std::size_t offered = 0;
    const TargetGrid& grid = *context_.targets;
    const auto offer = [&](std::uint32_t target) {
        if (++offered > limits::stacked_targets)
            refuse_runaway(grid.site(target), limits::stacked_targets, "targets stacked around one bullet");
        if (!first) first.emplace(sweep.emplace(pool_.sweep(record, leg)), grid.targets());
        if (!pool_.type(record).type->pierces)
            first->offer(target);
        else if (gap_until(*sweep, grid.targets()[target], 1) < 0)
            results_.piercings.push_back({record.id, target, record.look.type, slot, *sweep});
    };
    grid.near(leg.from + arm, reach + std::abs(arm.real()) + std::abs(arm.imag()), offer);
    const std::optional<std::uint32_t> target = first ? first->target() : std::nullopt;
    if (target && sweep) results_.contacts.push_back({record.id, *target, record.look.type, slot, *sweep});
    return target.has_value();
}

Sweep Collisions::until_stopped(const Contact& contact) const {
    const Sweep& sweep = contact.sweep;
    const double time = time_of_contact(sweep, context_.targets->targets()[contact.target]);
    return sweep.during(sweep.start, clamp(time, sweep.start, sweep.end));
}

void Collisions::meet_player(Slot slot, const Sweep& sweep) const {
    const double clearance = gap(context_.widened(sweep), context_.player_from, context_.player_to);
    if (clearance < 0) results_.touching.push_back(pool_.ref(slot));
    std::uint32_t& flags = pool_.rows_.tag(pool_[slot].row);
    if (clearance < context_.graze && context_.graze > 0 && (flags & tag::grazed) == 0) {
        flags |= tag::grazed;
        results_.grazed.push_back(pool_.ref(slot));
    }
}

void Collisions::meet_all(Slot slot, std::span<const Leg> legs) const {
    const Record& record = pool_[slot];
    const double reach = pool_.type(record).reach * pool_.scale(record) + 1e-6;
    const auto is_near_player = [&](const Leg& leg) {
        const double range = reach + context_.hit_radius + context_.graze + player_step_;
        return nearest_squared(leg.from - context_.player_to, leg.to - context_.player_to) < range * range;
    };
    for (const Leg& leg : legs) {
        const bool stopped = context_.targets != nullptr && meet_targets(slot, leg, reach);
        if (pool_.harmful(record) && (context_.threats != nullptr || is_near_player(leg))) {
            const Sweep sweep = stopped ? until_stopped(results_.contacts.back()) : pool_.sweep(record, leg);
            meet_player(slot, sweep);
            if (context_.threats != nullptr) list_threat(record, sweep);
        }
        if (stopped) return;
    }
}

}  // namespace argand
