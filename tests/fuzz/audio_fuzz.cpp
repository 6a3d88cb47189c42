// A libFuzzer target for sound files: any bytes are refused with an Error, or play, loop and seek in finite samples.

#include <cmath>
#include <cstdlib>
#include <vector>

#include "argand/audio/file_reader.hpp"
#include "argand/base/error.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    audio::FileReader reader(std::string(reinterpret_cast<const char*>(data), size));
    reader.cue(audio::loop_of({.loop = size % 2 == 0}, reader.info()), size % 3 == 0 ? 0 : 0.3);
    std::vector<audio::Sample> sound(8000);
    sound.resize(reader.read(sound));
    for (const audio::Sample sample : sound)
        if (!std::isfinite(sample.left + sample.right)) std::abort();
    return 0;
} catch (const Error&) {
    return 0;
}
