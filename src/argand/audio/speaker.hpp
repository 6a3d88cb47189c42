#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "argand/audio/mixer.hpp"

namespace argand::audio {

/// Plays named assets through SDL. Until it is opened, or where there is no audio device, it is silent.
/// When its device is unplugged, or one is first plugged in, it goes on with the system's default device.
/// An unknown name, or an asset with a mistake, is silent too, and gets one notice.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if there is no device; SDL_GetError says why.
    bool open();

    /// Music that is playing already carries on. The empty name stops it.
    void play(MusicName name);
    void play(SoundName name, double pan = 0);
    void set(Volumes volumes);

    /// What the player has not been told yet.
    [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    template <class Kind>
    std::shared_ptr<const Kind> find(AssetName<Kind> name);
    void report(std::string_view kind, const char* name, std::string_view cause);
    bool open_device();
    void close_device();
    void watch_device(const std::stop_token& stop);

    Mixer mixer_;
    std::mutex mutex_;  ///< Guards the mixer, which SDL renders on a thread of its own.
    std::shared_ptr<const MusicAsset> music_;
    std::set<std::string> reported_;
    std::vector<std::string> notices_;
    bool started_ = false;
    std::atomic<std::uint32_t> device_ = 0;
    std::jthread watcher_;  ///< Opening a device can take seconds, which a frame cannot spare.
};

}  // namespace argand::audio
