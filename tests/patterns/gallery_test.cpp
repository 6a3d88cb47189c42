// What holds for every pattern of the gallery.

#include "gallery.hpp"

#include <fmt/format.h>

using namespace argand;

TEST_CASE("the gallery page shows every pattern, with its own first sentence") {
    const std::string page = on_one_line(read_source("docs/gallery.rst"));
    for (const app::Shipped& pattern : gallery()) {
        CAPTURE(pattern.name);
        CHECK(page.find(pattern.description()) != std::string::npos);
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

TEST_CASE("no pattern piles up bullets as time goes on") {
    for (const app::Shipped& pattern : gallery()) {
        const auto peak = [&](int last) { return trace(pattern.entry().run, {.frames = last}).totals().peak; };
        CAPTURE(pattern.name);
        CHECK(peak(4800) <= peak(1600) * 5 / 4);
    }
}
