#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numbers>
#include <string>

#include "app/program.hpp"
#include "argand/testing.hpp"

// Sound files of known signals. FFmpeg makes those that are compressed.
namespace argand::audio {

/// A value for each time in seconds.
using Signal = std::function<double(double)>;

inline Signal sine(double hertz) {
    return [=](double time) { return 0.5 * std::sin(2 * std::numbers::pi * hertz * time); };
}

inline std::string low_bytes(std::uint64_t number, int count) {
    std::string bytes;
    for (int i = 0; i < count; ++i) bytes += static_cast<char>(number >> 8 * i);
    return bytes;
}

inline std::string chunk(const std::string& id, const std::string& body) {
    return id + low_bytes(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

struct WavFormat {
    unsigned rate = 48000;
    unsigned channels = 1;
    unsigned bits = 16;
    bool floats = false;
    std::string more_chunks{};
};

inline std::string wav_value(double value, const WavFormat& format) {
    const int width = static_cast<int>(format.bits / 8);
    if (format.floats && width == 8) return low_bytes(std::bit_cast<std::uint64_t>(value), 8);
    if (format.floats) return low_bytes(std::bit_cast<std::uint32_t>(static_cast<float>(value)), 4);
    const long long steps = std::llround(std::ldexp(value, 8 * width - 1)) + (width == 1 ? 128 : 0);
    return low_bytes(static_cast<std::uint64_t>(steps), width);
}

/// Any channel but the first has the signal's negative.
inline std::string wav(const Signal& signal, double seconds, const WavFormat& format = {}) {
    std::string data;
    for (long i = 0; i < std::lround(seconds * format.rate); ++i)
        for (unsigned channel = 0; channel < format.channels; ++channel)
            data += wav_value((channel == 0 ? 1 : -1) * signal(static_cast<double>(i) / format.rate), format);
    const unsigned stride = format.channels * format.bits / 8;
    const std::string fields = low_bytes(format.floats ? 3 : 1, 2) + low_bytes(format.channels, 2) +
                               low_bytes(format.rate, 4) + low_bytes(format.rate * stride, 4) + low_bytes(stride, 2) +
                               low_bytes(format.bits, 2);
    return chunk("RIFF", "WAVE" + chunk("fmt ", fields) + format.more_chunks + chunk("data", data));
}

/// A WAV file as another, of the format that `ending` says.
inline std::string encoded(const std::string& wav_file, const std::string& ending, const test::Words& options = {}) {
    const test::Sandbox sandbox;
    sandbox.write("in.wav", wav_file);
    const test::Words output{"out." + ending};
    REQUIRE(sandbox.run(test::Words{"ffmpeg", "-v", "error", "-i", "in.wav"} + options + output).status == 0);
    return sandbox.read(output[0]);
}

}  // namespace argand::audio
