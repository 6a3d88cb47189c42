// Which part of the source may know what. docs/architecture.rst has the same table.

#include "sources.hpp"

using namespace argand::test;

namespace {

// Beside base and math, exactly what each part includes. A part comes after all that it names.
const std::vector<std::pair<std::string, Names>> layers{
    {"base", {}},
    {"math", {}},
    {"platform", {}},
    {"asset_files", {"platform"}},
    {"tasks", {}},
    {"bullets", {"asset_files"}},
    {"world", {"bullets", "tasks"}},
    {"assets", {"asset_files", "bullets"}},
    {"replay", {"platform", "world"}},
    {"game", {"assets", "bullets", "replay", "world"}},
    {"pattern", {"assets", "game", "world"}},
    {"render", {"asset_files", "assets", "bullets", "platform", "world"}},
    {"audio", {"asset_files", "assets"}},
    {"bulletml", {"asset_files", "assets", "bullets", "world"}},
    {"analysis", {"bullets", "game", "replay", "world"}},
    {"testing", {"analysis", "bullets", "game", "pattern", "platform", "world"}},
    {"host", {"game", "pattern", "platform", "testing", "world"}},
    {"player",
     {"analysis", "asset_files", "assets", "audio", "bullets", "game", "platform", "render", "replay", "world"}},
    {"app",
     {"analysis", "asset_files", "assets", "audio", "bulletml", "game", "host", "pattern", "platform", "player",
      "render", "replay", "testing", "world"}},
};

// "argand/world/body.hpp" is of "world", and "argand/testing.hpp" of "testing". A library's header is of no part.
std::string part_of(std::string header) {
    const bool in_library = header.starts_with("argand/");
    if (in_library) header.erase(0, header.find('/') + 1);
    const std::string part = header.substr(0, header.find_first_of("/."));
    return in_library || part == "app" || part == "player" ? part : "";
}

std::map<std::string, Names> includes_by_part() {
    std::map<std::string, Names> parts;
    for (const Source& source : sources_in({"src"})) {
        const std::string part = part_of(source.path.substr(4));
        Names& included = parts[part];
        // These only join several layers under one name.
        if (source.path == "src/argand/replay/session.hpp" || source.path == "src/argand/game.hpp") continue;
        for (const std::string& header : source.includes) included.insert(part_of(header));
        included.erase(part), included.erase("");
    }
    return parts;
}

const Names simulation{"src/argand/base", "src/argand/math", "src/argand/tasks", "src/argand/bullets",
                       "src/argand/world"};

}  // namespace

TEST_CASE("each part includes exactly what the table says, and only from below") {
    std::map<std::string, Names> parts = includes_by_part();
    CHECK(parts.size() == layers.size());
    Names below;
    for (const auto& [part, expected] : layers) {
        CAPTURE(part);
        Names included = parts[part];
        CHECK(std::ranges::includes(below, included));
        included.erase("base"), included.erase("math");
        CHECK(included == expected);
        below.insert(part);
    }
}

TEST_CASE("each library with a window or a device is known to few parts") {
    const auto parts_with = [sources = sources_in({"src"})](const char* headers) {
        Names parts;
        for (const std::string& path :
             paths_of(search(sources, std::regex(std::string("^#include <(") + headers + ')'))))
            parts.insert(part_of(path.substr(4)));
        return parts;
    };
    CHECK(parts_with("SDL") == Names{"app", "audio", "player", "render"});
    CHECK(parts_with("epoxy/") == Names{"app", "render"});
    CHECK(parts_with("imgui") == Names{"app"});
}

TEST_CASE("only the platform folder calls the system, and nothing forks") {
    const std::vector<Source> sources = sources_in({"src"});
    const Names calls = search(
        sources, std::regex(R"(#include <(sys/|(unistd|fcntl|dlfcn|link|poll|spawn|signal|pthread|windows)\.h|csignal))"
                            R"(|\b(getenv|setenv|popen)\(|std::system\(|"/(proc|dev)/)"));
    CHECK(calls.size() > 10);
    for (const std::string& call : calls) {
        CAPTURE(call);
        CHECK(call.starts_with("src/argand/platform/"));
        CHECK_FALSE((call.contains(".hpp:") && call.contains("#include")));
    }
    check_none(search(sources, std::regex(R"(\bv?fork\()")));
}

TEST_CASE("the simulation, the renderer and the mixer name nothing of the demo, nor any stock asset of it") {
    Names folders = simulation;
    folders.insert({"src/argand/render", "src/argand/audio", "shaders"});
    const std::regex words(
        R"(boss|shmup|\b(demo|spell|stage[1-3]|tide|lattice|nebula|roses|drone|moth|carrier|dart|rice|kunai)\b)"
        R"(|gear::|bullets::|Sound::|Theme::|Background::|game_state|dynamic_cast)",
        std::regex::icase);
    check_none(search(sources_in(folders, {".cpp", ".hpp", ".glsl", ".vert", ".frag"}), words));
    check_none(search(sources_in({"src/player"}), std::regex(R"(\bdemo\b|stage[1-3]|sunflower)")));
}

TEST_CASE("the default field's size is only ever a default") {
    const Names uses =
        search(sources_in({"src"}), std::regex(R"(\bfield_(width|height)\b|\bfield_centre[^(]|[^\w.>]on_field\(\w)"));
    // A view's default, `Context::on_field` itself, and `fit_to_field`.
    CHECK(paths_of(uses) == Names{"src/argand/game/stage.cpp", "src/argand/math/field.hpp",
                                  "src/argand/render/view.hpp", "src/argand/world/context.hpp"});
    check_none(search(sources_in({"shaders"}, {".glsl", ".vert", ".frag"}), std::regex(R"(\b(480|560|240|280)\b)")));
}

TEST_CASE("no message of the library names an option or a command of the program") {
    check_none(
        search(sources_in({"src/argand"}), std::regex(R"("[^"]*(--[a-z]{3}|argand (run|check|test|play|view)))")));
}
