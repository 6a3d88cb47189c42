#include "argand/world/groups.hpp"

#include "argand/base/limits.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

Groups::Groups(WorldState& state) : state_(&state), members_(&state.scheduler.memory()) {}

GroupId Groups::make(std::string_view name, Site site) {
    if (name.empty()) return GroupId{++made_};
    const auto known = names_.find(name);
    if (known != names_.end()) return known->second;
    if (names_.size() == limits::named_groups) refuse_runaway(site, limits::named_groups, "named groups");
    return names_[std::string(name)] = GroupId{++made_};
}

void Groups::add(GroupId group, Ref body) { members_[group].push_back({body, serials_++}); }

void Groups::move(Ref body, GroupId group) {
    Attributes& own = state_->pool(body.pool_kind).attributes(body.hint);
    if (own.joined != 0 && own.group == group) return;
    any_moved_ = true;
    own.group = group, own.joined = serials_ + 1;
    group == GroupId::none ? void(++serials_) : add(group, body);
}

bool Groups::is_current(const Member& member) const {
    const PoolStore& pool = state_->pool(member.body.pool_kind);
    if (!pool.find(member.body)) return false;
    const Attributes* const own = any_moved_ ? pool.attributes_if_any(pool[member.body.hint]) : nullptr;
    return own == nullptr || own->joined <= member.serial + 1;
}

std::span<const Groups::Member> Groups::members(GroupId group) const {
    const auto found = members_.find(group);
    return found == members_.end() ? std::span<const Member>() : found->second;
}

void Groups::prune() {
    constexpr int period = 64;
    if (state_->frame() % period != period / 2) return;
    for (auto group = members_.begin(); group != members_.end();) {
        std::erase_if(group->second, [this](const Member& member) { return !is_current(member); });
        group = group->second.empty() ? members_.erase(group) : std::next(group);
    }
}

}  // namespace argand
