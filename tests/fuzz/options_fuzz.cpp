// A libFuzzer target for the values of options, and for the compiler's lists of headers.
// The input's lines are the difficulty, the field, the origin, the player and its four options, and then parameters.

#include <cstdlib>
#include <sstream>

#include "app/cli/setup.hpp"
#include "app/loader/recipe.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    static_cast<void>(app::parse_dependencies(text));
    std::istringstream lines(text);
    app::WorldOptions options;
    for (std::optional<std::string>* value :
         {&options.difficulty, &options.field, &options.origin, &options.player, &options.speed, &options.margin,
          &options.hit_radius, &options.graze_radius})
        if (std::string line; std::getline(lines, line) && !line.empty()) *value = line;
    for (std::string line; std::getline(lines, line);) options.params.push_back(line);
    try {
        const Setup setup = app::to_setup(options);
        static_cast<void>(app::to_options(setup));
        for (const auto& [name, value] : setup.params)
            if (name.empty() || !std::isfinite(value)) std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
