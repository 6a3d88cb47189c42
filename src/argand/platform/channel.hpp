#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "argand/platform/pipe.hpp"

namespace argand {

/// Carries whole messages over a pipe.
class Channel {
public:
    Channel() = default;
    explicit Channel(Pipe pipe) : pipe_(std::move(pipe)) {}

    /// Waits until all is sent. False if the other end has gone. A crash handler may call it.
    bool send(std::string_view message) const;
    /// The next message, if all of it has come. With `wait`, nothing means that the other end has gone.
    [[nodiscard]] std::optional<std::string> receive(bool wait);

    [[nodiscard]] const Pipe& pipe() const { return pipe_; }

private:
    bool fill(std::string& bytes, std::size_t size, bool wait);

    Pipe pipe_;
    std::string header_;  // These hold what has come of the next message: its size, and then its bytes.
    std::string body_;
};

}  // namespace argand
