// A libFuzzer target for the BulletML loader and interpreter: any input runs or is an Error. Give it bulletml.dict, and
// real patterns as seeds.

#include "argand/bulletml.hpp"
#include "argand/world/world.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Small, so that the fuzzer reaches each limit often.
    constexpr bulletml::Options options{.budget = {.steps = 5000, .shots = 100, .stack = 3200}};
    try {
        const bulletml::Script script = bulletml::parse({reinterpret_cast<const char*>(data), size});
        World world([&](Context ctx) { return script(ctx, options); }, {.threads = 1, .bullet_limit = 300});
        while (world.frame() < 100 && world.pool(PoolKind::actors).size() > 1) world.step();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
