#include "argand/base/error.hpp"

#include <fmt/format.h>

#include <string_view>

namespace argand {

std::string to_string(Site site) { return fmt::format("{}:{}", site.file, site.line); }

Fault::Fault(Site site, const std::string& cause)
    : Error(fmt::format("{}: {}", to_string(site), cause)), cause_at_(to_string(site).size() + 2) {}

Fault::Fault(const Fault& fault, int frame)
    : Error(std::string(fault.what()).insert(fault.cause_at_, fmt::format("frame {}: ", frame))),
      cause_at_(fault.cause_at_) {}

void refuse(Site site, const char* field, const char* rule, double value) {
    throw Fault(site, fmt::format("{} must be {}, not {}", field, rule, value));
}

}  // namespace argand
