#include "argand/math/formation.hpp"

#include <fmt/format.h>
#include <sleef.h>

#include <array>

namespace argand::detail {

int checked_count(double count, const char* field, Site site, int min) {
    constexpr int max = 100'000'000;
    if (!(count > min - 1 && count <= max)) refuse(site, field, fmt::format("from {} to {}", min, max).c_str(), count);
    return whole(count, site);
}

// Patterns go round the same few rings over and over, so each thread remembers the roots that it last worked out.
cmplx root_of_unity(int index, int count) {
    struct Root {
        int index, count;
        double x, y;
    };
    thread_local std::array<Root, 1024> known{};
    Root& root = known[(static_cast<unsigned>(index) + 167U * static_cast<unsigned>(count)) % known.size()];
    if (root.index != index || root.count != count) [[unlikely]] {
        const auto unit = Sleef_cinz_sincospid1_u35purec(2.0 * index / count);
        root = {index, count, unit.y + 0.0, unit.x + 0.0};
    }
    return {root.x, root.y};
}

}  // namespace argand::detail
