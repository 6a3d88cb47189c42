// A libFuzzer target for the store's files: any text is refused with an Error, or survives being saved again.

#include <cstdlib>

#include "argand/base/error.hpp"
#include "player/store/formats.hpp"

using namespace argand;

namespace {

template <class Value>
void try_to_read(std::string_view text, Value (*parse)(std::string_view)) {
    Value value;
    try {
        value = parse(text);
    } catch (const Error&) {
        return;
    }
    if (parse(app::to_text(value)) != value) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    try_to_read(text, app::parse_settings);
    try_to_read(text, app::parse_scores);
    try_to_read(text, app::parse_history);
    try_to_read(text, app::parse_window_sizes);
    return 0;
}
