#pragma once

#include <atomic>
#include <memory>
#include <thread>

#include "argand/assets/music.hpp"
#include "argand/audio/notice_list.hpp"
#include "argand/audio/sample_queue.hpp"

namespace argand::audio {

/// Keeps a queue full of a file's music from a thread of its own, until the queue is closed. When the file is saved, it
/// goes on from the same time in the new one.
class MusicStream {
public:
    /// It starts as if it had been playing for `from` seconds.
    MusicStream(detail::MusicFile file, double from, std::shared_ptr<SampleQueue> queue, NoticeList& notices);

    /// From then on, destroying it waits for nothing.
    [[nodiscard]] bool finished() const { return finished_; }

private:
    std::atomic<bool> finished_ = false;
    std::jthread thread_;
};

}  // namespace argand::audio
