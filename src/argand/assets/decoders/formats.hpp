#pragma once

#include "argand/assets/decoders/decoder.hpp"

// What `open_audio` chooses from.
namespace argand::audio {

[[nodiscard]] std::unique_ptr<Decoder> open_mp3(std::string_view file);
[[nodiscard]] std::unique_ptr<Decoder> open_ogg(std::string_view file);
[[nodiscard]] std::unique_ptr<Decoder> open_wav(std::string_view file);

}  // namespace argand::audio
