#include "app/catalogue/catalogue.hpp"
#include "app/check/report.hpp"
#include "app/loader/source.hpp"
#include "app/loader/toolchain.hpp"

namespace argand::app {

Inspected inspect(const std::string& pattern) {
    Inspected inspected{load_pattern(pattern)};
    if (inspected.loaded.game) return inspected;
    if (inspected.loaded.sources.empty())
        inspected.demonstration = is_demonstration(shipped(pattern).source);
    else if (is_cpp(pattern))
        inspected.demonstration = is_demonstration(read_source(pattern));
    return inspected;
}

}  // namespace argand::app
