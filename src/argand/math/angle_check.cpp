#include "argand/math/angle_check.hpp"

#include <fmt/format.h>

#include "argand/base/warning_log.hpp"

namespace argand::detail {

void judge_radians(double angle, double least, Site site) {
    if (WarningLog::is_first(WarningKind::degrees, site) && looks_like_degrees(angle, least))
        WarningLog::add(site, fmt::format("this angle is in radians, but {0:g} looks like degrees; write {0:g}_deg, or "
                                          "degrees(x)",
                                          angle));
}

}  // namespace argand::detail
