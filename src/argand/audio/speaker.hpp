#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "argand/audio/clip_cache.hpp"
#include "argand/audio/mixer.hpp"
#include "argand/audio/music_stream.hpp"

namespace argand::audio {

/// Plays named assets through SDL. Until it is opened, or where there is no audio device, it is silent.
/// When its device is unplugged, or one is first plugged in, it goes on with the system's default device.
/// An unknown name, or an asset with a mistake, is silent too, and gets one notice.
/// Files are read and decoded on other threads, so no call waits for one, and a file that is saved is heard anew.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if there is no device; SDL_GetError says why.
    bool open();

    /// Music that is playing already carries on. The empty name stops it.
    /// Other music starts as if it had been playing for `from` seconds.
    void play(MusicName name, double from = 0);
    /// Stops the music at once, whatever its fade.
    void cut_music();
    void play(SoundName name, double pan = 0);
    void set(Volumes volumes);

    /// What the player has not been told yet.
    [[nodiscard]] std::vector<std::string> take_notices() { return notices_.take(); }

private:
    template <class Kind>
    std::shared_ptr<const Kind> find(AssetName<Kind> name);
    void report(std::string_view kind, const char* name, std::string_view cause);
    void preload_clips();
    void stream(const detail::MusicFile& file, double from);
    void start(AssetKey key, const SoundAsset& sound, double pan, const SharedClip& clip);
    bool open_device();
    void close_device();
    void watch_device(const std::stop_token& stop);

    Mixer mixer_;
    std::mutex mutex_;  ///< Guards the mixer, which SDL renders on a thread of its own.
    std::shared_ptr<const MusicAsset> music_;
    NoticeList notices_;
    bool started_ = false;
    std::atomic<std::uint32_t> device_ = 0;
    std::list<MusicStream> streams_;  ///< One for the music, and one for each that is fading out.
    ClipCache clips_;
    std::jthread watcher_;  ///< Opening a device can take seconds, which a frame cannot spare.
};

}  // namespace argand::audio
