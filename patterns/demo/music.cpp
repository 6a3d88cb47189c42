// The music of the title screen, of the Extra stage and of its boss.
#include <argand/assets/instruments.hpp>

namespace demo_music {
namespace {

using namespace argand;
using namespace argand::synth;

// A slow tune in D minor, which passes from the piano to the flute and the bells.
constexpr Phrase origin{"Bbmaj7 C Am7 Dm Gm7 C Fmaj7 A7",
                        "d5/6 f5/2 a5/8 | g5/6 e5/2 c5/4 d5/2 e5 | e5/6 g5/2 c6/4 g5 | f5/2 e5 d5/12 | "
                        "d5/6 f5/2 bb5/4 a5 | g5/6 e5/2 c5/4 g5 | a5/6 g5/2 f5/4 e5 | e5/8 c#5/4 e5 |"};
constexpr Phrase origin_answer{"Bb C Dm Am Gm7 Am7 Bb,C Dm",
                               "f5/4 bb5 d6/6 c6/2 | c6/4 g5 e5 g5 | a5/6 d6/2 e6/4 f6 | e6/6 c6/2 a5/8 | "
                               "bb5/6 a5/2 g5/4 d6 | c6/6 a5/2 e5/4 g5 | f5/4 d5 e5 g5 | d5/16 |"};

const MusicAsset title{.tempo = 84,
                       .sections = {{origin, grooves::still, piano},
                                    {origin_answer, grooves::calm, piano},
                                    {origin, grooves::calm, flute, piano},
                                    {origin_answer, grooves::glide, bell, flute}}};

// F sharp minor: a figure that climbs a little farther each time that it sets out.
constexpr Phrase beyond{"F#m D E C#m D Bm C#sus C#",
                        "c#5/2 f#5 g#5 a5/4 g#5/2 f#5 c#6 | d6/6 c#6/2 a5/4 f#5 | b4/2 e5 f#5 g#5/4 f#5/2 e5 b5 | "
                        "c#6/6 b5/2 g#5/4 e5 | f#5/3 a5 d6/2 e6/3 d6 c#6/2 | d6/3 b5 f#5/2 b5/4 d6 | "
                        "c#6/6 g#5/2 f#5/4 g#5 | f5/8 g#5/4 c#6 |"};
constexpr Phrase beyond_answer{"D E F#m A Bm C#m D,E F#m",
                               "f#6/4 e6/2 d6/4 c#6/2 d6/4 | e6/4 d6/2 c#6/4 b5/2 g#5/4 | "
                               "a5/2 b5 c#6 f#6/6 e6/2 c#6 | e6/6 c#6/2 a5/8 | b5/3 c#6 d6/2 f#6/4 d6 | "
                               "e6/3 c#6 g#5/2 e6/4 c#6 | d6/4 a5 b5 g#5 | f#5/12 -/4 |"};
constexpr Phrase horizon{"Dmaj7 C#m7 Bm7 Amaj7 Dmaj7 E C#sus C#7",
                         "a5/8 c#6 | b5/12 g#5/4 | f#5/8 a5 | g#5/12 e5/4 | f#5/4 a5 c#6 e6 | e6/6 d6/2 b5/8 | "
                         "c#6/8 f#5 | f5/4 g#5 b5 c#6 |"};

const MusicAsset road{.tempo = 152,
                      .sections = {{.phrase = beyond, .groove = grooves::glide, .bars = 4},
                                   {beyond, grooves::stride, piano},
                                   {beyond, grooves::dance, reed, piano},
                                   {beyond_answer, grooves::dance, brass},
                                   {horizon, grooves::vast, flute, bell},
                                   {beyond, grooves::clockwork, bell, piano},
                                   {beyond_answer, grooves::gallop, brass, reed},
                                   {horizon, grooves::glide, piano},
                                   {beyond_answer, grooves::storm, brass, bell}}};

// G minor. Its notes halve in length, as Zeno's steps do; the title's tune comes back at its height.
constexpr Phrase zeta{"Gm Eb F Dm Eb Cm Dsus D",
                      "g5/8 bb5/4 d6/2 c6/1 bb5 | g5/8 eb6/4 d6/2 c6/1 bb5 | a5/8 c6/4 f6/2 eb6/1 c6 | "
                      "d6/6 a5/2 f5/4 a5 | bb5/3 g5 eb5/2 g5/3 bb5 eb6/2 | eb6/3 d6 c6/2 g5/4 c6 | "
                      "d6/2 a5 g5 a5 d6 a5 g5 a5 | f#5/4 a5 d6 f#6 |"};
constexpr Phrase zeta_answer{"Eb F Gm Bb Cm D Gm,Eb D7",
                             "g6/6 f6/2 eb6/4 bb5 | c6/3 f6 eb6/2 d6/4 c6 | d6/3 bb5 g5/2 bb5 c6 d6/4 | "
                             "f6/8 d6/4 f6 | g6/3 f6 eb6/2 c6/4 eb6 | f#6/3 eb6 d6/2 a5/4 c6 | "
                             "bb5/4 d6 eb6 g6 | f#6/8 d6/4 c6/2 a5 |"};
constexpr Groove limping{"0..0..0.3..3..2.", "0240240235235232", "9--7--7-9--7--7-", "----9-------9--4",
                         "6336336363363363"};

const MusicAsset duel{.tempo = 176,
                      .sections = {{.phrase = zeta, .groove = grooves::clockwork, .lead = bell, .bars = 4},
                                   {zeta, limping, reed},
                                   {zeta, limping, brass, reed},
                                   {zeta_answer, grooves::storm, brass},
                                   {zeta, grooves::vast, piano, bell},
                                   {zeta_answer, grooves::gallop, reed, brass},
                                   {origin, grooves::dance, brass, bell, -7},
                                   {origin_answer, grooves::storm, brass, reed, -7},
                                   {zeta_answer, grooves::storm, brass, bell}}};

[[maybe_unused]] const MusicName added[] = {add_asset("demo/title", title), add_asset("demo/beyond", road),
                                            add_asset("demo/zeta", duel)};

}  // namespace
}  // namespace demo_music
