// A WAV file's samples lie in it as they are, so there is nothing for a library to decode.

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "argand/assets/decoders/formats.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8 | static_cast<unsigned char>(bytes[i]);
    return number;
}

// A field of up to four bytes, which is 0 past the chunk's end.
std::uint32_t riff_field(std::string_view chunk, std::size_t at, std::size_t size) {
    return at + size > chunk.size() ? 0 : static_cast<std::uint32_t>(little_endian(chunk.substr(at, size)));
}

// It is empty if there is none.
std::string_view riff_chunk(std::string_view file, std::string_view id) {
    for (std::uint64_t next = 12; next + 8 <= file.size();) {
        const auto at = static_cast<std::size_t>(next);
        const std::uint32_t size = riff_field(file, at + 4, 4);
        if (file.substr(at, 4) == id) {
            // A program that writes to a pipe cannot go back for the size, and leaves a huge one.
            if (size > file.size() - at - 8 && size < 0x7fff0000)
                throw Error(fmt::format(R"(is cut short: its "{}" chunk at byte {} has {} of its {} bytes)", id, at,
                                        file.size() - at - 8, size));
            return file.substr(at + 8, size);
        }
        next += std::uint64_t{8} + size + size % 2;
    }
    return {};
}

class WavDecoder final : public Decoder {
public:
    explicit WavDecoder(std::string_view file) {
        if (file.size() < 12 || file.substr(8, 4) != "WAVE") throw Error("is a RIFF file, but not a WAV file");
        read_format(riff_chunk(file, "fmt "));
        data_ = riff_chunk(file, "data");
        info_.length = static_cast<std::int64_t>(data_.size() / stride_);
        read_loop(riff_chunk(file, "smpl"));
    }

    std::size_t read(std::span<Sample> out) override {
        out = out.first(std::min(out.size(), (data_.size() - at_) / stride_));
        for (Sample& sample : out) {
            sample = {value_at(at_), value_at(at_ + stride_ - width_)};
            at_ += stride_;
        }
        return out.size();
    }

    void seek(std::int64_t sample) override { at_ = static_cast<std::size_t>(sample) * stride_; }

private:
    void read_format(std::string_view format) {
        constexpr std::uint32_t integers = 1, floats = 3, extensible = 0xfffe;
        const std::uint32_t encoding = riff_field(format, riff_field(format, 0, 2) == extensible ? 24 : 0, 2);
        const std::uint32_t channels = riff_field(format, 2, 2), bits = riff_field(format, 14, 2);
        if (channels == 0) throw Error(R"(is a damaged WAV file: it has no valid "fmt " chunk)");
        info_ = {.rate = riff_field(format, 4, 4), .channels = channels};
        is_float_ = encoding == floats;
        if (!(is_float_ ? bits == 32 || bits == 64 : encoding == integers && bits >= 8 && bits <= 32))
            throw Error(fmt::format("is a WAV file of encoding {} with {} bits; save it as PCM or as Ogg Vorbis",
                                    encoding, bits));
        width_ = (bits + 7) / 8;
        stride_ = width_ * channels;
    }

    // A sampler's first loop, whose end is its last sample.
    void read_loop(std::string_view sampler) {
        if (sampler.size() < 60 || riff_field(sampler, 28, 4) == 0) return;
        info_.loop_start = riff_field(sampler, 44, 4);
        info_.loop_end = std::int64_t{riff_field(sampler, 48, 4)} + 1;
    }

    [[nodiscard]] float value_at(std::size_t at) const {
        const std::uint64_t bits = little_endian(data_.substr(at, width_));
        if (is_float_) {
            const double value = width_ == 8 ? std::bit_cast<double>(bits)
                                             : double{std::bit_cast<float>(static_cast<std::uint32_t>(bits))};
            return static_cast<float>(value);
        }
        if (width_ == 1) return static_cast<float>(bits) / 128 - 1;
        return static_cast<float>(static_cast<std::int32_t>(bits << (32 - 8 * width_))) * 0x1p-31F;
    }

    std::string_view data_;
    std::size_t at_ = 0;
    std::size_t width_ = 0;  // In bytes: of one channel's value, and of all of them.
    std::size_t stride_ = 0;
    bool is_float_ = false;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(std::string_view file) { return std::make_unique<WavDecoder>(file); }

}  // namespace argand::audio
