#include "argand/audio/speaker.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <utility>

#include "argand/audio/check.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr std::chrono::milliseconds device_check_period(500);
// A device may be listed a while before it works. Trying for ever would fill the terminal with the driver's complaints.
constexpr int device_attempts = 10;

// False as soon as a stop is requested.
bool await_device_check(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stop, device_check_period,
                                                   [&] { return stop.stop_requested(); });
}

}  // namespace

bool Speaker::open() {
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!started_) return false;
    const bool opened = open_device();
    watcher_ = std::jthread([this](const std::stop_token& stop) { watch_device(stop); });
    return opened;
}

bool Speaker::open_device() {
    SDL_AudioSpec format{.freq = sample_rate, .format = AUDIO_F32SYS, .channels = 2, .samples = 16 * Mixer::block};
    format.userdata = this;
    format.callback = [](void* self, Uint8* bytes, int count) {
        Speaker& speaker = *static_cast<Speaker*>(self);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.mixer_.render({reinterpret_cast<Sample*>(bytes), static_cast<std::size_t>(count) / sizeof(Sample)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
    return device_ != 0;
}

void Speaker::close_device() {
    if (device_ != 0) SDL_CloseAudioDevice(device_.exchange(0));
}

// SDL reports a device that has been unplugged as stopped.
void Speaker::watch_device(const std::stop_token& stop) {
    for (int listed = SDL_GetNumAudioDevices(0), attempts_left = 0; await_device_check(stop);) {
        if (SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) continue;
        const int listed_before = std::exchange(listed, SDL_GetNumAudioDevices(0));
        if (device_ != 0 || listed != listed_before) attempts_left = device_attempts;
        close_device();
        if (attempts_left > 0 && !open_device()) --attempts_left;
    }
}

Speaker::~Speaker() {
    watcher_ = {};
    close_device();
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::report(std::string_view kind, const char* name, std::string_view cause) {
    const std::string notice = fmt::format("The {} \"{}\" cannot be played: {}.", kind, name, cause);
    if (reported_.insert(notice).second) notices_.push_back(notice);
}

template <class Kind>
std::shared_ptr<const Kind> Speaker::find(AssetName<Kind> name) {
    if (name.empty()) return nullptr;
    std::shared_ptr<const Kind> asset = find_asset<Kind>(name);
    if (!asset) report(Kind::kind, name.name(), "no add_asset gives that name");
    return asset;
}

void Speaker::play(MusicName name) {
    const std::shared_ptr<const MusicAsset> before = std::exchange(music_, find(name));
    if (music_ == before) return;
    Arrangement arranged;
    try {
        if (music_) arranged = arrange(*music_);
    } catch (const Error& mistake) {
        report(MusicAsset::kind, name.name(), mistake.what());
    }
    const std::scoped_lock lock(mutex_);
    mixer_.play(std::move(arranged));
}

void Speaker::play(SoundName name, double pan) try {
    const std::shared_ptr<const SoundAsset> sound = find(name);
    if (!sound) return;
    for (const synth::Note& note : sound->notes) check(note);
    const std::scoped_lock lock(mutex_);
    if (device_ != 0) mixer_.play(name, *sound, pan);
} catch (const Error& mistake) {
    report(SoundAsset::kind, name.name(), mistake.what());
}

void Speaker::set(Volumes volumes) {
    const std::scoped_lock lock(mutex_);
    mixer_.set(volumes);
}

}  // namespace argand::audio
