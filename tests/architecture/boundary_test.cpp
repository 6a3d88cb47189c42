// What is installed, and that the clients use nothing else.

#include "sources.hpp"

using namespace argand::test;

namespace {

Names public_headers() {
    const Source list = read_lines("src/public_headers.txt");
    return {list.lines.begin(), list.lines.end()};
}

void add_with_includes(Names& headers, const std::string& header) {
    if (!header.starts_with("argand/") || !headers.insert(header).second) return;
    for (const std::string& included : read_lines("src/" + header).includes) add_with_includes(headers, included);
}

Names without(Names names, const Names& others) {
    std::erase_if(names, [&](const std::string& name) { return others.contains(name); });
    return names;
}

}  // namespace

TEST_CASE("the installed headers are those that the manual names, and what they include") {
    Names needed;
    // The program puts these before pattern files and test files.
    for (const char* prelude : {"argand/host/pattern_prelude.hpp", "argand/host/folder_prelude.hpp",
                                "argand/host/game_prelude.hpp", "argand/host/test_prelude.hpp"})
        add_with_includes(needed, prelude);
    const std::regex header(R"(<(argand/[a-z_/]+\.hpp)>)");
    for (const std::string& line : search(sources_in({"docs"}, {".rst"}), header))
        for (std::sregex_iterator match(line.begin(), line.end(), header); match != std::sregex_iterator(); ++match)
            add_with_includes(needed, (*match)[1]);
    check_none(without(needed, public_headers()));
    check_none(without(public_headers(), needed));
}

TEST_CASE("no installed header shows the pool's storage, the scheduler or the solver") {
    std::vector<Source> headers;
    for (const std::string& header : public_headers()) headers.push_back(read_lines("src/" + header));
    check_none(search(
        headers, std::regex(R"(\b(Block|Rows|Records|Kernels|ColdState|PoolShared)\b|class Scheduler \{|solver::)")));
}

TEST_CASE("outside the simulation, only three hot loops reach behind a pool's view") {
    const Names open = public_headers();
    Names reaching;
    for (const Source& source : sources_in({"src"}))
        for (const std::string& header : source.includes)
            if ((header.starts_with("argand/bullets/") && !open.contains(header)) ||
                header == "argand/world/world_state.hpp")
                if (!source.path.starts_with("src/argand/bullets/") && !source.path.starts_with("src/argand/world/"))
                    reaching.insert(source.path.substr(0, source.path.find('.')));
    CHECK(reaching ==
          Names{"src/argand/analysis/solver/pursuit", "src/argand/bulletml/run", "src/argand/render/layers"});
}

TEST_CASE("the gallery, the games and the arena include only installed headers, and their own") {
    const Names open = public_headers();
    for (const Source& source : sources_in({"patterns", "docs/embedding"}))
        for (const std::string& header : source.includes) {
            CAPTURE(source.path, header);
            const bool is_own = std::filesystem::exists((source_root() / source.path).parent_path() / header) &&
                                !header.contains("src/");
            if (header.contains('/') && !is_own) CHECK(open.contains(header));
        }
}
