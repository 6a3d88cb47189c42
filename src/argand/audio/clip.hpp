#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "argand/audio/voice.hpp"

namespace argand::audio {

/// A whole sound effect, at the mixer's rate.
using Clip = std::vector<Sample>;
using SharedClip = std::shared_ptr<const Clip>;

/// A clip that is sounding.
class ClipVoice {
public:
    /// A pan, from -1 to 1, only weakens the far side, so that the middle is the file as it is.
    ClipVoice(SharedClip clip, double volume, double pan)
        : clip_(std::move(clip)), rest_(*clip_), gain_{side_gain(volume, -pan), side_gain(volume, pan)} {}

    void add_to(std::span<Sample> out) {
        const std::size_t count = std::min(out.size(), rest_.size());
        for (std::size_t i = 0; i < count; ++i) out[i] += {gain_.left * rest_[i].left, gain_.right * rest_[i].right};
        rest_ = rest_.subspan(count);
    }

    [[nodiscard]] bool done() const { return rest_.empty(); }

private:
    static float side_gain(double volume, double towards) {
        return file_level * static_cast<float>(volume * std::clamp(1 + towards, 0.0, 1.0));
    }

    SharedClip clip_;
    std::span<const Sample> rest_;
    Sample gain_;
};

}  // namespace argand::audio
