#include "argand/audio/speaker.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "argand/audio/check.hpp"
#include "argand/audio/polling.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr std::chrono::milliseconds device_check_period(500);
// A device may be listed a while before it works. Trying for ever would fill the terminal with the driver's complaints.
constexpr int device_attempts = 10;

}  // namespace

bool Speaker::open() {
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!started_) return false;
    preload_clips();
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
    for (int listed = SDL_GetNumAudioDevices(0), attempts_left = 0; rest(stop, device_check_period);) {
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
    notices_.add(kind, name, fmt::format("cannot be played: {}", cause));
}

template <class Kind>
std::shared_ptr<const Kind> Speaker::find(AssetName<Kind> name) {
    if (name.empty()) return nullptr;
    std::shared_ptr<const Kind> asset = find_asset<Kind>(name);
    if (!asset) report(Kind::kind, name.name(), "no add_asset gives that name");
    return asset;
}

void Speaker::preload_clips() {
    for (const std::string& name : asset_names<SoundAsset>())
        if (const auto sound = find_asset<SoundAsset>(asset_key(name.c_str())); sound->file)
            clips_.preload(sound->file->path);
}

void Speaker::play(MusicName name, double from) {
    const std::shared_ptr<const MusicAsset> before = std::exchange(music_, find(name));
    if (music_ == before) return;
    std::erase_if(streams_, [](const MusicStream& stream) { return stream.finished(); });
    if (music_ && music_->file) return stream(*music_->file, from);
    Arrangement arranged;
    try {
        if (music_) arranged = arrange(*music_);
    } catch (const Error& mistake) {
        report(MusicAsset::kind, name.name(), mistake.what());
    }
    const std::scoped_lock lock(mutex_);
    mixer_.play(std::move(arranged), from);
}

void Speaker::stream(const detail::MusicFile& file, double from) {
    const auto queue = std::make_shared<SampleQueue>();
    streams_.emplace_back(file, from, queue, notices_);
    const std::scoped_lock lock(mutex_);
    mixer_.play(Track(queue, file.volume, from > 0 ? shortest_fade : file.fade_in, file.fade_out));
}

void Speaker::cut_music() {
    music_ = nullptr;
    const std::scoped_lock lock(mutex_);
    mixer_.cut_music();
}

void Speaker::play(SoundName name, double pan) try {
    const std::shared_ptr<const SoundAsset> sound = find(name);
    if (!sound) return;
    for (const synth::Note& note : sound->notes) check(note);
    if (!sound->file) return start(name, *sound, pan, nullptr);
    clips_.with_clip(sound->file->path, [this, name, sound, pan](const LoadedClip& loaded) {
        if (!loaded.problem.empty()) notices_.add(SoundAsset::kind, sound->file->path, loaded.problem);
        start(name, *sound, pan, loaded.clip);
    });
} catch (const Error& mistake) {
    report(SoundAsset::kind, name.name(), mistake.what());
}

void Speaker::start(AssetKey key, const SoundAsset& sound, double pan, const SharedClip& clip) {
    const std::scoped_lock lock(mutex_);
    if (device_ != 0) mixer_.play(key, sound, pan, clip);
}

void Speaker::set(Volumes volumes) {
    const std::scoped_lock lock(mutex_);
    mixer_.set(volumes);
}

}  // namespace argand::audio
