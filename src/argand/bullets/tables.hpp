#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "argand/bullets/pool.hpp"

namespace argand {

/// How far a body reaches.
struct BodyExtent {
    std::uint8_t size;  ///< An index into `margins` that covers both its sprite and its hitbox.
    double reach;       ///< Of its hitbox.
};

/// A type that has been checked, with what follows from it.
struct TypeEntry : TypeInfo {
    std::uint16_t index = 0;
    bool seen = type->sprite.is_seen();
    bool blank = false;             ///< Its sprite is of a sheet, and shows no pixel, ever or for long.
    BodyExtent extent{};            ///< At the type's own scale.
    double reach = hitbox.reach();  ///< Of the hitbox, at scale 1.
    double sprite_reach = std::max(reach, type->sprite.reach());  ///< Of the sprite or the hitbox, at scale 1.
    Steps steps{};                                                ///< The type's, referring to this table's copies.

    [[nodiscard]] BodyExtent extent_at(float scale, Site site) const;
    /// Throws the Fault, which names the file and the cell, for a blank body that is to be harmful.
    [[noreturn]] void refuse_blank(Site site) const;
};

/// The types that a world has used, numbered in the order of their first use.
class TypeTable {
public:
    const TypeEntry& find(const BulletType& type, Site site) {
        const TypeEntry*& recent = recent_[type.key() % recent_.size()];
        if (recent == nullptr || recent->type.key() != type.key()) [[unlikely]]
            recent = &add(type, site);
        return *recent;
    }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const std::vector<const TypeInfo*>& infos() const { return infos_; }
    const TypeEntry& operator[](std::size_t index) const { return *entries_[index]; }

private:
    const TypeEntry& add(const BulletType& type, Site site);

    std::array<const TypeEntry*, 64> recent_{};
    std::unordered_map<std::uint64_t, const TypeEntry*> by_key_;
    std::vector<std::unique_ptr<TypeEntry>> entries_;
    std::vector<const TypeInfo*> infos_;  // The same, as a Pool sees them.
};

/// The lines that have fired something, numbered.
class SiteTable {
public:
    std::uint16_t find(Site site) {
        Recent& recent = recent_[static_cast<std::size_t>(site.line) % recent_.size()];
        if (recent.file != site.file || recent.line != site.line) [[unlikely]]
            recent = {site.file, site.line, add(site)};
        return recent.index;
    }
    /// A copy of a file's name that lasts as long as the table. `find` knows a name by its address, so one that is
    /// not a literal must come from here.
    const char* keep(std::string_view file) { return by_file_.try_emplace(std::string(file)).first->first.c_str(); }
    Site operator[](std::size_t index) const { return sites_[index]; }

private:
    struct Recent {
        const char* file;
        int line;
        std::uint16_t index;
    };
    std::uint16_t add(Site site);

    std::array<Recent, 128> recent_{};
    std::map<std::string, std::unordered_map<int, std::uint16_t>, std::less<>> by_file_;
    std::vector<Site> sites_;
};

/// Throws a Fault unless this is from 0 to 1.
void check_alpha(double alpha, Site site);
/// Throws a Fault unless this is a layer that a body may have.
std::int16_t checked_layer(int layer, Site site);

}  // namespace argand
