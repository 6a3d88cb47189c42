#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>

#include "argand/audio/mixer.hpp"
#include "argand/audio/themes.hpp"

namespace argand::app {

/// A mixer that plays through SDL. Until it is opened, or where there is no audio device, it does nothing.
/// When its device is unplugged, or one is first plugged in, it goes on with the system's default device.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if there is no device; SDL_GetError says why.
    bool open();

    /// The theme that is playing already carries on.
    void play(Theme theme);
    void play(Effect effect, double pan = 0);
    void set(Volumes volumes);

private:
    bool open_device();
    void close_device();
    void watch_device(const std::stop_token& stop);

    Mixer mixer_;
    std::mutex mutex_;  ///< Guards the mixer, which SDL renders on a thread of its own.
    Theme theme_ = Theme::silence;
    bool started_ = false;
    std::atomic<std::uint32_t> device_ = 0;
    std::jthread watcher_;  ///< Opening a device can take seconds, which a frame cannot spare.
};

}  // namespace argand::app
