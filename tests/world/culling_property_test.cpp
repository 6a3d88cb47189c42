#include <vector>

#include "argand/bullets/pool_store.hpp"
#include "random_mix.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// Some bullets and lasers from in and around the field, with followers two deep.
void fire_mix(Context ctx, Rng& rng) {
    const auto anywhere = [&] { return ctx.field_centre() + rng.in_disc(length(ctx.field_centre()) + 150); };
    for (int i = 0; i < 150; ++i) {
        const cmplx pos = anywhere();
        const Shot shot = random_shot(rng, pos, random_move(rng));
        Body parent = rng.chance(0.1) ? ctx.actor(shot) : ctx.fire(shot);
        if (rng.chance(0.02)) ctx.from(parent).beam({.dir = rng.dir(), .warning = 0, .live = forever});
        for (int depth = 0; depth < 2 && rng.chance(0.15); ++depth) {
            const cmplx beside = parent.pos() + rng.in_disc(150);
            parent = ctx.fire(random_shot(rng, beside, random_follower(rng, parent)));
        }
    }
    for (int i = 0; i < 20; ++i) {
        const cmplx pos = anywhere();
        random_ribbon(ctx, rng, pos, random_move(rng));
    }
}

struct Sight {
    int kind;
    std::uint64_t id;
    cmplx pos;

    bool operator==(const Sight&) const = default;
    friend std::ostream& operator<<(std::ostream& out, const Sight& sight) {
        return out << "number " << sight.id << " of kind " << sight.kind << " at " << sight.pos;
    }
};

// Every body whose sprite may reach the field, and every node of a laser that does.
std::vector<Sight> sights_of(const World& world) {
    std::vector<Sight> sights;
    for (const PoolKind pool_kind : {PoolKind::actors, PoolKind::bullets}) {
        const PoolStore& pool = store_of(world.pool(pool_kind));
        pool.for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
            if (pool.is_seen(record) &&
                within_field(world.setup().field, pos, pool.type(record).sprite_reach * record.look.scale))
                sights.push_back({static_cast<int>(pool_kind), record.id, pos});
        });
    }
    for (const LaserState& laser : world.lasers().all())
        for (const LaserNode& node : laser.nodes)
            if (within_field(world.setup().field, node.pos, node.half_width))
                sights.push_back({-1, laser.id, node.pos});
    return sights;
}

}  // namespace

TEST_CASE("culling changes nothing on the field within ten seconds") {
    const std::uint64_t seed = GENERATE(seeds(12));
    const cmplx field = std::array{field_size, cmplx(384, 448), cmplx(1280, 720), cmplx(64, 900)}[seed % 4];
    Stage culling({.field = field}), keeping({.field = field, .cull = false});
    for (Stage* stage : {&culling, &keeping}) {
        Rng same(seed);
        fire_mix(stage->ctx, same);
    }
    Rng rng(seed);
    for (Input input; culling.world.frame() < 599;) {
        if (rng.chance(0.05)) input = random_input(rng);
        culling.run(1, input), keeping.run(1, input);
        const std::vector<Sight> seen = sights_of(culling.world), expected = sights_of(keeping.world);
        if (seen == expected && culling.world.hits_now() == keeping.world.hits_now()) continue;
        const auto missed = std::ranges::mismatch(seen, expected).in2;
        CAPTURE(seed, culling.world.frame());
        if (missed != expected.end()) FAIL("culling lost or moved " << *missed);
        FAIL("culling changed the hits, or added something");
    }
    CHECK(culling.world.counts().live + 30 < keeping.world.counts().live);
    CHECK(culling.world.lasers().all().size() < keeping.world.lasers().all().size());
}
