#include "argand/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace argand::audio {
namespace {

constexpr float silence = 0.001F;

float fraction(float turns) { return turns - static_cast<float>(static_cast<int>(turns)); }

// A refined parabola: within 0.001 of the sine, for turns above -8.
float sine(float turns) {
    const float x = 1 - 2 * fraction(turns + 8);
    const float y = 4 * x * (1 - std::abs(x));
    return y * (0.775F + 0.225F * std::abs(y));
}

// The jump is rounded over two samples (PolyBLEP), or its overtones would fold back out of tune.
float saw(float phase, float step) {
    const float after = std::max(0.F, 1 - phase / step);
    const float before = std::max(0.F, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

float white(std::uint32_t& state) {
    state = state * 1664525U + 1013904223U;
    return static_cast<float>(state >> 8) * 0x1p-23F - 1;
}

// Cut off long before it could become a slow denormal.
float fall(float time, float decay) { return time > 20 * decay ? 0 : std::exp(-time / decay); }

}  // namespace

// What stays fixed over one call of render.
struct Voice::Tone {
    float step;
    float fm_depth;
    float warp;
    float damping;
};

Voice::Voice(const synth::Note& note) : note_(note), time_(-note.start) {
    oscillators_[0].noise = static_cast<std::uint32_t>(note.pitch * 7919);
    oscillators_[1].noise = ~oscillators_[0].noise;
}

void Voice::release() { note_.length = std::clamp(time_, 0.0, note_.length); }

float Voice::level_at(float time) const {
    const synth::Patch& patch = note_.patch;
    const float held = std::clamp(time, 0.F, static_cast<float>(note_.length));
    const float rise = std::min(1.F, held / patch.attack);
    const float body = patch.sustain + (1 - patch.sustain) * fall(std::max(0.F, held - patch.attack), patch.decay);
    return rise * body * fall(std::max(0.F, time - held), patch.release);
}

Voice::Tone Voice::tone_at(float time, float detune) const {
    const synth::Patch& patch = note_.patch;
    const float vibrato = patch.vibrato * std::clamp(4 * time - 0.6F, 0.F, 1.F) * sine(5.5F * time);
    const float pitch =
        static_cast<float>(note_.pitch) + detune + vibrato + patch.sweep * fall(time, patch.sweep_decay);
    const float cutoff = std::min(patch.cutoff + patch.flare * fall(time, patch.flare_decay), 20000.F);
    const float warp = std::tan(std::numbers::pi_v<float> * cutoff / sample_rate);
    return {.step = std::min(440 * std::exp2((pitch - 69) / 12) / sample_rate, 0.45F),
            .fm_depth = patch.fm_depth * fall(time, patch.fm_decay),
            .warp = warp,
            .damping = 1 / (1 + warp * (warp + 1.2F))};
}

float Voice::next(Oscillator& o, const Tone& tone) const {
    const synth::Patch& patch = note_.patch;
    o.phase = fraction(o.phase + tone.step);
    if (patch.wave == synth::Wave::sine) {
        o.modulator = fraction(o.modulator + tone.step * patch.fm_ratio);
        return sine(o.phase + tone.fm_depth * sine(o.modulator));
    }
    float raw = patch.wave == synth::Wave::noise ? white(o.noise) : saw(o.phase, tone.step);
    if (patch.wave == synth::Wave::square) raw -= saw(fraction(o.phase + 0.5F), tone.step);
    // A two-pole state-variable filter, integrated by trapezoids so that it is stable at every cutoff.
    const float band = tone.damping * (o.band + tone.warp * (raw - o.low));
    const float low = o.low + tone.warp * band;
    o.band = 2 * band - o.band;
    o.low = 2 * low - o.low;
    return patch.high_pass ? raw - low - 1.2F * band : low;
}

void Voice::render(std::span<Sample> dry, std::span<Sample> wet) {
    const synth::Patch& patch = note_.patch;
    const auto begin = static_cast<float>(time_);
    time_ += static_cast<double>(dry.size()) / sample_rate;
    if (time_ <= 0) return;
    const float from = level_at(begin);
    const float to = level_at(static_cast<float>(time_));
    done_ = begin > patch.attack && to < silence;

    const bool pair = patch.detune != 0;
    const std::array tones{tone_at(std::max(begin, 0.F), -patch.detune / 2),
                           tone_at(std::max(begin, 0.F), patch.detune / 2)};
    const auto gain = [&](double side) {
        return patch.gain * static_cast<float>(note_.loudness * std::sqrt((1 + side) / 2));
    };
    const Sample sides{gain(-note_.pan), gain(note_.pan)};
    const float slope = (to - from) / static_cast<float>(dry.size());
    float level = from;
    for (std::size_t i = 0; i < dry.size(); ++i, level += slope) {
        const float a = level * next(oscillators_[0], tones[0]);
        const float b = pair ? level * next(oscillators_[1], tones[1]) : a;
        const Sample out{sides.left * (0.75F * a + 0.25F * b), sides.right * (0.25F * a + 0.75F * b)};
        dry[i] = {dry[i].left + out.left, dry[i].right + out.right};
        wet[i] = {wet[i].left + patch.room * out.left, wet[i].right + patch.room * out.right};
    }
}

}  // namespace argand::audio
