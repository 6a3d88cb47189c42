// The golden hashes, on every SIMD target. tools/matrix runs this under each compiler and on each architecture.

#include <fmt/format.h>

#include <cstdlib>

#include "app/replay/open.hpp"
#include "patterns/gallery.hpp"
#include "simd_target.hpp"

using namespace argand;
using test::OnTarget;

namespace {

/// The player moves, so that whatever aims or follows shows in the hash.
std::uint64_t hash_of(const app::Shipped& pattern, Difficulty difficulty) {
    const Pilot pilot = scripted({{60}, {30, {.left = true}}, {200}, {90, {.right = true, .up = true, .focus = true}}});
    return trace(pattern.entry().run, {.frames = 900, .seed = 1, .difficulty = difficulty, .pilot = pilot})
        .totals()
        .hash;
}

std::string table_of_hashes() {
    std::string table = "gallery hashes, version 1: frame 900 of seed 1 on easy, normal, hard and lunatic\n";
    for (const app::Shipped& pattern : gallery()) {
        table += fmt::format("{:<14}", pattern.name);
        for (const Difficulty difficulty : difficulties) table += fmt::format(" {:016x}", hash_of(pattern, difficulty));
        table += '\n';
    }
    return table;
}

}  // namespace

TEST_CASE("the gallery's hashes are the kept ones") {
    const OnTarget target(GENERATE(from_range(hwy::SupportedAndGeneratedTargets())));
    INFO(target.name);
    const std::string path = "tests/golden/gallery.txt", table = table_of_hashes();
    const char* update = std::getenv("ARGAND_UPDATE_GOLDEN");
    if (update != nullptr && std::string_view(update) == "1") write_file(test::source_root() / path, table);

    INFO("If the change is meant, run this test with ARGAND_UPDATE_GOLDEN=1");
    std::istringstream kept(read_source(path)), actual(table);
    for (std::string kept_line, line; std::getline(kept, kept_line), std::getline(actual, line) || kept;) {
        CHECK(on_one_line(line) == on_one_line(kept_line));
        kept_line.clear(), line.clear();
    }
}

TEST_CASE("the golden replays meet every checkpoint", "[replays]") {
    const OnTarget target(GENERATE(from_range(hwy::SupportedAndGeneratedTargets())));
    const std::string name = GENERATE("easy", "lunatic");
    INFO(name << " on " << target.name);
    app::ReplayPlayer player = app::open_replay(test::source_root() / "tests/golden" / (name + ".replay"));
    player.seek(Replay::max_frames);
    CHECK(player.session().at_end());
    CHECK(player.divergence().value_or("").empty());
}
