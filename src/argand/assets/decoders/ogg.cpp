#include <fmt/format.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>

#include "argand/assets/decoders/formats.hpp"
#include "argand/assets/decoders/memory_file.hpp"
#include "argand/base/error.hpp"

namespace argand::audio {
namespace {

constexpr ov_callbacks ogg_callbacks{
    [](void* out, std::size_t size, std::size_t count, void* file) {
        return MemoryFile::of(file).read(out, size * count) / size;
    },
    [](void* file, ogg_int64_t offset, int whence) { return MemoryFile::of(file).seek(offset, whence) < 0 ? -1 : 0; },
    nullptr, [](void* file) { return static_cast<long>(MemoryFile::of(file).at); }};

// libvorbisfile passes over a damaged page, and takes half a file for a shorter piece. Each page has a checksum, which
// costs a hundredth of its decoding.
void check_ogg_pages(std::string_view bytes) {
    constexpr long piece = 1 << 16;
    ogg_sync_state sync{};
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> cleanup(&sync, ogg_sync_clear);
    MemoryFile file{bytes};
    ogg_page page{};
    std::size_t checked = 0;
    for (bool ended = false; checked < bytes.size();) {
        // A tagging program may put its own data after the last page.
        if (ended && !bytes.substr(checked).starts_with("OggS")) return;
        const long size = ogg_sync_pageseek(&sync, &page);
        if (size < 0) throw Error(fmt::format("is damaged in the Ogg page at byte {}", checked));
        if (size > 0)
            checked += static_cast<std::size_t>(size), ended = ogg_page_eos(&page) != 0;
        else if (file.at == bytes.size())
            throw Error(fmt::format("is cut short in the Ogg page at byte {}", checked));
        else
            ogg_sync_wrote(&sync, static_cast<long>(file.read(ogg_sync_buffer(&sync, piece), piece)));
    }
}

class OggDecoder final : public Decoder {
public:
    explicit OggDecoder(std::string_view bytes) : file_{bytes} {
        const int failure = ov_open_callbacks(&file_, &vorbis_, nullptr, 0, ogg_callbacks);
        if (failure == OV_ENOTVORBIS) throw Error("is an Ogg file with no Vorbis in it; save it as Ogg Vorbis");
        if (failure != 0) throw Error("is a damaged Ogg file: its Vorbis headers cannot be read");
        info_ = {ov_info(&vorbis_, 0)->rate, ov_info(&vorbis_, 0)->channels, ov_pcm_total(&vorbis_, -1)};
        read_tags(*ov_comment(&vorbis_, 0));
    }
    ~OggDecoder() override { ov_clear(&vorbis_); }

    std::size_t read(std::span<Sample> out) override {
        float** channels = nullptr;
        const long count = ov_read_float(&vorbis_, &channels, static_cast<int>(out.size()), nullptr);
        if (count < 0) throw Error("some of its Vorbis data is missing or wrong");
        // One file may be a chain of several.
        const vorbis_info& link = *ov_info(&vorbis_, -1);
        if (count > 0 && link.rate != info_.rate) throw Error("its sample rate changes");
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
            out[i] = {channels[0][i], channels[link.channels - 1][i]};
        return static_cast<std::size_t>(count);
    }

    void seek(std::int64_t sample) override {
        if (ov_pcm_seek(&vorbis_, sample) != 0) throw Error("that place cannot be found in it");
    }

private:
    void read_tags(const vorbis_comment& comments) {
        for (const std::string_view tag :
             std::span(comments.user_comments, static_cast<std::size_t>(comments.comments)))
            if (const std::size_t equals = tag.find('='); equals != std::string_view::npos)
                info_.add_tag(tag.substr(0, equals), tag.substr(equals + 1));
    }

    MemoryFile file_;
    OggVorbis_File vorbis_{};
};

}  // namespace

std::unique_ptr<Decoder> open_ogg(std::string_view file) {
    check_ogg_pages(file);
    return std::make_unique<OggDecoder>(file);
}

}  // namespace argand::audio
