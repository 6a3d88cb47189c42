// A libFuzzer target for the replay reader. Each input is tried as a file, and as the body of a well-sealed one of
// each format, since no mutation would get past the checksum.

#include <cstdlib>

#include "argand/base/error.hpp"
#include "argand/replay/envelope.hpp"
#include "argand/replay/replay.hpp"

using namespace argand;

namespace {

void try_to_read(std::string_view file) {
    Replay replay;
    try {
        replay = decode_replay(file);
    } catch (const Error&) {
        return;
    }
    const std::string written = encode(replay);
    if (encode(decode_replay(written)) != written) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try_to_read(bytes);
    for (const int version : {1, 2}) try_to_read(envelope::seal(bytes, version));
    return 0;
}
