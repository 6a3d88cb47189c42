#include <filesystem>
#include <fstream>
#include <set>

#include "source_root.hpp"
#include "stage.hpp"

namespace fs = std::filesystem;

namespace {

using Names = std::set<std::string>;

// What each folder of the library may include, beside itself and what those may include.
const std::map<std::string, Names> builds_on{
    {"base", {}},
    {"platform", {"base"}},
    {"math", {"base"}},
    {"tasks", {"math"}},
    {"bullets", {"math"}},
    {"world", {"bullets", "tasks"}},

    {"assets", {"bullets"}},
    {"audio", {"assets"}},
    {"game", {"world", "assets"}},
    {"replay", {"game"}},
    {"bulletml", {"game"}},
    {"analysis", {"replay"}},
    {"testing", {"analysis"}},
    {"host", {"testing"}},
    {"render", {"game"}},
};

bool may_include(const std::string& from, const std::string& to) {
    return from == to ||
           std::ranges::any_of(builds_on.at(from), [&](const auto& below) { return may_include(below, to); });
}

template <class Check>
void for_each_include(const fs::path& folder, Check check) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
            if (!line.starts_with("#include ")) continue;
            INFO(entry.path().string() << ": " << line);
            check(line.substr(10, line.find_first_of("\">", 10) - 10));
        }
    }
}

}  // namespace

TEST_CASE("includes run one way, and only the renderer knows SDL, OpenGL and glm") {
    for (const auto& entry : fs::directory_iterator(argand::test::source_root() / "src/argand")) {
        if (!entry.is_directory()) continue;
        const std::string part = entry.path().filename();
        for_each_include(entry.path(), [&](const std::string& header) {
            CHECK_FALSE(header.starts_with("app/"));
            if (header.starts_with("SDL") || header.starts_with("epoxy/") || header.starts_with("glm/"))
                CHECK((part == "render" || part == "audio"));
            if (header == "argand/pattern.hpp")
                CHECK(may_include(part, "game"));
            else if (header.starts_with("argand/"))
                CHECK(may_include(part, header.substr(7, header.find_first_of("/.", 7) - 7)));
        });
    }
}

TEST_CASE("patterns are written against <argand/pattern.hpp> alone") {
    for_each_include(argand::test::source_root() / "patterns", [](const std::string& header) {
        if (header.starts_with("argand/") || header.starts_with("app/")) CHECK(header == "argand/pattern.hpp");
    });
}
