#pragma once

#include <map>
#include <memory_resource>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "argand/bullets/shot.hpp"

namespace argand {

struct WorldState;

/// Who belongs to which group. A member pays nothing on a frame; the dead are dropped now and then.
class Groups {
public:
    struct Member {
        mutable Ref body;
        std::uint64_t serial;  ///< Counts every joining of any group.
    };
    using Names = std::map<std::string, GroupId, std::less<>>;

    explicit Groups(WorldState& state);

    /// A new group, or the one with this name.
    GroupId make(std::string_view name, Site site);
    void add(GroupId group, Ref body);
    /// Takes a living body out of the group that it is in, if any, and adds it to this one, if any.
    void move(Ref body, GroupId group);
    /// Whether it is alive, and has not been moved since it joined. If so, its hint becomes its slot.
    [[nodiscard]] bool is_current(const Member& member) const;
    /// In the order of joining. Some may not be current.
    [[nodiscard]] std::span<const Member> members(GroupId group) const;
    [[nodiscard]] const Names& names() const { return names_; }
    [[nodiscard]] std::uint64_t next_serial() const { return serials_; }
    void prune();

private:
    WorldState* state_;
    std::pmr::unordered_map<GroupId, std::pmr::vector<Member>> members_;
    Names names_;
    std::uint64_t made_ = 0;
    std::uint64_t serials_ = 0;
    bool any_moved_ = false;
};

}  // namespace argand
