#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "argand/assets/sound.hpp"

// Music as text: docs/sound.rst. A bar has four beats of four steps. Every text must be a literal.
namespace argand::synth {

/// A tune and its harmony.
struct Phrase {
    /// A chord for each bar, or two joined by a comma: "Am F C,G7".
    std::string_view chords;
    /// Pitches, with a length in steps where it changes; "-" rests and "|" ends a bar: "a4/6 c#5/2 e5/4 - |".
    std::string_view melody{};

    bool operator==(const Phrase&) const = default;
};

/// One bar of accompaniment, a character for each step. A digit plays that note of the chord, counting up from its
/// root, "." holds and "-" rests. A drum's digit is how hard it is struck.
struct Groove {
    std::string_view bass{};
    std::string_view arpeggio{};
    std::string_view kick{};
    std::string_view snare{};
    std::string_view hat{};

    bool operator==(const Groove&) const = default;
};

/// A phrase as it is played once.
struct Section {
    Phrase phrase;
    Groove groove{};
    std::optional<Patch> lead{};    ///< Plays the melody, if anything does.
    std::optional<Patch> second{};  ///< Plays a harmony below it.
    int transpose = 0;              ///< In semitones.
    std::optional<int> bars{};      ///< If given, only so many of the phrase's first bars are played.

    bool operator==(const Section&) const = default;
};

}  // namespace argand::synth

namespace argand {

namespace detail {
/// What `music(file, options)` stands for.
struct MusicFile {
    std::string path;
    std::optional<double> loop_start{};
    std::optional<double> loop_end{};
    double volume = 1;
    double fade_in = 0;
    double fade_out = 1;
    bool loop = true;

    bool operator==(const MusicFile&) const = default;
};
}  // namespace detail

/// Music that plays in a loop. Name it with `add_asset`. Its text is read only when it starts to play.
struct MusicAsset {
    static constexpr std::string_view kind = "music";

    double tempo = 120;                       ///< Beats a minute.
    std::vector<synth::Section> sections{};   ///< With none, and no file, it is silent.
    std::optional<detail::MusicFile> file{};  ///< Plays in place of the sections.

    bool operator==(const MusicAsset&) const = default;
};

}  // namespace argand
