#include "argand/assets/audio_files.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/file_cache.hpp"
#include "argand/assets/decoders/loop.hpp"
#include "argand/assets/registry.hpp"
#include "argand/base/digest.hpp"
#include "argand/base/interned.hpp"
#include "argand/base/near_names.hpp"

namespace argand {
namespace {

// Only what a file says of itself is kept. Whatever plays it reads it again.
std::shared_ptr<const audio::AudioInfo> audio_info(const std::string& path) {
    static FileCache<audio::AudioInfo> cache;
    bool was_read = false;
    try {
        return cache.get(path, audio::max_audio_bytes, [&](std::string_view file) {
            was_read = true;
            return audio::open_audio(file)->info();
        });
    } catch (const Error& error) {
        if (was_read) throw;
        throw audio::unreadable(error);
    }
}

template <class Check>
void check_audio_file(std::string_view kind, const std::string& file, Site site, Check check) try {
    check(*audio_info(asset_path(file, site)));
} catch (const Error& error) {
    throw Fault(site, fmt::format("the {} \"{}\" {}", kind, file, error.what()));
}

void check_audio_volume(double volume, Site site) {
    if (!(volume >= 0 && volume <= 10)) refuse(site, "volume", "from 0 to 10", volume);
}

void check_music_options(const MusicOptions& options, Site site) {
    check_audio_volume(options.volume, site);
    for (const auto& [field, seconds] : {std::pair{"fade_in", options.fade_in}, {"fade_out", options.fade_out}})
        if (!(seconds >= 0 && seconds <= 60)) refuse(site, field, "from 0 to 60 seconds", seconds);
    for (const auto& [field, seconds] : {std::pair{"loop_start", options.loop_start}, {"loop_end", options.loop_end}})
        if (seconds && !(*seconds >= 0)) refuse(site, field, "at least 0 seconds", *seconds);
    if (!options.loop && (options.loop_start || options.loop_end))
        throw Fault(site, "loop is false, so loop_start and loop_end cannot be given");
}

// One file may be played in several ways, each under a name of its own. An asset that is there already stays, so that
// music carries on when a task names it again.
template <class Kind>
AssetName<Kind> add_audio_file(Kind asset, const Digest& options) {
    const AssetName<Kind> name(interned(fmt::format("{}#{:x}", asset.file->path, options.value())));
    return find_asset<Kind>(name) ? name : add_asset(name.name(), std::move(asset));
}

// A slip in one of the game's own names would otherwise replace nothing, and say nothing.
void check_own_sound(const char* name, Site site) {
    const std::string_view text = name;
    if (!(text.starts_with("game/") || text.starts_with("menu/")) || find_asset<SoundAsset>(asset_key(name))) return;
    throw Fault(site, fmt::format("the game plays no sound named \"{}\"; {}", name,
                                  suggest_names(name, asset_names<SoundAsset>())));
}

// The empty name gives silence.
template <class Kind>
AssetName<Kind> add_audio_alias(const char* name, AssetName<Kind> original, Site site) {
    if (original.empty()) return add_asset(name, Kind{});
    std::shared_ptr<const Kind> asset = find_asset<Kind>(original);
    if (!asset)
        throw Fault(site, fmt::format("no {} is named \"{}\"; {}", Kind::kind, original.name(),
                                      suggest_names(original.name(), asset_names<Kind>())));
    detail::add_asset(Kind::kind, name, std::move(asset));
    return AssetName<Kind>(name);
}

}  // namespace

MusicName music(const std::string& file, const MusicOptions& options, Site site) {
    check_music_options(options, site);
    const auto& [loop_start, loop_end, volume, fade_in, fade_out, loop] = options;
    const detail::MusicFile track{asset_path(file, site), loop_start, loop_end, volume, fade_in, fade_out, loop};
    check_audio_file(MusicAsset::kind, file, site,
                     [&](const audio::AudioInfo& info) { std::ignore = audio::loop_of(track, info); });
    return add_audio_file(MusicAsset{.file = track}, Digest().add(loop_start.value_or(-1), loop_end.value_or(-1),
                                                                  volume, fade_in, fade_out, loop));
}

SoundName sound(const std::string& file, const SoundOptions& options, Site site) {
    check_audio_volume(options.volume, site);
    const detail::SoundFile effect{asset_path(file, site), options.volume};
    check_audio_file(SoundAsset::kind, file, site, audio::check_effect);
    return add_audio_file(SoundAsset{.file = effect}, Digest().add(options.volume));
}

SoundName add_asset(const char* name, SoundName sound, Site site) {
    check_own_sound(name, site);
    return add_audio_alias(name, sound, site);
}

MusicName add_asset(const char* name, MusicName music, Site site) { return add_audio_alias(name, music, site); }

}  // namespace argand
