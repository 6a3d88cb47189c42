#include "comparison.hpp"

#include <fmt/format.h>

#include "argand/bulletml.hpp"

namespace argand::test {
namespace {

void compare_frame(const World& world, const ReferenceHost& host, Comparison& result) {
    auto theirs = host.objects().begin();
    const auto end = host.objects().end();
    if (theirs != end && theirs->id < 0) ++theirs;
    result.fired = host.fired();
    const Counts ours = world.counts();
    if (std::cmp_not_equal(ours.fired, host.fired()) || std::cmp_not_equal(ours.live, end - theirs)) {
        result.difference = fmt::format("frame {}: {} fired and {} live, not {} and {}", world.frame(), ours.fired,
                                        ours.live, host.fired(), end - theirs);
        return;
    }
    world.bullets().for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
        const double gap = std::sqrt(length_squared(pos - cmplx(theirs->x, theirs->y)));
        const auto id = static_cast<std::int64_t>(record.id);
        result.largest_gap = std::max(result.largest_gap, gap);
        if ((id != theirs->id || !(gap <= 1e-6)) && result.difference.empty())
            result.difference = fmt::format("frame {}: bullet {} (line {}) is {} from their bullet {}", world.frame(),
                                            id, world.bullets().site(record).line, gap, theirs->id);
        ++theirs;
    });
}

}  // namespace

World world_like_reference(const std::string& path, ReferenceHost::Setting& setting) {
    const auto sharing_its_stream = [&setting, script = bulletml::load(path)](Context ctx) -> Task {
        setting.rng = Rng(Rng(ctx.rng()).bits());
        co_await script(ctx);
    };
    return World(sharing_its_stream, {.params = {{"rank", setting.rank}, {"rand", setting.rand}},
                                      .origin = setting.origin,
                                      .player = setting.player,
                                      .cull = false,
                                      .threads = 1});
}

Comparison compare_with_reference(const std::string& path, ReferenceHost::Setting setting, int last_frame) {
    World world = world_like_reference(path, setting);
    ReferenceHost host(path, setting);
    Comparison result;
    for (;; world.step()) {
        host.step();
        compare_frame(world, host, result);
        if (!result.difference.empty() || world.frame() == last_frame) return result;
    }
}

}  // namespace argand::test
