#include <fmt/format.h>

#include <algorithm>

#include "app/catalogue/catalogue.hpp"
#include "app/cli/commands.hpp"

namespace argand::app {

Status list_command() {
    std::size_t width = 0;
    for (const Shipped& shipped : catalogue()) width = std::max(width, shipped.name.size());
    for (const Shipped& shipped : catalogue()) fmt::print("{:{}}  {}\n", shipped.name, width, shipped.description());
    return Status::good;
}

}  // namespace argand::app
