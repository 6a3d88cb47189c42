#include "app/catalogue/catalogue.hpp"
#include "argand/analysis/findings.hpp"
#include "argand/replay/session.hpp"
#include "argand/testing.hpp"

using namespace argand;

namespace {

constexpr int whole_run = 3600;

// Meson starts this program once for each difficulty, so that they run side by side.
Difficulty chosen_difficulty() {
    const char* only = std::getenv("ARGAND_DIFFICULTY");
    return GENERATE_COPY(
        filter([=](Difficulty d) { return only == nullptr || name_of(d) == only; }, each_difficulty()));
}

void prove(const app::Shipped& file, Difficulty difficulty, const ParamValues& params = {}) {
    INFO(file.name << " on " << name_of(difficulty));
    CHECK_THAT(trace(file.entry().run, {.frames = whole_run, .difficulty = difficulty, .params = params}),
               IsDodgeable({.ample_clearance = 8}));
}

}  // namespace

TEST_CASE("every gallery pattern can be dodged") {
    const Difficulty difficulty = chosen_difficulty();
    int proved = 0;
    for (const app::Shipped& file : app::catalogue())
        if (file.shelf == app::Shelf::gallery && !is_demonstration(file.source)) prove(file, difficulty), ++proved;
    CHECK(proved >= 30);
}

TEST_CASE("every spell card can be dodged, and every other part of a stage") {
    const Difficulty difficulty = chosen_difficulty();
    int cards = 0;
    for (const app::Shipped& file : app::catalogue()) {
        if (file.shelf != app::Shelf::stages) continue;
        for (int number = 0; const Part& part : parts_of(file.entry().run)) {
            ++number;
            INFO("part " << number << ": " << part.name);
            prove(file, difficulty, {{"from", number}, {"to", number}});
            cards += part.kind == Part::Kind::spell ? 1 : 0;
        }
    }
    CHECK(cards >= 9);
}
