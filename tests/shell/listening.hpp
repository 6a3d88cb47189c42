#pragma once

#include <algorithm>
#include <complex>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "argand/audio/voice.hpp"

// Measures of the left channel of a sound.
namespace argand::audio {

/// The root mean square.
inline double level(std::span<const Sample> sound) {
    double sum = 0;
    for (const Sample sample : sound) sum += sample.left * sample.left;
    return std::sqrt(sum / static_cast<double>(sound.size()));
}

inline double peak(std::span<const Sample> sound) {
    float max = 0;
    for (const Sample sample : sound) max = std::max(max, std::abs(sample.left));
    return max;
}

/// One term of its Fourier transform.
inline double strength(std::span<const Sample> sound, double hertz) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / sample_rate);
    std::complex<double> sum;
    for (const Sample sample : sound) sum = sum * turn + double{sample.left};
    return std::abs(sum) / static_cast<double>(sound.size());
}

/// The last 50 ms that SDL's disk driver has written, or silence if it has written less.
inline std::vector<Sample> tape_end(const std::string& tape) {
    std::vector<Sample> last(2400);
    const std::size_t whole = tape.size() - tape.size() % sizeof(Sample), bytes = last.size() * sizeof(Sample);
    if (whole >= bytes) tape.copy(reinterpret_cast<char*>(last.data()), bytes, whole - bytes);
    return last;
}

}  // namespace argand::audio
