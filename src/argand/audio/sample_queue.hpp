#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "argand/audio/voice.hpp"

namespace argand::audio {

/// A ring buffer that one thread fills and another empties, neither of which ever waits.
class SampleQueue {
public:
    /// 0.68 seconds: the writer may be held up for nearly so long, and a saved file is heard so much later.
    static constexpr std::size_t capacity = std::size_t{1} << 15;

    [[nodiscard]] std::size_t room() const { return capacity - (written_ - read_); }

    /// There must be room.
    void push(std::span<const Sample> samples) {
        std::size_t at = written_;
        for (const Sample sample : samples) ring_[at++ % capacity] = sample;
        written_ = at;
    }

    std::optional<Sample> pop() {
        const std::size_t at = read_.load(std::memory_order_relaxed);
        if (at == written_) return std::nullopt;
        const Sample sample = ring_[at % capacity];
        read_.store(at + 1, std::memory_order_release);
        return sample;
    }

    /// The reader wants no more.
    void close() { closed_ = true; }
    [[nodiscard]] bool closed() const { return closed_; }

private:
    std::vector<Sample> ring_ = std::vector<Sample>(capacity);
    std::atomic<std::size_t> written_ = 0;
    std::atomic<std::size_t> read_ = 0;
    std::atomic<bool> closed_ = false;
};

}  // namespace argand::audio
