#include <fmt/format.h>
#include <mpg123.h>

#include <algorithm>
#include <new>

#include "argand/assets/decoders/formats.hpp"
#include "argand/assets/decoders/memory_file.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

class Mp3Decoder final : public Decoder {
public:
    explicit Mp3Decoder(std::string_view bytes) : file_{bytes} {
        if (!mp3_) throw std::bad_alloc();
        configure();
        long rate = 0;
        if (mpg123_open_handle(mp3_.get(), &file_) != MPG123_OK ||
            mpg123_getformat(mp3_.get(), &rate, nullptr, nullptr) != MPG123_OK)
            throw Error("is a damaged MP3 file: it has no frame that can be read");
        info_ = {.rate = rate, .channels = 2};
        measure();
        read_tags();
        seek(0);
    }

    std::size_t read(std::span<Sample> out) override {
        std::size_t bytes = 0;
        const int result = mpg123_read(mp3_.get(), out.data(), out.size_bytes(), &bytes);
        if (bytes == 0 && result != MPG123_DONE) throw Error("an MP3 frame is wrong");
        return bytes / sizeof(Sample);
    }

    void seek(std::int64_t sample) override {
        if (mpg123_seek(mp3_.get(), static_cast<off_t>(sample), SEEK_SET) != sample)
            throw Error("that place cannot be found in it");
    }

private:
    void configure() {
        // Gapless decoding leaves out the silence that the encoder says it added at both ends.
        mpg123_param(mp3_.get(), MPG123_FLAGS,
                     MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_NO_FRANKENSTEIN,
                     0);
        // A frame may keep its bits in those before it, the more of them the lower the bit rate.
        mpg123_param(mp3_.get(), MPG123_PREFRAMES, 24, 0);
        mpg123_param(mp3_.get(), MPG123_RESYNC_LIMIT, -1, 0);
        mpg123_replace_reader_handle(
            mp3_.get(),
            [](void* file, void* out, std::size_t count) {
                return static_cast<ssize_t>(MemoryFile::of(file).read(out, count));
            },
            [](void* file, off_t offset, int whence) {
                return static_cast<off_t>(MemoryFile::of(file).seek(offset, whence));
            },
            nullptr);
    }

    bool next_frame() {
        const int result = mpg123_framebyframe_next(mp3_.get());
        return result == MPG123_OK || result == MPG123_NEW_FORMAT;
    }

    // libmpg123 passes over junk in silence. Junk with a run of frames after it is damage; at the end it is some tag.
    void check_frames() {
        constexpr int run = 8;
        std::size_t end = 0, junk = 0, body = 0;
        for (int frames_since = 0; next_frame();) {
            const auto start = static_cast<std::size_t>(mpg123_framepos(mp3_.get()));
            const std::string_view between = file_.bytes.substr(end, start - end);
            if (!between.empty() && !between.starts_with("TAG") && !between.starts_with("ID3"))
                junk = end, frames_since = 0;
            if (junk > 0 && ++frames_since == run) throw Error(fmt::format("is damaged at byte {}", junk));
            mpg123_framedata(mp3_.get(), nullptr, nullptr, &body);
            end = std::min(start + 4 + body, file_.bytes.size());
        }
    }

    // The scan reads only the frames' headers. Without it the length may be a guess, and a seek inexact.
    void measure() {
        long delay = -1;
        mpg123_getstate(mp3_.get(), MPG123_ENC_DELAY, &delay, nullptr);
        const std::int64_t declared = delay >= 0 ? mpg123_length(mp3_.get()) : 0;
        check_frames();
        if (mpg123_scan(mp3_.get()) != MPG123_OK) throw Error("is a damaged MP3 file: its frames cannot be counted");
        info_.length = mpg123_length(mp3_.get());
        // Encoders differ by a frame in what they count.
        if (info_.length + 2 * mpg123_spf(mp3_.get()) < declared)
            throw Error(fmt::format("is cut short or damaged: it has {} of the {} samples that its header promises",
                                    info_.length, declared));
    }

    void read_tags() {
        mpg123_id3v2* tags = nullptr;
        if (mpg123_id3(mp3_.get(), nullptr, &tags) != MPG123_OK || tags == nullptr) return;
        for (const mpg123_text& tag : std::span(tags->extra, tags->extras))
            if (tag.description.fill > 0 && tag.text.fill > 0) info_.add_tag(tag.description.p, tag.text.p);
    }

    MemoryFile file_;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> mp3_{mpg123_new(nullptr, nullptr), mpg123_delete};
};

}  // namespace

std::unique_ptr<Decoder> open_mp3(std::string_view file) { return std::make_unique<Mp3Decoder>(file); }

}  // namespace argand::audio
