#include "argand/assets/decoders/decoder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "argand/asset_files/source.hpp"
#include "argand/assets/decoders/formats.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr std::int64_t min_audio_rate = 4000, max_audio_rate = 384000;

std::int64_t tag_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    std::int32_t number = -1;
    const char* const first = std::to_address(text.begin());
    return std::from_chars(first, first + text.size(), number).ptr == first + text.size() ? number : -1;
}

// Some encoders pad before the first frame, which begins with eleven set bits and a layer, which is 0 in AAC.
bool looks_like_mp3(std::string_view file) {
    const std::string_view frame = file.substr(std::min(file.find_first_not_of('\0'), file.size()));
    return file.starts_with("ID3") ||
           (frame.size() > 1 && frame[0] == '\xff' && (frame[1] & 0xe0) == 0xe0 && (frame[1] & 0x06) != 0);
}

std::unique_ptr<Decoder> open_by_content(std::string_view file) {
    if (file.empty()) throw Error("is empty");
    if (file.starts_with("OggS")) return open_ogg(file);
    if (file.starts_with("RIFF")) return open_wav(file);
    if (looks_like_mp3(file)) return open_mp3(file);
    throw Error("is not an Ogg Vorbis, WAV or MP3 file");
}

}  // namespace

void AudioInfo::add_tag(std::string_view name, std::string_view value) {
    std::string key;
    for (const char letter : name)
        if (letter != '_' && letter != '-') key += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (key == "LOOPSTART") loop_start = tag_number(value);
    if (key == "LOOPLENGTH") loop_length = tag_number(value);
    if (key == "LOOPEND") loop_end = tag_number(value);
}

std::unique_ptr<Decoder> open_audio(std::string_view file) {
    std::unique_ptr<Decoder> decoder = open_by_content(file);
    const AudioInfo& info = decoder->info();
    if (info.channels > 2) throw Error(fmt::format("has {} channels; save it as mono or stereo", info.channels));
    if (info.rate < min_audio_rate || info.rate > max_audio_rate)
        throw Error(fmt::format("has a sample rate of {} Hz; it must be from {} to {}", info.rate, min_audio_rate,
                                max_audio_rate));
    if (info.length <= 0) throw Error("has no samples");
    return decoder;
}

std::string read_audio(const std::string& path) try {
    return read_asset(path, max_audio_bytes);
} catch (const Error& error) {
    throw unreadable(error);
}

Error unreadable(const Error& cause) { return Error{std::string("is not a file that can be read: ") + cause.what()}; }

void check_effect(const AudioInfo& info) {
    if (info.seconds() > max_effect_seconds)
        throw Error(fmt::format("lasts {:.1f} seconds, and the limit for a sound is {}; play it as music",
                                info.seconds(), max_effect_seconds));
}

}  // namespace argand::audio
