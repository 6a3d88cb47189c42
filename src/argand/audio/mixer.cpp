#include "argand/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace argand::audio {
namespace {

constexpr std::size_t max_voices = 64;
constexpr double min_gap = 0.07;
constexpr double block_seconds = double{Mixer::block} / sample_rate;

// Nearly straight for ordinary levels, and bends smoothly to 1 for any pile of explosions.
float limit(float x) { return x / std::sqrt(std::sqrt(1 + x * x * x * x)); }

}  // namespace

Mixer::Mixer() {
    music_bus_.voices.reserve(max_voices);
    effects_bus_.voices.reserve(max_voices);
}

void Mixer::Bus::start(const synth::Note& note) {
    if (voices.size() == max_voices) voices.erase(voices.begin());
    voices.emplace_back(note);
}

void Mixer::Bus::add_to(Block& dry, Block& wet, float volume) {
    Block own_dry{}, own_wet{};
    for (Voice& voice : voices) voice.render(own_dry, own_wet);
    std::erase_if(voices, [](const Voice& voice) { return voice.done(); });
    // Loudness is heard roughly as the square of the setting. The gain slides there, since a jump would click.
    gain += std::clamp(volume * volume - gain, -0.02F, 0.02F);
    for (std::size_t i = 0; i < block; ++i) {
        dry[i] = {dry[i].left + gain * own_dry[i].left, dry[i].right + gain * own_dry[i].right};
        wet[i] = {wet[i].left + gain * own_wet[i].left, wet[i].right + gain * own_wet[i].right};
    }
}

void Mixer::play(Arrangement music) {
    for (Voice& voice : music_bus_.voices) voice.release();
    music_ = std::move(music);
    next_note_ = 0;
    music_time_ = -0.3;
}

void Mixer::play(AssetKey key, const SoundAsset& sound, double pan) {
    double& ready_at = ready_at_[key];
    if (time_ < ready_at || volumes_.effects == 0) return;
    ready_at = time_ + min_gap;
    for (synth::Note note : sound.notes) {
        note.pan = std::clamp(note.pan + pan, -1.0, 1.0);
        effects_bus_.start(note);
    }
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

void Mixer::render(std::span<Sample> out) {
    for (; out.size() >= block; out = out.subspan(block), time_ += block_seconds) {
        start_due_notes();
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
