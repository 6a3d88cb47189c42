#include "argand/audio/check.hpp"

#include <fmt/format.h>

#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

void check_times(const synth::Patch& patch) {
    constexpr double shortest = 0.0001F, longest = 600;
    check_range("attack", patch.attack, shortest, longest);
    check_range("decay", patch.decay, shortest, longest);
    check_range("release", patch.release, shortest, longest);
    check_range("fm_decay", patch.fm_decay, shortest, longest);
    check_range("flare_decay", patch.flare_decay, shortest, longest);
    check_range("sweep_decay", patch.sweep_decay, shortest, longest);
}

void check_timbre(const synth::Patch& patch) {
    check_range("gain", patch.gain, 0, 10);
    check_range("sustain", patch.sustain, 0, 1);
    check_range("detune", patch.detune, -48, 48);
    check_range("fm_ratio", patch.fm_ratio, 0, 64);
    check_range("fm_depth", patch.fm_depth, 0, 8);
    check_range("cutoff", patch.cutoff, 0, 20000);
    check_range("flare", patch.flare, 0, 20000);
    check_range("sweep", patch.sweep, -128, 128);
    check_range("vibrato", patch.vibrato, 0, 48);
    check_range("room", patch.room, 0, 1);
}

}  // namespace

void check_range(const char* field, double value, double min, double max) {
    if (!(value >= min && value <= max))
        throw Error(fmt::format("{} is {:g}; it must be from {:g} to {:g}", field, value, min, max));
}

void check(const synth::Note& note) {
    check_times(note.patch);
    check_timbre(note.patch);
    check_range("pitch", note.pitch, 0, 255);
    check_range("start", note.start, 0, 86400);
    check_range("length", note.length, 0, 86400);
    check_range("loudness", note.loudness, 0, 10);
    check_range("pan", note.pan, -1, 1);
}

}  // namespace argand::audio
