#include "argand/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace argand::audio {
namespace {

constexpr std::size_t max_voices = 64;
constexpr std::size_t max_tracks = 4;
constexpr double min_gap = 0.07;
constexpr double block_seconds = double{Mixer::block} / sample_rate;

// Straight as far as a file's samples go, and from there it bends smoothly to 1 for any pile of explosions.
float limit(float x) {
    const float excess = (std::abs(x) - file_level) / (1 - file_level);
    if (excess <= 0) return x;
    return std::copysign(file_level + (1 - file_level) * excess / std::sqrt(1 + excess * excess), x);
}

}  // namespace

Mixer::Mixer() {
    music_bus_.voices.reserve(max_voices);
    effects_bus_.voices.reserve(max_voices);
    tracks_.reserve(max_tracks);
    clips_.reserve(max_voices);
}

void Mixer::Bus::start(const synth::Note& note) {
    if (voices.size() == max_voices) voices.erase(voices.begin());
    voices.emplace_back(note);
}

void Mixer::Bus::synthesise() {
    dry = wet = {};
    for (Voice& voice : voices) voice.render(dry, wet);
    std::erase_if(voices, [](const Voice& voice) { return voice.done(); });
}

void Mixer::Bus::add_to(Block& all_dry, Block& all_wet, float volume) {
    // Loudness is heard roughly as the square of the setting. The gain slides there, since a jump would click.
    gain += std::clamp(volume * volume - gain, -0.02F, 0.02F);
    for (std::size_t i = 0; i < block; ++i) {
        all_dry[i] += gain * dry[i];
        all_wet[i] += gain * wet[i];
    }
}

void Mixer::stop_tracks() {
    std::erase_if(tracks_, [](const Track& track) { return track.done(); });
    if (tracks_.size() == max_tracks) tracks_.front().close(), tracks_.erase(tracks_.begin());
    for (Track& track : tracks_) track.stop();
}

void Mixer::play(Arrangement music, double from) {
    stop_tracks();
    for (Voice& voice : music_bus_.voices) voice.release();
    if (music.notes.empty() && synth_fade_.is_falling()) return;
    synth_fade_.rise(shortest_fade);
    music_ = std::move(music);
    music_time_ = from > 0 && music_.seconds > 0 ? std::fmod(from, music_.seconds) : -0.3;
    const auto next = std::ranges::lower_bound(music_.notes, music_time_, {}, &synth::Note::start);
    next_note_ = static_cast<std::size_t>(next - music_.notes.begin());
}

void Mixer::play(Track track) {
    stop_tracks();
    synth_fade_.fall(std::max(track.fade_in(), 0.3));
    tracks_.push_back(std::move(track));
}

void Mixer::cut_music() {
    for (Track& track : tracks_) track.cut();
    synth_fade_.fall(shortest_fade);
}

void Mixer::play(AssetKey key, const SoundAsset& sound, double pan, SharedClip clip) {
    double& ready_at = ready_at_[key];
    if (time_ < ready_at || volumes_.effects == 0) return;
    ready_at = time_ + min_gap;
    for (synth::Note note : sound.notes) {
        note.pan = std::clamp(note.pan + pan, -1.0, 1.0);
        effects_bus_.start(note);
    }
    if (!clip) return;
    std::erase_if(clips_, [](const ClipVoice& voice) { return voice.done(); });
    if (clips_.size() == max_voices) clips_.erase(clips_.begin());
    clips_.emplace_back(std::move(clip), sound.file->volume, pan);
}

void Mixer::start_due_notes() {
    for (; next_note_ < music_.notes.size() && music_.notes[next_note_].start <= music_time_; ++next_note_) {
        synth::Note note = music_.notes[next_note_];
        note.start = 0;
        if (volumes_.music > 0) music_bus_.start(note);
    }
    music_time_ += block_seconds;
    if (music_time_ < music_.seconds) return;
    music_time_ -= music_.seconds;
    next_note_ = 0;
}

void Mixer::render_music() {
    if (synth_fade_.is_over())
        music_bus_.voices.clear();
    else
        start_due_notes();
    music_bus_.synthesise();
    for (std::size_t i = 0; i < block; ++i) {
        const float gain = synth_fade_.next();
        music_bus_.dry[i] = gain * music_bus_.dry[i];
        music_bus_.wet[i] = gain * music_bus_.wet[i];
    }
    for (Track& track : tracks_) track.add_to(music_bus_.dry);
}

void Mixer::render_effects() {
    effects_bus_.synthesise();
    for (ClipVoice& clip : clips_) clip.add_to(effects_bus_.dry);
}

void Mixer::render(std::span<Sample> out) {
    for (; out.size() >= block; out = out.subspan(block), time_ += block_seconds) {
        render_music();
        render_effects();
        Block dry{}, wet{};
        music_bus_.add_to(dry, wet, volumes_.music);
        effects_bus_.add_to(dry, wet, volumes_.effects);
        for (std::size_t i = 0; i < block; ++i) {
            const Sample echo = reverb_.next(wet[i]);
            out[i] = {limit(dry[i].left + echo.left), limit(dry[i].right + echo.right)};
        }
    }
}

}  // namespace argand::audio
