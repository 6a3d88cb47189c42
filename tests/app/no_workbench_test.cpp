#include <algorithm>

#include "app/patterns.hpp"

using namespace argand::test;

TEST_CASE("a build without the workbench says so in one line") {
    const Finished view = Sandbox().run({"argand", "view", "spiral"});
    CHECK(refused(view, "built without the workbench"));
    CHECK(std::ranges::count(view.err, '\n') == 1);
}
