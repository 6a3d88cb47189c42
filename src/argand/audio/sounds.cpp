#include "argand/audio/sounds.hpp"

#include "argand/audio/instruments.hpp"

namespace argand::app {
namespace {

using namespace instruments;

// clang-format off
constexpr Patch blip{.gain = 0.2F, .attack = 0.001F, .decay = 0.035F, .fm_ratio = 2, .fm_depth = 0.1F, .room = 0.15F};
constexpr Patch pew{.gain = 0.13F, .attack = 0.001F, .decay = 0.03F, .fm_depth = 0.15F, .sweep = 12,
                    .sweep_decay = 0.025F, .room = 0.1F};
constexpr Patch puff{.wave = Wave::noise, .gain = 0.5F, .decay = 0.07F, .cutoff = 500, .flare = 4000,
                     .flare_decay = 0.04F};
constexpr Patch blast{.wave = Wave::noise, .gain = 1.1F, .decay = 0.4F, .detune = 1, .cutoff = 160, .flare = 3500,
                      .flare_decay = 0.16F, .room = 0.4F};
constexpr Patch boom{.gain = 0.5F, .decay = 0.3F, .sweep = 22, .sweep_decay = 0.1F};
constexpr Patch rise{.wave = Wave::saw, .gain = 0.16F, .attack = 0.55F, .decay = 0.1F, .detune = 0.3F, .cutoff = 2500,
                     .sweep = -30, .sweep_decay = 0.35F, .room = 0.5F};
constexpr Patch beam{.wave = Wave::saw, .gain = 0.2F, .attack = 0.01F, .decay = 0.2F, .detune = 0.4F, .cutoff = 900,
                     .flare = 4000, .sweep = 14, .sweep_decay = 0.04F, .room = 0.3F};
constexpr Patch plunge{.wave = Wave::square, .gain = 0.24F, .decay = 0.2F, .cutoff = 2600, .sweep = 44,
                       .sweep_decay = 0.2F, .room = 0.3F};
// clang-format on

Note at(double start, const Patch& patch, double pitch, double loudness = 1) {
    return {.patch = &patch, .pitch = pitch, .start = start, .length = 3, .loudness = loudness};
}

std::vector<Note> run(const Patch& patch, double gap, std::initializer_list<int> pitches, double loudness = 1) {
    std::vector<Note> notes;
    for (const int pitch : pitches)
        notes.push_back(at(gap * static_cast<double>(notes.size()), patch, pitch, loudness));
    return notes;
}

}  // namespace

std::vector<Note> notes_of(Effect effect) {
    switch (effect) {
        case Effect::shot: return {at(0, pew, 67, 0.8), at(0, puff, 1, 0.12)};
        case Effect::burst: return {at(0, puff, 2, 0.6), at(0, drum, 50)};
        case Effect::chime: return run(bell, 0.04, {88, 93}, 0.35);
        case Effect::charge: return {at(0, rise, 79)};
        case Effect::laser: return {at(0, beam, 52)};
        case Effect::thud: return {at(0, kick, 36, 0.7)};
        case Effect::explosion: return {at(0, blast, 3, 0.6), at(0, boom, 33, 0.6)};
        case Effect::fire: return {at(0, pew, 81, 0.45)};
        case Effect::strike: return {at(0, drum, 57, 0.3), at(0, hat, 4, 0.4)};
        case Effect::kill: return {at(0, puff, 5), at(0, pew, 55, 1.5)};
        case Effect::graze: return {at(0, hat, 6, 2), at(0, blip, 103, 0.25)};
        case Effect::pickup: return run(blip, 0.03, {88, 95}, 0.35);
        case Effect::power_up: return run(harp, 0.05, {74, 78, 81, 86}, 2);
        case Effect::extend: return run(bell, 0.09, {79, 84, 88, 91, 88, 96}, 0.8);
        case Effect::hit: return {at(0, plunge, 45), at(0, puff, 7)};
        case Effect::death: return {at(0, blast, 8), at(0, boom, 31), at(0.05, plunge, 33, 0.7)};
        case Effect::bomb: return {at(0, boom, 28), at(0, blast, 9, 0.8), at(0, rise, 86), at(0, cymbal, 9, 1.5)};
        case Effect::spell:
            return {at(0, cymbal, 10, 1.5), at(0, boom, 38, 0.6), at(0, bell, 74), at(0.08, bell, 81),
                    at(0.16, bell, 86)};
        case Effect::capture: return run(bell, 0.07, {74, 81, 86, 90, 93, 98}, 0.8);
        case Effect::boss_death:
            return {at(0, blast, 11), at(0.2, blast, 12, 0.7), at(0.45, blast, 13), at(0.45, boom, 26, 1.2)};
        case Effect::stage_clear: return run(piano, 0.11, {62, 69, 74, 78, 81, 86}, 0.9);
        case Effect::tick: return {at(0, blip, 93)};
        case Effect::move: return {at(0, blip, 81, 0.7)};
        case Effect::accept: return run(harp, 0.06, {81, 86}, 1.2);
        case Effect::back: return run(harp, 0.06, {74, 69}, 1.2);
        case Effect::pause: return run(harp, 0.05, {86, 81, 74}, 1.1);
    }
    return {};
}

}  // namespace argand::app
