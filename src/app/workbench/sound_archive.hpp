#pragma once

#include <cereal/cereal.hpp>

#include "app/workbench/sound_log.hpp"
#include "argand/base/interned.hpp"

// A Soundtrack for cereal. A structured binding makes a new field a compile error here.
namespace argand::synth {

/// The notation's texts must last as literals do.
template <class Archive>
void archive_text(Archive& archive, std::string_view& view) {
    std::string text(view);
    archive(text);
    if constexpr (Archive::is_loading::value) view = interned(text);
}

void serialize(auto& archive, Patch& patch) { archive(cereal::binary_data(&patch, sizeof patch)); }
void serialize(auto& archive, Note& note) { archive(cereal::binary_data(&note, sizeof note)); }
void serialize(auto& archive, Section& section) {
    auto& [phrase, groove, lead, second, transpose, bars] = section;
    auto& [chords, melody] = phrase;
    auto& [bass_line, arpeggio, kick_line, snare_line, hat_line] = groove;
    for (std::string_view* text : {&chords, &melody, &bass_line, &arpeggio, &kick_line, &snare_line, &hat_line})
        archive_text(archive, *text);
    archive(lead, second, transpose, bars);
}

}  // namespace argand::synth

namespace argand::detail {

void serialize(auto& archive, SoundFile& file) {
    auto& [path, volume] = file;
    archive(path, volume);
}
void serialize(auto& archive, MusicFile& file) {
    auto& [path, loop_start, loop_end, volume, fade_in, fade_out, loop] = file;
    archive(path, loop_start, loop_end, volume, fade_in, fade_out, loop);
}

}  // namespace argand::detail

namespace argand {

void serialize(auto& archive, SoundAsset& sound) {
    auto& [notes, file] = sound;
    archive(notes, file);
}
void serialize(auto& archive, MusicAsset& music) {
    auto& [tempo, sections, file] = music;
    archive(tempo, sections, file);
}

}  // namespace argand

namespace argand::app::workbench {

template <class Kind>
void serialize(auto& archive, SentAsset<Kind>& it) {
    archive(it.name, it.asset);
}
void serialize(auto& archive, SoundCue& it) { archive(it.sound, it.frame, it.pan); }
void serialize(auto& archive, Soundtrack& it) { archive(it.music, it.music_since, it.cues); }

}  // namespace argand::app::workbench
