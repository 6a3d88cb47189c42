#include "argand/audio/arranger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <sstream>
#include <string>

#include "argand/assets/instruments.hpp"
#include "argand/audio/check.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr int bar = 16;

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream{std::string(text)};
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

// Takes a letter and its sharp or flat from the front of `text`, and returns semitones above C.
std::optional<int> take_pitch_class(std::string_view& text) {
    if (text.empty()) return {};
    const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(text[0])));
    const std::size_t natural = std::string_view("c d ef g a b").find(letter);
    if (natural == std::string_view::npos) return {};
    const int accidental = int{text.substr(1).starts_with('#')} - int{text.substr(1).starts_with('b')};
    text.remove_prefix(accidental == 0 ? 1 : 2);
    return static_cast<int>(natural) + accidental;
}

int parse_pitch(std::string_view name) {
    std::string_view octave = name;
    const std::optional<int> pitch_class = take_pitch_class(octave);
    if (!pitch_class || octave.size() != 1 || octave[0] < '0' || octave[0] > '9')
        throw Error(fmt::format("\"{}\" is not a pitch, such as c#5", name));
    return *pitch_class + 12 * (octave[0] - '0' + 1);
}

int parse_length(std::string_view text) {
    int steps = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), steps);
    if (end != text.data() + text.size() || steps < 1 || steps > bar)
        throw Error(fmt::format("\"/{}\" is not a length, from /1 to /{}", text, bar));
    return steps;
}

struct Chord {
    int root = 0;
    int third = 4;
    int seventh = 0;  ///< 0 if it has none.

    // Note `index` of the triad, counting up from the first root at or above `lowest`.
    [[nodiscard]] int note(int index, int lowest) const {
        return at_or_above(0, lowest) + std::array{0, third, 7}.at(static_cast<std::size_t>(index % 3)) +
               index / 3 * 12;
    }
    [[nodiscard]] int at_or_above(int interval, int lowest) const {
        return lowest + (root + interval + 144 - lowest) % 12;
    }
    // The nearest note of the triad that lies a third or more below `pitch`.
    [[nodiscard]] int under(int pitch) const {
        return std::max({at_or_above(0, pitch - 14), at_or_above(third, pitch - 14), at_or_above(7, pitch - 14)});
    }
};

Chord parse_chord(std::string_view name, int transpose) {
    std::string_view kind = name;
    if (const std::optional<int> pitch_class = take_pitch_class(kind)) {
        const int root = *pitch_class + transpose;
        if (kind.empty()) return {root};
        if (kind == "m") return {root, 3};
        if (kind == "7") return {root, 4, 10};
        if (kind == "m7") return {root, 3, 10};
        if (kind == "maj7") return {root, 4, 11};
        if (kind == "sus") return {root, 5};
    }
    throw Error(fmt::format("\"{}\" is not a chord, such as C, C#m, Bb7, Cm7, Cmaj7 or Csus", name));
}

// Two for each bar that the section plays.
std::vector<Chord> half_bar_chords(const synth::Section& section) {
    check_range("transpose", section.transpose, -48, 48);
    std::vector<std::string> bars = words_of(section.phrase.chords);
    if (bars.empty()) throw Error("its phrase has no chords");
    if (section.bars) {
        check_range("bars", *section.bars, 1, static_cast<double>(bars.size()));
        bars.resize(static_cast<std::size_t>(*section.bars));
    }
    std::vector<Chord> halves;
    for (const std::string& word : bars) {
        halves.push_back(parse_chord(word.substr(0, word.find(',')), section.transpose));
        halves.push_back(parse_chord(word.substr(word.find(',') + 1), section.transpose));
    }
    return halves;
}

// The pitch of a noise only seeds it, so that no two strokes in sixteen bars are alike.
int noise_seed(int step) { return step % 256; }

// Writes one section at the end of the music.
class Arranger {
public:
    Arranger(Arrangement& music, double step_seconds, const synth::Section& section)
        : music_(music),
          step_seconds_(step_seconds),
          section_(section),
          halves_(half_bar_chords(section)),
          steps_(static_cast<int>(halves_.size()) * bar / 2) {}

    void write() {
        if (section_.lead) melody();
        harmony();
        figure(section_.groove.bass, synth::bass, 33, 0);
        figure(section_.groove.arpeggio, synth::harp, 53, 0.5);
        drums();
        music_.seconds += steps_ * step_seconds_;
    }

private:
    [[nodiscard]] const Chord& chord_at(int step) const { return halves_.at(static_cast<std::size_t>(step * 2 / bar)); }

