#include "argand/base/count.hpp"

#include <fmt/format.h>

#include "argand/base/warning_log.hpp"

namespace argand::detail {
namespace {

// Six digits, unless that would hide the fraction.
std::string briefly(double number) {
    const std::string brief = fmt::format("{:g}", number);
    return brief.contains('.') ? brief : fmt::to_string(number);
}

}  // namespace

int cut_fraction(double number, Site site) {
    if (!fits_int(number)) refuse(site, "a count or a duration", "at most 2147483647 in size", number);
    const int kept = static_cast<int>(number);
    if (loses_fraction(number) && WarningLog::is_first(WarningKind::fraction, site))
        WarningLog::add(site,
                        fmt::format("a count or a duration is whole, so the fraction is cut off {}, leaving {}; {}",
                                    briefly(number), kept, ARGAND_FRACTION_ADVICE));
    return kept;
}

}  // namespace argand::detail
