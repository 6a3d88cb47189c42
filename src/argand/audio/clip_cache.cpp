#include "argand/audio/clip_cache.hpp"

#include <cmath>
#include <utility>

#include "argand/audio/file_reader.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

LoadedClip load_clip(const std::string& path, const SharedClip& fallback) try {
    FileReader reader(read_audio(path));
    check_effect(reader.info());
    Clip clip(static_cast<std::size_t>(std::ceil(reader.info().seconds() * sample_rate)));
    clip.resize(reader.read(clip));
    return {std::make_shared<const Clip>(std::move(clip)), reader.damage()};
} catch (const Error& error) {
    return {fallback, error.what()};
}

}  // namespace

void ClipCache::with_clip(const std::string& path, Use use) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[path];
    if (!entry.loaded) {
        if (use) entry.waiting = std::move(use);
        if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
        return wake_.notify_one();
    }
    const LoadedClip loaded = *entry.loaded;
    lock.unlock();
    if (use) use(loaded);
}

void ClipCache::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested())
        if (wake_.wait_for(lock, stop, 4 * poll_period, [&] { return most_urgent() != nullptr; })) {
            auto& [path, entry] = *most_urgent();
            refresh(path, entry, lock);
        } else {
            for (auto& [path, entry] : entries_) refresh(path, entry, lock);
        }
}

// Of those that have not been loaded, one that is waited for comes first.
ClipCache::Entries::value_type* ClipCache::most_urgent() {
    Entries::value_type* urgent = nullptr;
    for (Entries::value_type& each : entries_)
        if (!each.second.loaded && (urgent == nullptr || each.second.waiting)) urgent = &each;
    return urgent;
}

void ClipCache::refresh(const std::string& path, Entry& entry, std::unique_lock<std::mutex>& lock) {
    const SharedClip before = entry.loaded ? entry.loaded->clip : nullptr;
    lock.unlock();
    if (!entry.poll.is_due(path)) return lock.lock();
    const LoadedClip loaded = load_clip(path, before);
    lock.lock();
    entry.loaded = loaded;
    const Use use = std::exchange(entry.waiting, nullptr);
    lock.unlock();
    if (use) use(loaded);
    lock.lock();
}

}  // namespace argand::audio
