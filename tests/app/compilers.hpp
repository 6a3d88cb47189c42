#pragma once

#include <fmt/ranges.h>

#include <cstdlib>
#include <filesystem>

#include "app/loader/compiler.hpp"
#include "app/patterns.hpp"

// For tests of how pattern files are compiled.
namespace argand::test {

inline std::string first_frame(const Sandbox& box, const std::string& file) {
    const Finished run = box.run({"argand", "run", "--frames", "0", "--", file});
    return run.out + run.err;
}

inline void write_script(const Sandbox& box, const std::string& name, const std::string& body) {
    box.write(name, "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(box / name, std::filesystem::perms::owner_all);
}

inline std::string clang(const Sandbox& box) {
    return fmt::to_string(fmt::join(app::default_compiler(app::Cache(box / "own cache")).command, " "));
}

/// The line of a script that hands its arguments on, whatever PATH the script was given.
inline std::string exec_clang(const Sandbox& box) {
    return fmt::format(R"(PATH='{}' exec {} "$@")", std::getenv("PATH"), clang(box));
}

}  // namespace argand::test
