#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "argand/assets/decoders/loop.hpp"
#include "argand/audio/voice.hpp"

struct SpeexResamplerState_;

namespace argand::audio {

/// Gives a file's sound piece by piece at the mixer's rate. It loops before it resamples, so a seam is exact.
class FileReader {
public:
    /// Throws as `open_audio` does.
    explicit FileReader(std::string file);
    FileReader(const FileReader&) = delete;
    FileReader& operator=(const FileReader&) = delete;

    [[nodiscard]] const AudioInfo& info() const { return decoder_->info(); }
    [[nodiscard]] const std::string& file() const { return file_; }

    /// Call it before reading, or not at all. It goes to where it would be after playing for `from` seconds.
    void cue(std::optional<Loop> loop, double from = 0);

    /// Fills `out` with finite samples, or says how much of it if the sound ends. It goes on past what damage it can.
    [[nodiscard]] std::size_t read(std::span<Sample> out);
    /// The first that it met, for the caller to put the file's name before. It is empty if there was none.
    [[nodiscard]] const std::string& damage() const { return damage_; }

private:
    bool refill();
    std::size_t decode();
    std::size_t resample(std::span<Sample> out);
    void end_early();
    void note_damage(std::string_view cause);

    std::string file_;
    std::unique_ptr<Decoder> decoder_;
    std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> resampler_;  ///< None at the mixer's rate.
    std::optional<std::int64_t> loop_start_;
    std::int64_t end_;
    std::int64_t position_ = 0;
    bool must_seek_ = false;
    std::size_t tail_ = 0;  ///< The silence that it takes to push the last samples through the resampler.
    std::array<Sample, 1024> decoded_{};
    std::span<const Sample> pending_;  ///< Of those, what has not been given yet.
    std::string damage_;
};

}  // namespace argand::audio
