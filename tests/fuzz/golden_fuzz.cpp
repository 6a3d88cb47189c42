// A libFuzzer target for the reader of golden traces. Whatever it accepts must survive being written and read again.

#include <cstdlib>

#include "argand/base/error.hpp"
#include "argand/testing/golden.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Golden golden;
    try {
        golden = decode_golden({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const Error&) {
        return 0;
    }
    if (golden.version == 1) return 0;  // It is never written.
    const Golden again = decode_golden(encode(golden, 0), "output");
    golden.version = again.version;
    if (again != golden) std::abort();
    return 0;
}
