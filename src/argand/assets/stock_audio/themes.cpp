// The stock themes, registered as an author's would be.
#include <array>

#include "argand/assets/instruments.hpp"
#include "argand/assets/stock.hpp"

namespace argand::stock_themes {
namespace {

using namespace synth;
using namespace synth::grooves;

// D minor. The eclipse and the ending both quote it.
constexpr Phrase origin{"Bbmaj7 C Am7 Dm Gm7 C Fmaj7 A7",
                        "d5/6 f5/2 a5/8 | g5/6 e5/2 c5/4 d5/2 e5 | e5/6 g5/2 c6/4 g5 | f5/2 e5 d5/12 | "
                        "d5/6 f5/2 bb5/4 a5 | g5/6 e5/2 c5/4 g5 | a5/6 g5/2 f5/4 e5 | e5/8 c#5/4 e5 |"};
constexpr Phrase origin_answer{"Bb C Dm Am Gm7 Am7 Bb,C Dm",
                               "f5/4 bb5 d6/6 c6/2 | c6/4 g5 e5 g5 | a5/6 d6/2 e6/4 f6 | e6/6 c6/2 a5/8 | "
                               "bb5/6 a5/2 g5/4 d6 | c6/6 a5/2 e5/4 g5 | f5/4 d5 e5 g5 | d5/16 |"};

// E minor, rocking three against two like water.
constexpr Phrase tide{"Em C D Bm C G Am B7",
                      "b4/3 e5 f#5/2 g5/4 f#5/2 e5 | e5/3 g5 a5/2 g5/4 e5 | f#5/3 a5 b5/2 a5/4 f#5/2 d5 | "
                      "f#5/6 d5/2 b4/8 | c5/3 e5 g5/2 c6/4 b5/2 a5 | b5/6 g5/2 d5/4 g5 | a5/3 g5 e5/2 c5/4 e5 | "
                      "f#5/8 d#5/4 b4 |"};
constexpr Phrase tide_answer{"C D Em G C D C,B7 Em",
                             "g5/2 a5 b5 c6/6 b5/2 g5 | a5/6 f#5/2 d5/4 a5 | b5/2 a5 b5 e6/6 d6/2 b5 | "
                             "d6/6 b5/2 g5/8 | e6/4 d6/2 c6/4 b5/2 g5/4 | a5/4 b5/2 d6/4 a5/2 f#5/4 | "
                             "e5/6 g5/2 f#5/4 d#5 | e5/12 -/4 |"};

// A minor: one figure, tiled down the circle of fifths.
constexpr Phrase lattice{"Am Dm7 G7 Cmaj7 Fmaj7 Dm E7 Am",
                         "e5/2 a5 b5 c6 a5 b5 e5 g5 | f5/4 a5/2 d6/6 c6/2 a5 | d5/2 g5 a5 b5 g5 a5 d5 f5 | "
                         "e5/4 g5/2 c6/6 b5/2 g5 | c5/2 f5 g5 a5 f5 g5 c5 e5 | d5/4 f5/2 a5/6 g5/2 f5 | "
                         "e5/2 g#5 b5 d6 b5 g#5 e5 b5 | a5/12 -/4 |"};
constexpr Phrase lattice_answer{"F G Em Am Dm G7 C E7",
                                "c6/6 a5/2 c6/4 f6 | d6/6 b5/2 g5/4 d6 | e6/6 d6/2 b5/4 g5 | a5/2 b5 c6/4 e6/8 | "
                                "f6/6 e6/2 d6/4 a5 | b5/4 d6 g6 f6 | e6/6 d6/2 c6/4 e6 | b5/8 g#5/4 e5 |"};

// C minor, in long notes that open into the major.
constexpr Phrase nebula{"Cm Ab Eb Bb Fm Ab Bb G",
                        "g4/4 c5 d5/2 eb5/6 | eb5/6 c5/2 ab5/8 | g5/6 f5/2 eb5/4 bb4 | d5/6 eb5/2 f5/8 | "
                        "f5/4 ab5 c6/6 bb5/2 | ab5/6 g5/2 eb5/8 | f5/4 d5/2 f5/6 bb5/4 | g5/8 b4/4 d5 |"};
constexpr Phrase nebula_answer{"Ab Bb Gm Cm Ab Bb Csus C",
                               "c6/3 bb5 ab5/2 eb5/4 c6 | d6/3 c6 bb5/2 f5/4 d6 | d6/3 eb6 d6/2 bb5/4 g5 | "
                               "c6/8 g5/4 bb5 | c6/3 eb6 f6/2 eb6/4 c6 | d6/3 f6 g6/2 f6/4 d6 | c6/8 g5/4 f5 | "
                               "e5/4 g5 c6/8 |"};

// D minor.
constexpr Phrase duel{"Dm Dm Bb C Dm Dm Gm A",
                      "d5/2 a4 d5 e5 f5/3 e5 d5/2 | a5/3 g5 f5/2 d5 e5 f5/4 | d5/2 bb4 d5 f5 bb5/3 a5 f5/2 | "
                      "g5/3 f5 e5/2 c5 e5 g5/4 | a5/2 f5 a5 c6 d6/3 c6 a5/2 | f5/3 g5 a5/2 f5 e5 d5/4 | "
                      "g5/2 a5 bb5 d6 bb5/3 a5 g5/2 | a5/4 e5/2 a5 c#6/4 e6 |"};
constexpr Phrase duel_answer{"Bb C Dm F Gm A Dm A",
                             "d6/6 c6/2 bb5/4 f5 | g5/4 c6 e6/6 c6/2 | d6/3 e6 f6/2 d6/4 a5 | c6/8 a5/4 c6 | "
                             "bb5/3 c6 d6/2 g6/4 f6 | e6/3 d6 c#6/2 a5/4 e6 | f6/3 e6 d6/2 a5/4 f5 | e5/4 a5 c#6/8 |"};

// B minor.
constexpr Phrase eclipse{"Bm G A F#m G Em F#sus F#",
                         "f#5/3 b5 c#6/2 d6/4 c#6/2 b5 | b5/3 g5 d5/2 g5/4 b5 | a5/3 c#6 d6/2 e6/4 d6/2 c#6 | "
                         "c#6/6 a5/2 f#5/8 | g5/3 b5 d6/2 g6/4 f#6/2 e6 | e6/3 d6 b5/2 g5/4 b5 | "
                         "c#6/6 b5/2 c#6/4 f#6 | a#5/8 c#6/4 f#5 |"};

// F major.
constexpr Phrase dawn{"F C Dm Am Bb F Gm7,C F",
                      "a5/6 g5/2 f5/4 c6 | g5/6 f5/2 e5/4 c5 | f5/4 a5 d6/6 c6/2 | c6/8 a5/4 e5 | "
                      "d5/4 f5 bb5/6 a5/2 | a5/6 g5/2 f5/4 c5 | d5/4 bb5 g5 e5 | f5/16 |"};

// An opening, a verse twice, its answer, a quiet middle, and the answer in full.
MusicAsset song(double tempo, Phrase verse, Phrase answer, const std::array<Groove, 3>& backing, const Patch& soft,
                const Patch& strong) {
    return {tempo,
            {{.phrase = verse, .groove = backing[0], .bars = 4},
             {verse, backing[1], soft},
             {verse, backing[1], strong, piano},
             {answer, backing[2], strong},
             {verse, glide, piano},
             {answer, backing[2], strong, soft},
             {answer, backing[2], soft, strong}}};
}

MusicAsset finale() {
    return {170,
            {{.phrase = eclipse, .groove = vast, .bars = 4},
             {eclipse, gallop, reed},
             {eclipse, storm, brass, reed},
             {origin, vast, bell, piano, -3},
             {origin_answer, dance, brass, std::nullopt, -3},
             {eclipse, storm, brass, reed},
             {origin, storm, brass, reed, -2},
             {origin_answer, storm, brass, bell, -2}}};
}

[[maybe_unused]] const MusicName added[] = {
    add_asset(Theme::tide.name(), song(138, tide, tide_answer, {glide, stride, dance}, piano, flute)),
    add_asset(Theme::lattice.name(), song(146, lattice, lattice_answer, {glide, clockwork, dance}, bell, reed)),
    add_asset(Theme::nebula.name(), song(128, nebula, nebula_answer, {calm, vast, gallop}, flute, brass)),
    add_asset(Theme::duel.name(), song(162, duel, duel_answer, {gallop, gallop, storm}, reed, brass)),
    add_asset(Theme::eclipse.name(), finale()),
    add_asset(Theme::ending.name(),
              MusicAsset{76, {{dawn, still, piano}, {origin, calm, flute}, {dawn, glide, flute, bell}}}),
};

}  // namespace
}  // namespace argand::stock_themes
