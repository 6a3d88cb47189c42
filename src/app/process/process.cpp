#include "app/process/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "argand/base/error.hpp"

namespace argand::app {
namespace {

// Unlike a pipe, a file in memory never fills up and stalls the child.
Descriptor memory_file() {
    Descriptor file(memfd_create("output", MFD_CLOEXEC));
    fcntl(file.get(), F_SETFL, O_APPEND);
    return file;
}

std::string contents(const Descriptor& file) {
    std::string text;
    std::array<char, 65536> block{};
    for (ssize_t size = 0; (size = pread(file.get(), block.data(), block.size(), std::ssize(text))) > 0;)
        text.append(block.data(), static_cast<std::size_t>(size));
    return text;
}

std::vector<char*> pointers_to(const Words& words) {
    std::vector<char*> pointers;
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Process::Process(const Words& command, const ProcessOptions& options) : out_(memory_file()), err_(memory_file()) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!options.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    if (options.capture) {
        posix_spawn_file_actions_adddup2(&actions, out_.get(), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, err_.get(), STDERR_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    if (options.input >= 0) posix_spawn_file_actions_adddup2(&actions, options.input, STDIN_FILENO);
    const int failure = posix_spawnp(&id_, command[0].c_str(), &actions, nullptr, pointers_to(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error(fmt::format("{}: cannot start it: {}", command[0], std::strerror(failure)));
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    wait_for_exit(id_);
}

std::string Process::out() const { return contents(out_); }

std::string Process::err() const { return contents(err_); }

Finished Process::wait() { return {wait_for_exit(std::exchange(id_, 0)), out(), err()}; }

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
