#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "app/catalogue/catalogue.hpp"
#include "app/cli/commands.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/error.hpp"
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

fs::path pattern_file(const std::string& name) {
    fs::path file = is_cpp(name) ? name : name + ".cpp";
    const std::string last = fs::path(name).filename().string();
    if (last.empty() || last.starts_with('.') || last.find_first_of("\"\\\n\r") != std::string::npos)
        throw Error(fmt::format("{}: a pattern's name must not be empty, start with a dot, or hold \" or \\", name));
    return file;
}

bool is_taken(const fs::path& file) {
    std::error_code unreadable;
    return fs::exists(fs::symlink_status(file, unreadable));
}

void create(const fs::path& file, std::string_view text) {
    write_file(file, text);
    fmt::print(stderr, "wrote {}\n", file.string());
}

// clangd reads this file from the source's folder, unless the project has a compilation database.
void create_flags(const fs::path& file) {
    if (is_taken(file)) return fmt::print(stderr, "kept {}\n", file.string());
    create(file, fmt::format("-xc++\n-std=c++20\n-ffp-contract=off\n-I{}\n", find_engine().headers.string()));
}

void create_folder(const fs::path& folder) {
    std::error_code failure;
    if (!folder.empty()) fs::create_directories(folder, failure);
    if (failure) throw Error(fmt::format("{}: cannot create it: {}", folder.string(), failure.message()));
}

}  // namespace

Status new_command(const NewOptions& options) {
    const fs::path file = pattern_file(options.name), folder = file.parent_path();
    const fs::path test_file = folder / (file.stem().string() + "_test.cpp");
    const std::string task = options.from ? shipped(*options.from).entry().name : task_name(file.stem().string());
    const std::string file_name = file.filename().string();
    const std::string pattern =
        options.from ? std::string(shipped(*options.from).source) : fmt::format(pattern_form, fmt::arg("task", task));
    for (const fs::path& path : {file, test_file})
        if (is_taken(path))
            throw Error(fmt::format("{}: it exists, so nothing was written; choose another name", path.string()));
    create_folder(folder);
    create(file, pattern);
    create(test_file, fmt::format(fmt::runtime(options.from ? copy_test_form : test_form), fmt::arg("task", task),
                                  fmt::arg("file", file_name)));
    create_flags(folder / "compile_flags.txt");
    return Status::good;
}

}  // namespace argand::app
