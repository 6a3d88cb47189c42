#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "app/program.hpp"
#include "argand/testing.hpp"

namespace argand::test {

/// A pattern file whose task has this body, which starts on line 4. `above` goes on line 2.
[[nodiscard]] inline std::string pattern_text(std::string_view body, std::string_view above = "") {
    return fmt::format(
        "#include <argand/pattern.hpp>\n{}\nargand::Task task(argand::Context ctx) {{ using namespace argand;\n"
        "{}\nco_return; }}\nARGAND_PATTERN(task);\n",
        above, body);
}

/// A pattern file that fires `count` bullets, which may be an expression.
[[nodiscard]] inline std::string firing(std::string_view count, std::string_view above = "") {
    return pattern_text(fmt::format("for (int shot = 0; shot < {}; ++shot) ctx.fire({{}});", count), above);
}

[[nodiscard]] inline bool has(const std::string& text, std::string_view part) {
    UNSCOPED_INFO("looking for \"" << part << "\" in \"" << text << '"');
    return text.contains(part);
}

/// Whether the program refused its input: status 2, no output, and a message that holds `part`.
[[nodiscard]] inline bool refused(const Finished& run, std::string_view part) {
    UNSCOPED_INFO("status " << run.status << ", output \"" << run.out << '"');
    return has(run.err, part) && run.status == 2 && run.out.empty();
}

}  // namespace argand::test
