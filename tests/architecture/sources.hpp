#pragma once

// The source tree, as text.

#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <vector>

#include "argand/testing.hpp"
#include "source_root.hpp"

namespace argand::test {

using Names = std::set<std::string>;

struct Source {
    std::string path;  ///< From the top of the tree.
    std::vector<std::string> lines{};
    Names includes{};
};

inline Source read_lines(const std::string& path) {
    Source source{path};
    std::ifstream file(source_root() / path);
    INFO(path);
    REQUIRE(file);
    for (std::string line; std::getline(file, line);) {
        source.lines.push_back(line);
        if (line.starts_with("#include ")) source.includes.insert(line.substr(10, line.find_first_of("\">", 10) - 10));
    }
    return source;
}

/// Every file below these folders with one of these extensions.
inline std::vector<Source> sources_in(const Names& folders, const Names& extensions = {".cpp", ".hpp"}) {
    std::vector<Source> sources;
    for (const std::string& folder : folders)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_root() / folder))
            if (extensions.contains(entry.path().extension()))
                sources.push_back(read_lines(entry.path().lexically_relative(source_root())));
    REQUIRE_FALSE(sources.empty());
    return sources;
}

/// "path:line: text" for each line that matches.
inline Names search(const std::vector<Source>& sources, const std::regex& pattern) {
    Names found;
    for (const Source& source : sources)
        for (std::size_t i = 0; i < source.lines.size(); ++i)
            if (std::regex_search(source.lines[i], pattern))
                found.insert(source.path + ':' + std::to_string(i + 1) + ": " + source.lines[i]);
    return found;
}

inline void check_none(const Names& found) {
    CAPTURE(found);
    CHECK(found.empty());
}

inline Names paths_of(const Names& found) {
    Names paths;
    for (const std::string& line : found) paths.insert(line.substr(0, line.find(':')));
    return paths;
}

}  // namespace argand::test
