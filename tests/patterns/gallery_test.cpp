// What holds for every pattern of the gallery.

#include "gallery.hpp"

#include <fmt/format.h>

#include "argand/world/world.hpp"

using namespace argand;

TEST_CASE("the gallery page shows every pattern, with its own first sentence") {
    const std::string page = on_one_line(read_source("docs/gallery.rst"));
    for (const app::Shipped& pattern : gallery()) {
        CAPTURE(pattern.name);
        CHECK(page.contains(pattern.description()));
        CHECK_NOTHROW(read_source(fmt::format("docs/pictures/gallery/{}.png", pattern.name)));
    }
}

TEST_CASE("every pattern runs with each parameter at either limit") {
    for (const app::Shipped& pattern : gallery()) {
        const Trace baseline = trace(pattern.entry().run, {.frames = 300});
        const std::vector<Param> params = baseline.world(300).params().declared();
        CAPTURE(pattern.name);
        CHECK_FALSE(params.empty());
        for (const Param& param : params) {
            for (const double value : {param.min, param.max}) {
                CAPTURE(param.name, value);
                CHECK_NOTHROW(trace(pattern.entry().run, {.frames = 400, .params = {{param.name, value}}}));
            }
        }
    }
}

TEST_CASE("every pattern plays on a small field and on a wide one, and runs on the smallest and the largest") {
    for (const app::Shipped& pattern : gallery()) {
        for (const cmplx field : {384.0 + 448.0i, 1280.0 + 720.0i, 64.0 + 64.0i, 16384.0 + 16384.0i}) {
            CAPTURE(pattern.name, field);
            World world(pattern.entry().run, {.field = field});
            std::size_t seen = 0;
            while (world.frame() < 300) {
                world.step();
                if (world.frame() % 10 != 0) continue;
                seen += world.lasers().all().size();
                world.bullets().for_each([&](const Record&, cmplx pos, cmplx) { seen += within_field(field, pos); });
            }
            if (field.real() > 64) CHECK(seen > 0);
        }
    }
}

TEST_CASE("no pattern piles up bullets as time goes on") {
    for (const app::Shipped& pattern : gallery()) {
        const auto peak = [&](int last) { return trace(pattern.entry().run, {.frames = last}).totals().peak; };
        CAPTURE(pattern.name);
        CHECK(peak(4800) <= peak(1600) * 5 / 4);
    }
}