    void add(const synth::Patch& patch, int pitch, int step, double steps, double loudness = 1, double pan = 0) {
        music_.notes.push_back({patch, static_cast<double>(pitch), music_.seconds + step * step_seconds_,
                                steps * step_seconds_, loudness, pan});
        check(music_.notes.back());
    }

    void melody() {
        int step = 0, length = 4, bars = 0;
        for (const std::string& word : words_of(section_.phrase.melody)) {
            if (word == "|") {
                if (step != ++bars * bar)
                    throw Error(fmt::format("bar {} has {} steps, not {}", bars, step - (bars - 1) * bar, bar));
                continue;
            }
            if (!section_.bars && step >= steps_) throw Error("its melody has more bars than its chords");
            const std::size_t slash = word.find('/');
            if (slash != std::string::npos) length = parse_length(word.substr(slash + 1));
            if (const std::string name = word.substr(0, slash); name != "-" && step < steps_)
                melody_note(parse_pitch(name) + section_.transpose, step, length);
            step += length;
        }
    }

    void melody_note(int pitch, int step, int length) {
        add(*section_.lead, pitch, step, length - 0.25, step % 4 == 0 ? 1 : 0.85, -0.1);
        if (section_.second) add(*section_.second, chord_at(step).under(pitch), step, length - 0.25, 0.5, 0.35);
    }

    // Every chord is voiced within the same octave, so that the parts move by small steps.
    void harmony() {
        for (int step = 0, length = 0; step < steps_; step += length) {
            const Chord& chord = chord_at(step);
            const Chord& later = chord_at(step | bar / 2);
            length = step % bar == 0 && later.root == chord.root && later.third == chord.third ? bar : bar / 2;
            for (const int interval : {chord.seventh, chord.third, 7})
                add(synth::strings, chord.at_or_above(interval, 55), step, length);
        }
    }

    template <class Play>
    void each_digit(std::string_view pattern, Play play) {
        if (!pattern.empty() && (pattern.size() != bar || pattern.find_first_not_of("0123456789.-") != pattern.npos))
            throw Error(fmt::format("\"{}\" is not a line of a groove: {} digits, dots or dashes", pattern, bar));
        for (int step = 0; !pattern.empty() && step < steps_; ++step) {
            const std::string_view rest = pattern.substr(static_cast<std::size_t>(step % bar));
            const std::size_t length = std::min(rest.find_first_not_of('.', 1), rest.size());
            if (std::isdigit(rest[0])) play(rest[0] - '0', step, static_cast<double>(length));
        }
    }

    void figure(std::string_view pattern, const synth::Patch& patch, int lowest, double width) {
        each_digit(pattern, [&](int index, int step, double length) {
            const double pan = index % 2 == 0 ? -width : width;
            add(patch, chord_at(step).note(index, lowest), step, length - 0.2, step % 4 == 0 ? 1 : 0.8, pan);
        });
    }

    void drums() {
        const synth::Groove& groove = section_.groove;
        each_digit(groove.kick, [&](int force, int step, double) { add(synth::kick, 33, step, 8, force / 9.0); });
        each_digit(groove.hat,
                   [&](int force, int step, double) { add(synth::hat, noise_seed(step), step, 4, force / 9.0, 0.3); });
        each_digit(groove.snare, [&](int force, int step, double) { snare(step, force / 9.0); });
        if (groove.snare.empty()) return;
        add(synth::cymbal, 60, 0, 2 * bar);
        for (int stroke = 1; stroke <= 3; ++stroke) snare(steps_ - 4 + stroke, 0.35 + 0.15 * stroke);
    }

    void snare(int step, double loudness) {
        add(synth::snare, noise_seed(step), step, 4, loudness);
        add(synth::drum, 54, step, 4, loudness);
    }

    Arrangement& music_;
    double step_seconds_;
    const synth::Section& section_;
    std::vector<Chord> halves_;
    int steps_;
};

}  // namespace

Arrangement arrange(const MusicAsset& music) {
    check_range("tempo", music.tempo, 10, 1000);
    Arrangement arranged;
    for (std::size_t i = 0; i < music.sections.size(); ++i) try {
            Arranger(arranged, 15 / music.tempo, music.sections[i]).write();
        } catch (const Error& mistake) {
            throw Error(fmt::format("section {}: {}", i + 1, mistake.what()));
        }
    std::ranges::stable_sort(arranged.notes, {}, &synth::Note::start);
    return arranged;
}

}  // namespace argand::audio
