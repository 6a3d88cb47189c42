// A libFuzzer target for translations: any file is refused with an Error, or leaves no placeholder unfilled.

#include <cstdint>
#include <cstdlib>
#include <memory>

#include "argand/asset_files/text_file.hpp"
#include "player/words/translation.hpp"
#include "player/words/words.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const std::string text = decode_text({reinterpret_cast<const char*>(data), size});
        app::use_translation(std::make_shared<app::Translation>(app::parse_translation(text)));
    } catch (const Error&) {
        return 0;
    }
    if (app::first_placeholder(app::tr("Stage {number}", {{"number", " "}}))) std::abort();
    return 0;
}
