#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <array>

#include "argand/assets/decoders/formats.hpp"
#include "argand/assets/decoders/memory_file.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

SF_VIRTUAL_IO wav_callbacks{
    .get_filelen = [](void* file) -> sf_count_t { return std::ssize(MemoryFile::of(file).bytes); },
    .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
        return MemoryFile::of(file).seek(offset, whence);
    },
    .read =
        [](void* out, sf_count_t count, void* file) {
            return static_cast<sf_count_t>(MemoryFile::of(file).read(out, static_cast<std::size_t>(count)));
        },
    .tell = [](void* file) { return static_cast<sf_count_t>(MemoryFile::of(file).at); }};

class WavDecoder final : public Decoder {
public:
    explicit WavDecoder(std::string_view file) : file_{file} {
        SF_INFO format{};
        sound_.reset(sf_open_virtual(&wav_callbacks, SFM_READ, &format, &file_));
        if (!sound_) throw Error(fmt::format("is a damaged WAV file: {}", sf_strerror(nullptr)));
        info_ = {.rate = format.samplerate, .channels = format.channels, .length = format.frames};
        require_whole();
        read_loop();
    }

    std::size_t read(std::span<Sample> out) override {
        std::array<float, 2048> values{};
        const auto channels = static_cast<std::size_t>(info_.channels);
        const auto wanted = static_cast<sf_count_t>(std::min(out.size(), values.size() / channels));
        const auto count = static_cast<std::size_t>(sf_readf_float(sound_.get(), values.data(), wanted));
        for (std::size_t i = 0; i < count; ++i) out[i] = {values[i * channels], values[(i + 1) * channels - 1]};
        return count;
    }

    void seek(std::int64_t sample) override { sf_seek(sound_.get(), sample, SEEK_SET); }

private:
    // The library would play what there is. A program that writes to a pipe cannot go back for the size, and leaves a
    // huge one.
    void require_whole() const {
        SF_CHUNK_INFO data{.id = "data", .id_size = 4};
        sf_get_chunk_size(sf_get_chunk_iterator(sound_.get(), &data), &data);
        if (data.datalen > file_.bytes.size() && data.datalen < 0x7fff0000)
            throw Error(fmt::format("is cut short: it ends at byte {}, and should have {} bytes of samples",
                                    file_.bytes.size(), data.datalen));
    }

    void read_loop() {
        SF_INSTRUMENT sampler{};
        if (sf_command(sound_.get(), SFC_GET_INSTRUMENT, &sampler, sizeof sampler) == SF_FALSE ||
            sampler.loop_count < 1)
            return;
        info_.loop_start = sampler.loops[0].start;
        info_.loop_end = sampler.loops[0].end;
    }

    MemoryFile file_;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound_{nullptr, sf_close};
};

}  // namespace

std::unique_ptr<Decoder> open_wav(std::string_view file) { return std::make_unique<WavDecoder>(file); }

}  // namespace argand::audio
