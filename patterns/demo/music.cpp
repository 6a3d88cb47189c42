// The music of the title screen: a slow tune in D minor, which passes from the piano to the flute and the bells.
#include <argand/assets/instruments.hpp>

namespace demo_music {
namespace {

using namespace argand;
using namespace argand::synth;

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

[[maybe_unused]] const MusicName added = add_asset("demo/title", title);

}  // namespace
}  // namespace demo_music
