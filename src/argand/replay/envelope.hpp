#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// The outside of a .replay file: its signature, version, length and checksum, around a compressed body.
namespace argand::envelope {

/// The most bytes in a file, and in its body.
inline constexpr std::size_t max_bytes = std::size_t{16} << 20;

[[nodiscard]] std::string seal(std::string_view body);
/// The body, or an Error with the cause.
[[nodiscard]] std::string open(std::string_view file);

}  // namespace argand::envelope
