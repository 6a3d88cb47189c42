// A libFuzzer target for the decoders of pictures: any input is a whole bitmap or an Error.

#include <cstdlib>

#include "argand/asset_files/picture.hpp"
#include "argand/base/error.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const Bitmap bitmap = decode_picture({reinterpret_cast<const char*>(data), size}, 128);
    if (std::ssize(bitmap.bytes) != std::ptrdiff_t{4} * bitmap.width * bitmap.height) std::abort();
    return 0;
} catch (const Error&) {
    return 0;
}
