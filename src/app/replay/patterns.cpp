#include "app/replay/patterns.hpp"

namespace argand::app {

std::vector<NamedPattern> shmup() {
    return {named_pattern("stage1"), named_pattern("stage2"), named_pattern("stage3"), named_pattern("ending")};
}

NamedPattern to_named(const LoadedPattern& loaded) { return {{loaded.name, loaded.hash}, loaded.pattern}; }

NamedPattern named_pattern(const std::string& pattern) { return to_named(load_pattern(pattern)); }

}  // namespace argand::app
