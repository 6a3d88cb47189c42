#include "argand/replay/envelope.hpp"

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include <array>
#include <bit>
#include <cstring>

#include "argand/base/error.hpp"
#include "argand/replay/replay.hpp"

namespace argand::envelope {
namespace {

static_assert(std::endian::native == std::endian::little, "replays store numbers as they lie in memory");

constexpr std::string_view signature = "ARGANDRP";
constexpr int compression_level = 9;

struct Header {
    std::array<char, signature.size()> start;
    std::uint32_t version;
    std::uint32_t packed_size;
    std::uint64_t checksum;
};

std::uint64_t checksum_of(std::string_view packed) { return XXH3_64bits(packed.data(), packed.size()); }

Header read_header(std::string_view file) {
    if (file.empty()) throw Error("the file is empty");
    if (!signature.starts_with(file.substr(0, signature.size()))) throw Error("this is not an Argand replay");
    if (file.size() < sizeof(Header)) throw Error("the replay is cut short, inside its header");
    Header header;
    std::memcpy(&header, file.data(), sizeof header);
    if (header.version > Replay::version)
        throw Error(fmt::format("the replay has format version {}, newer than this program's {}; update Argand",
                                header.version, Replay::version));
    return header;
}

std::string unpack(std::string_view packed) {
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > max_bytes) throw Error("the replay is damaged: its body has no valid size");
    std::string body(size, '\0');
    if (ZSTD_decompress(body.data(), body.size(), packed.data(), packed.size()) != size)
        throw Error("the replay is damaged: its body does not decompress");
    return body;
}

}  // namespace

std::string seal(std::string_view body, int version) {
    std::string packed(ZSTD_compressBound(body.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), body.data(), body.size(), compression_level);
    if (ZSTD_isError(size)) throw Error(fmt::format("cannot compress the replay: {}", ZSTD_getErrorName(size)));
    packed.resize(size);
    Header header{{}, static_cast<std::uint32_t>(version), static_cast<std::uint32_t>(size), checksum_of(packed)};
    signature.copy(header.start.data(), signature.size());
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + packed;
}

Contents open(std::string_view file) {
    const Header header = read_header(file);
    const std::string_view packed = file.substr(sizeof header);
    if (packed.size() < header.packed_size)
        throw Error(fmt::format("the replay is cut short: it has {} of its {} bytes", file.size(),
                                sizeof header + header.packed_size));
    if (header.version == 0 || packed.size() != header.packed_size || header.checksum != checksum_of(packed))
        throw Error("the replay has been altered or damaged: its checksum does not match");
    return {unpack(packed), static_cast<int>(header.version)};
}

}  // namespace argand::envelope
