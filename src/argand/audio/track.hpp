#pragma once

#include <memory>
#include <span>

#include "argand/audio/fade.hpp"
#include "argand/audio/sample_queue.hpp"

namespace argand::audio {

/// The mixer's end of music from a file: samples that are decoded already, and their fades in seconds.
class Track {
public:
    Track(std::shared_ptr<SampleQueue> queue, double volume, double fade_in, double fade_out);

    /// Adds what samples have come. The fade in waits for the first.
    void add_to(std::span<Sample> out);
    void stop() { fade_.fall(fade_out_); }
    void cut() { fade_.fall(shortest_fade); }
    void close() { queue_->close(); }

    [[nodiscard]] bool done() const { return queue_->closed(); }
    [[nodiscard]] double fade_in() const { return fade_in_; }

private:
    std::shared_ptr<SampleQueue> queue_;
    float gain_;
    double fade_in_;
    double fade_out_;
    Fade fade_;
};

}  // namespace argand::audio
