#include <atomic>
#include <cstdlib>

#include "stage.hpp"

using namespace argand;

namespace {

std::atomic<std::size_t> allocations = 0;

void* counted(void* memory) {
    ++allocations;
    return memory != nullptr ? memory : throw std::bad_alloc();
}

// Something of everything, repeating every 64 frames.
Task everything(Context ctx) {
    const auto split = [](Context own, Bullet self) -> Task {
        co_await frames(20);
        for (const cmplx dir : ring(3)) own.fire({.move = move_asymptotic_simple(3 * dir, 2), .delay = 4});
        self.kill();
    };
    ctx.ground(550);
    for (;; co_await frames(8)) {
        const Group group = ctx.group();
        const Actor hub = ctx.actor({.move = move_linear(2), .lifetime = 60});
        for (const cmplx dir : ring(40)) {
            ctx.fire({.move = move_linear(3 * dir), .steps = {then::turn(1, 10)}, .edges = bounce(), .group = group});
            ctx.fire({.move = move_relative(hub, move_linear(2 * dir), 0.02), .lifetime = 100}).spawn(split);
        }
        group.within(ctx.pos(), 5).set_color(colors::sky);
        ctx.curved_laser({.move = move_dampen(3, cdir(0.02)), .lifetime = 70});
        ctx.beam({});
        ctx.laser({.shape = [](double s, double t) { return 300 * s * cdir(t / 50); }, .group = group});
        ctx.lasers(group).set_width(8);
        ctx.sound(Sound::shot);
        co_await ctx.at_most(8, [](Context own) -> Task { co_await own.event(); });
    }
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(alignment);
    return counted(std::aligned_alloc(unit, (size + unit - 1) / unit * unit));
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { std::free(memory); }

TEST_CASE("a warmed-up frame allocates nothing") {
    World world(everything);
    while (world.frame() < 3000) world.step();
    const std::size_t before = allocations;
    while (world.frame() < 6000) world.step();
    const std::size_t during = allocations - before;
    CHECK(before > 0);
    CHECK(world.counts().live > 1000);
    CHECK(during == 0);
}
