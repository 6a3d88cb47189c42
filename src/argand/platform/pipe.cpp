// A Pipe is a socket: it goes both ways, and writing to one whose reader has gone can fail without a SIGPIPE.
#include "argand/platform/pipe.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <vector>

namespace argand {

std::pair<Pipe, Pipe> Pipe::pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot open a channel to another process");
    return {Pipe(Handle(ends[0])), Pipe(Handle(ends[1]))};
}

Pipe Pipe::take_standard_input() {
    Handle input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    const Handle empty(open("/dev/null", O_RDONLY | O_CLOEXEC));
    dup2(empty.native(), STDIN_FILENO);
    return Pipe(std::move(input));
}

bool Pipe::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = send(handle_.native(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes = bytes.subspan(static_cast<std::size_t>(sent));
    }
    return true;
}

std::size_t Pipe::read(std::span<std::byte> bytes, bool wait) {
    for (;;) {
        const ssize_t received = recv(handle_.native(), bytes.data(), bytes.size(), wait ? 0 : MSG_DONTWAIT);
        if (received > 0) return static_cast<std::size_t>(received);
        if (received < 0 && errno == EINTR) continue;
        closed_ = received == 0 || errno != EAGAIN;
        return 0;
    }
}

void wait_for_any(std::span<const Pipe* const> pipes, std::chrono::milliseconds timeout) {
    std::vector<pollfd> watched;
    watched.reserve(pipes.size());
    for (const Pipe* pipe : pipes) watched.push_back({pipe->handle().native(), POLLIN, 0});
    poll(watched.data(), watched.size(), static_cast<int>(timeout.count()));
}

}  // namespace argand
