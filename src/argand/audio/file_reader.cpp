#include "argand/audio/file_reader.hpp"

#include <fmt/format.h>
#include <speex/speex_resampler.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr int resampling_quality = 6;  // It is flat to about 19 kHz from 44.1 kHz.
constexpr int decoding_attempts = 8;

// A file of floats may hold anything, and one NaN would be all that is heard from then on.
float tame(float value) { return std::isnan(value) ? 0 : std::clamp(value, -2.F, 2.F); }

}  // namespace

FileReader::FileReader(std::string file)
    : file_(std::move(file)),
      decoder_(open_audio(file_)),
      resampler_(nullptr, speex_resampler_destroy),
      end_(info().length) {
    if (info().rate == sample_rate) return;
    resampler_.reset(
        speex_resampler_init(2, static_cast<spx_uint32_t>(info().rate), sample_rate, resampling_quality, nullptr));
    if (!resampler_) throw std::bad_alloc();
    speex_resampler_skip_zeros(resampler_.get());
    tail_ = static_cast<std::size_t>(speex_resampler_get_input_latency(resampler_.get()));
}

void FileReader::cue(std::optional<Loop> loop, double from) {
    position_ = std::llround(from * static_cast<double>(info().rate));
    if (loop) loop_start_ = loop->start, end_ = loop->end;
    if (position_ >= end_) position_ = loop ? loop->start + (position_ - loop->start) % (end_ - loop->start) : end_;
    must_seek_ = position_ > 0;
}

std::size_t FileReader::read(std::span<Sample> out) {
    std::size_t count = 0;
    while (count < out.size() && (!pending_.empty() || refill())) count += resample(out.subspan(count));
    return count;
}

std::size_t FileReader::resample(std::span<Sample> out) {
    auto taken = static_cast<spx_uint32_t>(pending_.size()), given = static_cast<spx_uint32_t>(out.size());
    if (resampler_) {
        speex_resampler_process_interleaved_float(resampler_.get(), &pending_[0].left, &taken, &out[0].left, &given);
    } else {
        taken = given = std::min(taken, given);
        std::ranges::copy(pending_.first(taken), out.begin());
    }
    pending_ = pending_.subspan(taken);
    return given;
}

bool FileReader::refill() {
    std::size_t count = 0;
    while (count == 0 && (position_ < end_ || loop_start_)) {
        if (position_ == end_) position_ = *loop_start_, must_seek_ = true;
        count = decode();
        if (count == 0) end_early();
    }
    if (count == 0) decoded_ = {}, count = std::exchange(tail_, 0);
    for (Sample& sample : std::span(decoded_).first(count)) sample = {tame(sample.left), tame(sample.right)};
    pending_ = std::span(decoded_).first(count);
    return count > 0;
}

std::size_t FileReader::decode() {
    const auto wanted = static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(decoded_), end_ - position_));
    for (int attempt = 0; attempt < decoding_attempts; ++attempt) try {
            if (must_seek_) decoder_->seek(position_);
            must_seek_ = false;
            const std::size_t count = decoder_->read(std::span(decoded_).first(wanted));
            position_ += static_cast<std::int64_t>(count);
            return count;
        } catch (const Error& error) {
            note_damage(error.what());
        }
    return 0;
}

// What there is of the loop goes on playing. A length that is a frame or two out is not worth a word.
void FileReader::end_early() {
    const double shortest = min_loop_seconds * static_cast<double>(info().rate);
    if (static_cast<double>(end_ - position_) > 2 * shortest) note_damage("it ends early");
    end_ = position_;
    if (loop_start_ && static_cast<double>(end_ - *loop_start_) < shortest) loop_start_.reset();
}

void FileReader::note_damage(std::string_view cause) {
    if (!damage_.empty()) return;
    const double seconds = static_cast<double>(position_) / static_cast<double>(info().rate);
    damage_ = fmt::format("is damaged at {:.1f} seconds: {}", seconds, cause);
}

}  // namespace argand::audio
