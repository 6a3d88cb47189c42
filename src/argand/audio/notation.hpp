#pragma once

#include <string_view>
#include <vector>

#include "argand/audio/voice.hpp"

// Music as text. A bar has sixteen steps.
namespace argand::app {

/// A tune and its harmony.
struct Phrase {
    /// A chord for each bar, or two joined by a comma: "Am F C,G7".
    std::string_view chords;
    /// Pitches, with a length in steps where it changes; "-" rests and "|" ends a bar: "a4/6 c#5/2 e5/4 - |".
    std::string_view melody;
};

/// One bar of accompaniment, a character for each step. A digit plays that note of the chord, counting up from its
/// root, "." holds and "-" rests. A drum's digit is how hard it is struck.
struct Groove {
    std::string_view bass{};
    std::string_view arpeggio{};
    std::string_view kick{};
    std::string_view snare{};
    std::string_view hat{};
};

/// A phrase as it is played once.
struct Section {
    Phrase phrase;
    Groove groove;
    const Patch* lead = nullptr;    ///< Plays the melody, if anything does.
    const Patch* second = nullptr;  ///< Plays a harmony below it.
    int transpose = 0;
    std::size_t bars = 8;  ///< Fewer play only the phrase's opening.
};

/// Notes in order of their start, to be played in a loop.
struct Music {
    std::vector<Note> notes;
    double seconds = 0;
};

/// Writes out every instrument's notes. A bar of the wrong length or an unknown symbol is an Error.
[[nodiscard]] Music arrange(double beats_a_minute, const std::vector<Section>& sections);

}  // namespace argand::app
