#include "argand/platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <sstream>
#include <tuple>

#include "argand/platform/crashes.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/failure.hpp"

namespace argand {
namespace {

constexpr int status_of_signals = 128;

// Unlike a pipe, a file in memory never fills up and stalls the child.
Handle memory_file() {
    Handle file(memfd_create("output", MFD_CLOEXEC));
    fcntl(file.native(), F_SETFL, O_APPEND);
    return file;
}

std::string contents(const Handle& file) {
    std::string text;
    std::array<char, 65536> block{};
    for (ssize_t size = 0; (size = pread(file.native(), block.data(), block.size(), std::ssize(text))) > 0;)
        text.append(block.data(), static_cast<std::size_t>(size));
    return text;
}

std::vector<char*> pointers_to(const Words& words) {
    std::vector<char*> pointers;
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    if (words[0] == this_program()) pointers[0] = program_invocation_name;  // For lists of processes to show.
    pointers.push_back(nullptr);
    return pointers;
}

int wait_for_child(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) return Finished::not_started;
    return WIFSIGNALED(status) ? status_of_signals + WTERMSIG(status) : WEXITSTATUS(status);
}

// The settings of one posix_spawn.
class Spawn {
public:
    Spawn() {
        posix_spawn_file_actions_init(&actions_);
        posix_spawnattr_init(&attributes_);
    }
    Spawn(const Spawn&) = delete;
    Spawn& operator=(const Spawn&) = delete;
    ~Spawn() {
        posix_spawn_file_actions_destroy(&actions_);
        posix_spawnattr_destroy(&attributes_);
    }

    void start_in(const char* folder) { posix_spawn_file_actions_addchdir_np(&actions_, folder); }
    void give(const Handle& file, int number) { posix_spawn_file_actions_adddup2(&actions_, file.native(), number); }
    void give_no_input() { posix_spawn_file_actions_addopen(&actions_, STDIN_FILENO, empty_file, O_RDONLY, 0); }

    // A group of its own is in the terminal's background, where printing may raise SIGTTOU and stop it.
    void lead_new_group() {
        sigset_t blocked;
        sigemptyset(&blocked);
        sigaddset(&blocked, SIGTTOU);
        posix_spawnattr_setsigmask(&attributes_, &blocked);
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    }

    [[nodiscard]] pid_t run(const Words& command) const {
        pid_t child = 0;
        const int failure =
            posix_spawnp(&child, command[0].c_str(), &actions_, &attributes_, pointers_to(command).data(), environ);
        if (failure != 0) throw system_failure(command[0], "start", failure);
        return child;
    }

private:
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

// The child inherits one end of a pipe, set up so that the kernel sends SIGKILL to its whole group when the other end
// closes. That needs no help from the child, which may be hung, nor from us, who may have been killed.
std::pair<pid_t, Handle> run_tethered(Spawn& spawn, const Words& command) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure(command[0], "start");
    const Handle theirs(ends[0]);
    Handle ours(ends[1]);
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // So that we can wait for its descendants too.
    spawn.give(theirs, theirs.native());
    spawn.lead_new_group();
    const pid_t child = spawn.run(command);
    fcntl(theirs.native(), F_SETOWN, -child);
    fcntl(theirs.native(), F_SETSIG, SIGKILL);
    fcntl(theirs.native(), F_SETFL, O_ASYNC);
    return {child, std::move(ours)};
}

}  // namespace

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string cause_of_death(int status) {
    return status > status_of_signals ? strsignal(status - status_of_signals) : "";
}

Process::Process(const Words& command, const ProcessOptions& options) {
    Spawn spawn;
    if (!options.folder.empty()) spawn.start_in(options.folder.c_str());
    if (options.capture) {
        spawn.give(out_ = memory_file(), STDOUT_FILENO);
        spawn.give(err_ = memory_file(), STDERR_FILENO);
        if (!options.input) spawn.give_no_input();
    }
    if (options.input) spawn.give(options.input->handle(), STDIN_FILENO);
    if (options.tethered)
        std::tie(id_, tether_) = run_tethered(spawn, command);
    else
        id_ = spawn.run(command);
}

Process::~Process() {
    if (id_ == 0) return;
    if (tether_) {
        kill();
    } else {
        ::kill(id_, SIGTERM);
        wait_for_child(id_);
    }
}

std::string Process::out() const { return contents(out_); }

std::string Process::err() const { return contents(err_); }

Finished Process::wait() { return {wait_for_child(std::exchange(id_, 0)), out(), err()}; }

Finished Process::kill() {
    const pid_t victims = tether_ ? -id_ : id_;  // A negative id is a group's.
    ::kill(victims, SIGKILL);
    Finished finished = wait();
    while (tether_ && (waitpid(victims, nullptr, 0) > 0 || errno == EINTR)) continue;
    return finished;
}

Handover::Handover(Words command) : command_(std::move(command)), arguments_(pointers_to(command_)) {}

// Timers and blocked signals outlast an exec, but their handlers do not.
std::errc Handover::run() const noexcept {
    stop_ticks();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execv(command_[0].c_str(), arguments_.data());
    return std::errc(errno);
}

InheritedFile::InheritedFile(const std::filesystem::path& path) : file_(open(path.c_str(), O_WRONLY)) {
    if (!file_) throw system_failure(path, "open");
}

std::string InheritedFile::alias() const { return "/dev/fd/" + std::to_string(file_.native()); }

std::string this_program() { return "/proc/self/exe"; }

std::filesystem::path program_folder() { return std::filesystem::read_symlink(this_program()).parent_path(); }

std::filesystem::path find_program(const std::string& name) {
    if (name.contains('/')) return name;
    std::istringstream folders(environment("PATH"));
    for (std::string file; std::getline(folders, file, folder_list_separator);)
        if (!file.empty() && access(file.append("/").append(name).c_str(), X_OK) == 0) return file;
    return {};
}

ProcessId this_process_id() { return getpid(); }

}  // namespace argand
