// A worker loads the pattern and forks a keeper for each line. A keeper never runs the pattern: it forks a runner
// that does, and when that dies it reports why and forks another.
#include "app/workbench/worker.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "app/loader/loader.hpp"
#include "app/process/process.hpp"
#include "app/workbench/seeker.hpp"
#include "argand/host/guard.hpp"

namespace argand::app::workbench {
namespace {

// Runs `job` in a child that dies with us.
pid_t fork_dependant(const auto& job) {
    return fork_for([&, parent = getpid()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() == parent) job();
    });
}

// Runs `job` in a guarded child, and returns what went wrong: nothing, if the job returned.
std::optional<std::string> run_guarded(const auto& job) {
    constexpr int finished = 77;  // Not 0, with which a pattern might call exit.
    const Descriptor report(memfd_create("report", MFD_CLOEXEC));
    const int status = wait_for_exit(fork_dependant([&] {
        static const int descriptor = report.get();
        GuardOptions options = guard_options();
        options.report = [](std::string_view line) { std::ignore = write(descriptor, line.data(), line.size()); };
        guard_patterns(options);
        job();
        _exit(finished);
    }));
    if (status == finished) return std::nullopt;
    std::array<char, 4096> text{};
    if (const ssize_t size = pread(report.get(), text.data(), text.size(), 0); size > 0)
        return std::string(text.data(), static_cast<std::size_t>(size - 1));
    return status > 128 ? fmt::format("the pattern's process ended: {}", strsignal(status - 128))
                        : fmt::format("the pattern ended its process with status {}", status);
}

void serve(const LoadedPattern& loaded, Channel& channel) {
    Seeker seeker(loaded);
    while (const std::optional<std::string> question = channel.receive(true)) {
        channel.send(encode(seeker.answer(decode_question(*question))));
        std::fflush(stdout);
    }
}

void keep_serving(const LoadedPattern& loaded, Channel& channel) {
    while (const std::optional<std::string> failure = run_guarded([&] { serve(loaded, channel); }))
        if (!channel.send(encode(Failure{*failure}))) return;
}

void load_and_serve(const std::string& pattern, Channel& pictures, Channel& surveys) try {
    const LoadedPattern loaded = load_pattern(pattern);
    pictures.send(encode(Loaded{{loaded.sources.begin(), loaded.sources.end()}, loaded.warnings}));
    fork_dependant([&] { keep_serving(loaded, surveys); });
    keep_serving(loaded, pictures);
} catch (const std::exception& failure) {
    pictures.send(encode(Failure{failure.what()}));
}

// The group lets us end the compiler too. Being in the background must not stop a pattern that prints.
void work(const std::string& pattern, Channel& pictures, Channel& surveys) {
    setpgid(0, 0);
    std::signal(SIGTTOU, SIG_IGN);
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
    if (const auto failure = run_guarded([&] { load_and_serve(pattern, pictures, surveys); }))
        pictures.send(encode(Failure{*failure}));
}

}  // namespace

void Line::ask(const Question& question) {
    if (waiting_) return;
    std::string bytes = encode(question);
    if (bytes == asked_) return;
    asked_ = std::move(bytes);
    channel_.send(asked_);
    waiting_ = true;
}

std::optional<Answer> Line::answer() {
    const std::optional<std::string> bytes = channel_.receive(false);
    if (!bytes && !(waiting_ && channel_.is_closed())) return std::nullopt;
    waiting_ = false;
    return bytes ? decode_answer(*bytes) : Failure{"the pattern's process has gone; save the file to start another"};
}

Worker::Worker(const std::string& pattern) {
    std::pair<Channel, Channel> for_pictures = Channel::pair(), for_surveys = Channel::pair();
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // So that we can bury its descendants too.
    id_ = fork_dependant([&] { work(pattern, for_pictures.second, for_surveys.second); });
    setpgid(id_, id_);
    pictures = Line(std::move(for_pictures.first), true);
    surveys = Line(std::move(for_surveys.first), false);
}

Worker::~Worker() {
    kill(-id_, SIGKILL);
    while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) continue;
}

}  // namespace argand::app::workbench
