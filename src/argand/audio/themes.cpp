#include "argand/audio/themes.hpp"

#include "argand/audio/instruments.hpp"

namespace argand::app {
namespace {

using namespace instruments;

// clang-format off
//                       bass                arpeggio            kick                snare               hat
constexpr Groove still  {"",                 "0.2.3.4.5.4.3.2."};
constexpr Groove calm   {"0.........2.3...", "0.2.3.4.5.4.3.2.", "",                 "",                 "----3-------3--2"};
constexpr Groove glide  {"0.....0.....2...", "0234532302345323", "7-----5---------", "",                 "--4---4---4---43"};
constexpr Groove stride {"0..0..3.0..0.23.", "0.2.3.2.4.2.3.2.", "9-----6-8-------", "----7-------7---", "5-3-5-3-5-3-5-33"};
constexpr Groove dance  {"0.3.0.3.0.3.0.32", "3202320242024202", "9---8---9---8---", "----8-------8---", "-27--27--27--273"};
constexpr Groove clock  {"0.-0-.2.3.-3-.2.", "0123432101234543", "8--5----8--5----", "----6-------6---", "5242524252425242"};
constexpr Groove vast   {"0.....0.0.....2.", "0235023502350235", "9-----6---6-----", "--------9-------", "4-3-4-3-4-3-4-3-"};
constexpr Groove gallop {"0.000.000.003.20", "3023023030230234", "9---8---9---8-5-", "----9-------9---", "6-436-436-436-43"};
constexpr Groove storm  {"0030030300300323", "0234543202345432", "9--68---9--68---", "----9--3----9---", "6363636363636363"};
// clang-format on

// D minor. The last boss and the ending quote it.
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

// An opening, a verse twice, its answer, a quiet middle, and the answer in full. Stages and bosses share this form.
Music song(double tempo, Phrase verse, Phrase answer, const std::array<Groove, 3>& grooves, const Patch& soft,
           const Patch& strong) {
    return arrange(tempo, {{.phrase = verse, .groove = grooves[0], .bars = 4},
                           {verse, grooves[1], &soft},
                           {verse, grooves[1], &strong, &piano},
                           {answer, grooves[2], &strong},
                           {verse, glide, &piano},
                           {answer, grooves[2], &strong, &soft},
                           {answer, grooves[2], &soft, &strong}});
}

Music last_boss() {
    return arrange(170, {{.phrase = eclipse, .groove = vast, .bars = 4},
                         {eclipse, gallop, &reed},
                         {eclipse, storm, &brass, &reed},
                         {origin, vast, &bell, &piano, -3},
                         {origin_answer, dance, &brass, nullptr, -3},
                         {eclipse, storm, &brass, &reed},
                         {origin, storm, &brass, &reed, -2},
                         {origin_answer, storm, &brass, &bell, -2}});
}

}  // namespace

Music compose(Theme theme) {
    switch (theme) {
        case Theme::title:
            return arrange(84, {{origin, still, &piano},
                                {origin_answer, calm, &piano},
                                {origin, calm, &flute, &piano},
                                {origin_answer, glide, &bell, &flute}});
        case Theme::tide: return song(138, tide, tide_answer, {glide, stride, dance}, piano, flute);
        case Theme::lattice: return song(146, lattice, lattice_answer, {glide, clock, dance}, bell, reed);
        case Theme::nebula: return song(128, nebula, nebula_answer, {calm, vast, gallop}, flute, brass);
        case Theme::duel: return song(162, duel, duel_answer, {gallop, gallop, storm}, reed, brass);
        case Theme::eclipse: return last_boss();
        case Theme::ending:
            return arrange(76, {{dawn, still, &piano}, {origin, calm, &flute}, {dawn, glide, &flute, &bell}});
        case Theme::silence: break;
    }
    return {};
}

}  // namespace argand::app
