#include "argand/audio/track.hpp"

#include <utility>

namespace argand::audio {

Track::Track(std::shared_ptr<SampleQueue> queue, double volume, double fade_in, double fade_out)
    : queue_(std::move(queue)),
      gain_(file_level * static_cast<float>(volume)),
      fade_in_(fade_in),
      fade_out_(fade_out),
      fade_(fade_in) {}

void Track::add_to(std::span<Sample> out) {
    if (done()) return;
    for (Sample& sum : out) {
        const std::optional<Sample> sample = queue_->pop();
        if (sample || fade_.is_falling()) sum += gain_ * fade_.next() * sample.value_or(Sample{});
    }
    if (fade_.is_over()) close();
}

}  // namespace argand::audio
