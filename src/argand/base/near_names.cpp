#include "argand/base/near_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "argand/base/text.hpp"

namespace argand {
namespace {

constexpr std::size_t max_compared_bytes = 64, max_suggested = 5, max_listed = 12;

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : from)
        for (std::size_t diagonal = row[0]++, i = 1; i < row.size(); ++i)
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + std::size_t{letter != to[i - 1]}}));
    return row.back();
}

// The nearest first.
std::vector<std::string> names_near(std::string_view wrong, std::span<const std::string> names) {
    const std::string wanted = lower_case(wrong.substr(0, max_compared_bytes));
    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const std::string& name : names) {
        const std::string known = lower_case(name.substr(0, max_compared_bytes));
        const std::size_t distance = edit_distance(wanted, known);
        if (distance <= std::max<std::size_t>(2, wanted.size() / 3) || known.contains(wanted))
            ranked.emplace_back(distance, name);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> near;
    for (std::size_t i = 0; i < std::min(ranked.size(), max_suggested); ++i) near.push_back(ranked[i].second);
    return near;
}

}  // namespace

std::string suggest_names(std::string_view wrong, std::span<const std::string> names) {
    if (names.empty()) return "there are none";
    if (const std::vector<std::string> near = names_near(wrong, names); !near.empty())
        return fmt::format("did you mean \"{}\"?", fmt::join(near, "\" or \""));
    const std::size_t listed = std::min(names.size(), max_listed);
    return fmt::format("there are \"{}\"{}", fmt::join(names.first(listed), "\", \""),
                       listed < names.size() ? fmt::format(" and {} more", names.size() - listed) : "");
}

}  // namespace argand
