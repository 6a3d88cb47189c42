#pragma once

#include "argand/assets/music.hpp"

// The stock instruments and accompaniments, to play as they are or to copy and change.
namespace argand::synth {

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

namespace grooves {
// clang-format off
inline constexpr Groove
//        bass                arpeggio            kick                snare               hat
still    {"",                 "0.2.3.4.5.4.3.2."},
calm     {"0.........2.3...", "0.2.3.4.5.4.3.2.", "",                 "",                 "----3-------3--2"},
glide    {"0.....0.....2...", "0234532302345323", "7-----5---------", "",                 "--4---4---4---43"},
stride   {"0..0..3.0..0.23.", "0.2.3.2.4.2.3.2.", "9-----6-8-------", "----7-------7---", "5-3-5-3-5-3-5-33"},
dance    {"0.3.0.3.0.3.0.32", "3202320242024202", "9---8---9---8---", "----8-------8---", "-27--27--27--273"},
clockwork{"0.-0-.2.3.-3-.2.", "0123432101234543", "8--5----8--5----", "----6-------6---", "5242524252425242"},
vast     {"0.....0.0.....2.", "0235023502350235", "9-----6---6-----", "--------9-------", "4-3-4-3-4-3-4-3-"},
gallop   {"0.000.000.003.20", "3023023030230234", "9---8---9---8-5-", "----9-------9---", "6-436-436-436-43"},
storm    {"0030030300300323", "0234543202345432", "9--68---9--68---", "----9--3----9---", "6363636363636363"};
// clang-format on
}  // namespace grooves

}  // namespace argand::synth
