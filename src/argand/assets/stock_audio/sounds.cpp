// The stock sounds, registered as an author's would be.
#include "argand/assets/instruments.hpp"
#include "argand/assets/sound_names.hpp"
#include "argand/assets/stock.hpp"

namespace argand::stock_sounds {
namespace {

using namespace synth;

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
    return {.patch = patch, .pitch = pitch, .start = start, .length = 3, .loudness = loudness};
}

std::vector<Note> arpeggio(const Patch& patch, double gap, std::initializer_list<int> pitches, double loudness = 1) {
    std::vector<Note> notes;
    for (const int pitch : pitches)
        notes.push_back(at(gap * static_cast<double>(notes.size()), patch, pitch, loudness));
    return notes;
}

SoundName add(SoundName name, std::vector<Note> notes) { return add_asset(name.name(), SoundAsset{std::move(notes)}); }

[[maybe_unused]] const SoundName added[] = {
    add(Sound::shot, {at(0, pew, 67, 0.8), at(0, puff, 1, 0.12)}),
    add(Sound::burst, {at(0, puff, 2, 0.6), at(0, drum, 50)}),
    add(Sound::chime, arpeggio(bell, 0.04, {88, 93}, 0.35)),
    add(Sound::charge, {at(0, rise, 79)}),
    add(Sound::laser, {at(0, beam, 52)}),
    add(Sound::thud, {at(0, kick, 36, 0.7)}),
    add(Sound::explosion, {at(0, blast, 3, 0.6), at(0, boom, 33, 0.6)}),
    add(game_sounds::fire, {at(0, pew, 81, 0.45)}),
    add(game_sounds::strike, {at(0, drum, 57, 0.3), at(0, hat, 4, 0.4)}),
    add(game_sounds::kill, {at(0, puff, 5), at(0, pew, 55, 1.5)}),
    add(game_sounds::graze, {at(0, hat, 6, 2), at(0, blip, 103, 0.25)}),
    add(game_sounds::pickup, arpeggio(blip, 0.03, {88, 95}, 0.35)),
    add(game_sounds::power_up, arpeggio(harp, 0.05, {74, 78, 81, 86}, 2)),
    add(game_sounds::extend, arpeggio(bell, 0.09, {79, 84, 88, 91, 88, 96}, 0.8)),
    add(game_sounds::hit, {at(0, plunge, 45), at(0, puff, 7)}),
    add(game_sounds::death, {at(0, blast, 8), at(0, boom, 31), at(0.05, plunge, 33, 0.7)}),
    add(game_sounds::bomb, {at(0, boom, 28), at(0, blast, 9, 0.8), at(0, rise, 86), at(0, cymbal, 9, 1.5)}),
    add(game_sounds::spell,
        {at(0, cymbal, 10, 1.5), at(0, boom, 38, 0.6), at(0, bell, 74), at(0.08, bell, 81), at(0.16, bell, 86)}),
    add(game_sounds::capture, arpeggio(bell, 0.07, {74, 81, 86, 90, 93, 98}, 0.8)),
    add(game_sounds::boss_death,
        {at(0, blast, 11), at(0.2, blast, 12, 0.7), at(0.45, blast, 13), at(0.45, boom, 26, 1.2)}),
    add(game_sounds::stage_clear, arpeggio(piano, 0.11, {62, 69, 74, 78, 81, 86}, 0.9)),
    add(game_sounds::tick, {at(0, blip, 93)}),
    add(menu_sounds::move, {at(0, blip, 81, 0.7)}),
    add(menu_sounds::accept, arpeggio(harp, 0.06, {81, 86}, 1.2)),
    add(menu_sounds::back, arpeggio(harp, 0.06, {74, 69}, 1.2)),
    add(menu_sounds::pause, arpeggio(harp, 0.05, {86, 81, 74}, 1.1)),
};

}  // namespace
}  // namespace argand::stock_sounds
