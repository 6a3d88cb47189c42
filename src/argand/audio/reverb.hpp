#pragma once

#include <array>
#include <vector>

#include "argand/audio/voice.hpp"

namespace argand::audio {

/// A feedback delay network: eight lines, mixed by a Householder reflection, that lose treble on each pass.
class Reverb {
public:
    Reverb() {
        constexpr std::array<std::size_t, count> primes{1709, 2003, 2459, 2789, 3259, 3733, 4373, 5051};
        for (std::size_t i = 0; i < count; ++i) lines_[i].samples.resize(primes[i]);
    }

    /// Takes one sample in, and returns one of reverberation.
    Sample next(Sample in) {
        std::array<float, 2> sides{};
        for (std::size_t i = 0; i < count; ++i) {
            Line& line = lines_[i];
            line.smooth += 0.45F * (line.samples[line.at] - line.smooth);
            sides[i % 2] += line.smooth;
        }
        // The small offset keeps a dying tail clear of slow denormals.
        const float mirror = (sides[0] + sides[1]) * 2 / count + 1e-18F;
        for (std::size_t i = 0; i < count; ++i) {
            Line& line = lines_[i];
            line.samples[line.at] =
                (i % 2 == 0 ? in.left : in.right) + 0.8F * (lines_[(i + 3) % count].smooth - mirror);
            if (++line.at == line.samples.size()) line.at = 0;
        }
        return {0.3F * sides[0], 0.3F * sides[1]};
    }

private:
    static constexpr std::size_t count = 8;
    struct Line {
        std::vector<float> samples;
        std::size_t at = 0;
        float smooth = 0;
    };
    std::array<Line, count> lines_;
};

}  // namespace argand::audio
