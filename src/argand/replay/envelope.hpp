#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The outside of a .replay file: its signature, version, length and checksum, around a compressed body.
namespace argand::envelope {

/// The most bytes in a file, and in its body.
inline constexpr std::size_t max_bytes = std::size_t{16} << 20;

struct Contents {
    std::string body;
    int version;
};

[[nodiscard]] std::string seal(std::string_view body, int version = 1);
/// Throws an Error with the cause if the file is not whole.
[[nodiscard]] Contents open(std::string_view file);

}  // namespace argand::envelope
