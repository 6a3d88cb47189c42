#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "app/catalogue/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/new_files.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/platform/files.hpp"
#include "argand/world/entry.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* pattern_form =
    R"(// Rings that burst outward and slow to a cruise, each turned a little further than the last.
#include <argand/pattern.hpp>
using namespace argand;

Task {task}(Context ctx) {{
    const int count = ctx.param("count", 16, 3, 64);  // default, least, most
    const double speed = ctx.param("speed", 2.0, 0.5, 6.0);
    for (cmplx spin = 1;; spin *= cdir(7_deg)) {{
        for (cmplx dir : ring(count, spin))
            ctx.fire({{.type = bullets::rice, .move = move_asymptotic_simple(speed * dir, 3), .color = colors::cyan}});
        co_await frames(15);
    }}
}}

ARGAND_PATTERN({task});
)";

constexpr const char* test_form = R"(#include <argand/testing.hpp>

#include "{file}"

TEST_CASE("{task} keeps its symmetry") {{
    const Trace t = trace({task}, {{.frames = 60, .params = {{{{"count", 6}}}}}});
    CHECK_THAT(t.at(0), HasCount(6));
    CHECK_THAT(t.at(60), HasSymmetry(6, t.origin()));
}}

TEST_CASE("{task} can be dodged") {{ CHECK_THAT(trace({task}, {{.frames = 600}}), IsDodgeable()); }}
)";

constexpr const char* copy_test_form = R"(#include <argand/testing.hpp>

#include "{file}"

TEST_CASE("{task} can be dodged") {{ CHECK_THAT(trace({task}, {{.frames = 600}}), IsDodgeable()); }}
)";

// The name alone might be a keyword, or taken by the engine or the C library, as `ring`, `star` and `time` are.
std::string task_name(const std::string& stem) {
    std::string name = stem;
    std::ranges::replace_if(name, [](unsigned char letter) { return !std::isalnum(letter); }, '_');
    return std::isalpha(static_cast<unsigned char>(name[0])) ? name + "_pattern" : "pattern_" + name;
}

void create(const fs::path& file, std::string_view text) {
    write_file(file, text);
    fmt::print(stderr, "wrote {}\n", file.string());
}

void create_flags(const fs::path& file) {
    if (is_taken(file)) return fmt::print(stderr, "kept {}\n", file.string());
    create(file, editor_flags());
}

}  // namespace

Status new_command(const NewOptions& options) {
    if (options.game) return new_game_command(options.name);
    require_plain_name(options.name, "pattern");
    const fs::path file = is_cpp(options.name) ? options.name : options.name + ".cpp", folder = file.parent_path();
    const fs::path test_file = folder / (file.stem().string() + "_test.cpp");
    const std::string task = options.from ? shipped(*options.from).entry().name : task_name(file.stem().string());
    const std::string file_name = file.filename().string();
    const std::string pattern =
        options.from ? std::string(shipped(*options.from).source) : fmt::format(pattern_form, fmt::arg("task", task));
    require_free(file);
    require_free(test_file);
    create_folder(folder);
    create(file, pattern);
    create(test_file, fmt::format(fmt::runtime(options.from ? copy_test_form : test_form), fmt::arg("task", task),
                                  fmt::arg("file", file_name)));
    create_flags(folder / "compile_flags.txt");
    return Status::good;
}

}  // namespace argand::app
