#include "argand/audio/notation.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>
#include <string>

#include "argand/audio/instruments.hpp"
#include "argand/base/error.hpp"

namespace argand::app {
namespace {

constexpr int bar = 16;

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream{std::string(text)};
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

// Takes a letter and its sharp or flat from the front of `text`, and returns semitones above C.
int take_pitch_class(std::string_view& text) {
    const std::size_t natural = std::string_view("c d ef g a b").find(static_cast<char>(std::tolower(text.at(0))));
    if (natural == std::string_view::npos) throw Error("not a note: " + std::string(text));
    const int accidental = int{text.substr(1).starts_with('#')} - int{text.substr(1).starts_with('b')};
    text.remove_prefix(accidental == 0 ? 1 : 2);
    return static_cast<int>(natural) + accidental;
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
    const int root = take_pitch_class(name) + transpose;
    if (name.empty()) return {root};
    if (name == "m") return {root, 3};
    if (name == "7") return {root, 4, 10};
    if (name == "m7") return {root, 3, 10};
    if (name == "maj7") return {root, 4, 11};
    if (name == "sus") return {root, 5};
    throw Error("not a kind of chord: " + std::string(name));
}

// Writes one section at the end of the music.
class Arranger {
public:
    Arranger(Music& music, double step_seconds, const Section& section)
        : music_(music), step_seconds_(step_seconds), section_(section), steps_(static_cast<int>(section.bars) * bar) {
        for (const std::string& word : words_of(section.phrase.chords)) {
            halves_.push_back(parse_chord(word.substr(0, word.find(',')), section.transpose));
            halves_.push_back(parse_chord(word.substr(word.find(',') + 1), section.transpose));
        }
    }

    void write() {
        if (section_.lead) melody();
        harmony();
        figure(section_.groove.bass, instruments::bass, 33, 0);
        figure(section_.groove.arpeggio, instruments::harp, 53, 0.5);
        drums();
        music_.seconds += steps_ * step_seconds_;
    }

private:
    [[nodiscard]] const Chord& chord_at(int step) const { return halves_.at(static_cast<std::size_t>(step * 2 / bar)); }

    void add(const Patch& patch, int pitch, int step, double steps, double loudness = 1, double pan = 0) {
        if (step >= steps_) return;
        music_.notes.push_back({&patch, static_cast<double>(pitch), music_.seconds + step * step_seconds_,
                                steps * step_seconds_, loudness, pan});
    }

    void melody() {
        int step = 0, length = 4, bars = 0;
        for (const std::string& word : words_of(section_.phrase.melody)) {
            if (word == "|") {
                if (step != ++bars * bar) throw Error("bar " + std::to_string(bars) + " has the wrong length");
                continue;
            }
            if (const auto slash = word.find('/'); slash != std::string::npos)
                length = std::stoi(word.substr(slash + 1));
            if (word[0] != '-') sing(word, step, length);
            step += length;
        }
    }

    void sing(std::string_view name, int step, int length) {
        const int pitch_class = take_pitch_class(name);
        const int pitch = pitch_class + 12 * (name.at(0) - '0' + 1) + section_.transpose;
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
                add(instruments::strings, chord.at_or_above(interval, 55), step, length);
        }
    }

    template <class Play>
    void each_digit(std::string_view pattern, Play play) {
        if (!pattern.empty() && pattern.size() != bar) throw Error("not one bar: " + std::string(pattern));
        for (int step = 0; !pattern.empty() && step < steps_; ++step) {
            const std::string_view rest = pattern.substr(static_cast<std::size_t>(step % bar));
            const std::size_t length = std::min(rest.find_first_not_of('.', 1), rest.size());
            if (std::isdigit(rest[0])) play(rest[0] - '0', step, static_cast<double>(length));
        }
    }

    void figure(std::string_view pattern, const Patch& patch, int lowest, double width) {
        each_digit(pattern, [&](int index, int step, double length) {
            const double pan = index % 2 == 0 ? -width : width;
            add(patch, chord_at(step).note(index, lowest), step, length - 0.2, step % 4 == 0 ? 1 : 0.8, pan);
        });
    }

    void drums() {
        const Groove& groove = section_.groove;
        each_digit(groove.kick, [&](int force, int step, double) { add(instruments::kick, 33, step, 8, force / 9.0); });
        each_digit(groove.hat,
                   [&](int force, int step, double) { add(instruments::hat, step, step, 4, force / 9.0, 0.3); });
        each_digit(groove.snare, [&](int force, int step, double) { snare(step, force / 9.0); });
        if (groove.snare.empty()) return;
        add(instruments::cymbal, 60, 0, 2 * bar);
        for (int stroke = 1; stroke <= 3; ++stroke) snare(steps_ - 4 + stroke, 0.35 + 0.15 * stroke);
    }

    void snare(int step, double loudness) {
        add(instruments::snare, step, step, 4, loudness);
        add(instruments::drum, 54, step, 4, loudness);
    }

    Music& music_;
    double step_seconds_;
    const Section& section_;
    int steps_;
    std::vector<Chord> halves_;
};

}  // namespace

Music arrange(double beats_a_minute, const std::vector<Section>& sections) {
    Music music;
    for (const Section& section : sections) Arranger(music, 15 / beats_a_minute, section).write();
    std::ranges::stable_sort(music.notes, {}, &Note::start);
    return music;
}

}  // namespace argand::app
