#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/selection.hpp"

namespace argand::app {

Status run_command(const RunOptions& options) {
    const Selection selection = load_selection(options.pattern, options.world);
    World world(selection.loaded.pattern, selection.setup);
    for (const int last = options.world.last_frame(); world.frame() < last;) world.step();
    world.params().require_known(selection.loaded.name);
    const Counts counts = world.counts();
    fmt::print("frames={} fired={} live={} peak={} hits={} grazes={} hash={:016x}\n", world.frame(), counts.fired,
               counts.live, counts.peak, counts.hits, counts.grazes, world.checksum());
    return Status::good;
}

}  // namespace argand::app
