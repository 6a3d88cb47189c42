#include "argand/platform/channel.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace argand {

bool Channel::send(std::string_view message) const {
    const std::size_t size = message.size();
    return pipe_.write(std::as_bytes(std::span(&size, 1))) && pipe_.write(std::as_bytes(std::span(message)));
}

std::optional<std::string> Channel::receive(bool wait) {
    std::size_t size = 0;
    if (!fill(header_, sizeof size, wait)) return std::nullopt;
    std::memcpy(&size, header_.data(), sizeof size);
    if (!fill(body_, size, wait)) return std::nullopt;
    header_.clear();
    return std::exchange(body_, {});
}

bool Channel::fill(std::string& bytes, std::size_t size, bool wait) {
    std::array<char, 65536> block;
    while (bytes.size() < size) {
        const std::span room(block.data(), std::min(block.size(), size - bytes.size()));
        const std::size_t received = pipe_.read(std::as_writable_bytes(room), wait);
        if (received == 0) return false;
        bytes.append(block.data(), received);
    }
    return true;
}

}  // namespace argand
