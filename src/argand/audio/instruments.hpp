#pragma once

#include "argand/audio/voice.hpp"

namespace argand::app::instruments {

// clang-format off
inline constexpr Patch piano{.gain = 0.30F, .decay = 0.9F, .release = 0.25F, .detune = 0.04F,
                             .fm_depth = 0.26F, .fm_decay = 0.45F, .room = 0.45F};
inline constexpr Patch bell{.gain = 0.27F, .decay = 0.6F, .release = 0.35F, .detune = 0.05F,
                            .fm_ratio = 4, .fm_depth = 0.14F, .fm_decay = 0.16F, .room = 0.5F};
inline constexpr Patch flute{.gain = 0.23F, .attack = 0.025F, .decay = 0.25F, .sustain = 0.7F, .release = 0.06F,
                             .fm_depth = 0.13F, .fm_decay = 2, .sweep = -0.4F, .sweep_decay = 0.03F,
                             .vibrato = 0.16F, .room = 0.4F};
inline constexpr Patch reed{.wave = Wave::square, .gain = 0.15F, .attack = 0.008F, .decay = 0.2F, .sustain = 0.6F,
                            .release = 0.05F, .detune = 0.06F, .cutoff = 1900, .flare = 2200, .vibrato = 0.14F,
                            .room = 0.35F};
inline constexpr Patch brass{.wave = Wave::saw, .gain = 0.29F, .attack = 0.012F, .decay = 0.3F, .sustain = 0.7F,
                             .release = 0.06F, .detune = 0.12F, .cutoff = 2400, .flare = 2000, .flare_decay = 0.18F,
                             .sweep = -0.5F, .sweep_decay = 0.02F, .vibrato = 0.18F, .room = 0.35F};
inline constexpr Patch strings{.wave = Wave::saw, .gain = 0.075F, .attack = 0.3F, .sustain = 1, .release = 0.18F,
                               .detune = 0.16F, .cutoff = 1200, .room = 0.6F};
inline constexpr Patch harp{.gain = 0.105F, .decay = 0.22F, .release = 0.15F, .fm_ratio = 2, .fm_depth = 0.2F,
                            .fm_decay = 0.07F, .room = 0.45F};
inline constexpr Patch bass{.wave = Wave::saw, .gain = 0.30F, .attack = 0.005F, .decay = 0.35F, .sustain = 0.45F,
                            .release = 0.025F, .cutoff = 260, .flare = 750, .flare_decay = 0.09F, .room = 0};
inline constexpr Patch kick{.gain = 0.5F, .attack = 0.001F, .decay = 0.075F, .sweep = 26, .sweep_decay = 0.022F,
                            .room = 0};
inline constexpr Patch snare{.wave = Wave::noise, .gain = 0.34F, .attack = 0.001F, .decay = 0.055F, .cutoff = 4200,
                             .flare = 3000, .flare_decay = 0.03F, .room = 0.25F};
inline constexpr Patch drum{.gain = 0.2F, .attack = 0.001F, .decay = 0.04F, .sweep = 7, .sweep_decay = 0.02F};
inline constexpr Patch hat{.wave = Wave::noise, .gain = 0.085F, .attack = 0.001F, .decay = 0.02F, .cutoff = 7500,
                           .high_pass = true, .room = 0.1F};
inline constexpr Patch cymbal{.wave = Wave::noise, .gain = 0.07F, .decay = 0.5F, .detune = 1, .cutoff = 5500,
                              .high_pass = true, .room = 0.4F};
// clang-format on

}  // namespace argand::app::instruments
