#include "app/process/process.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstring>

#include "argand/base/error.hpp"

namespace argand::app {

pid_t fork_for(const std::function<void()>& job) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child < 0) throw Error(fmt::format("cannot start a process: {}", std::strerror(errno)));
    if (child > 0) return child;
    [&]() noexcept { job(); }();
    _exit(0);
}

int wait_for_exit(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return 127;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace argand::app
