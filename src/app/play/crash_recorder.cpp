// The messages of a run are its title, its opening, a command for each frame, and an empty one.
// Before a frame's command comes each data file that it was the first to read: the absolute path, a zero and the bytes.
#include "app/play/crash_recorder.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>

#include "app/process/process.hpp"
#include "argand/host/guard.hpp"
#include "player/store/store.hpp"

namespace argand::app {
namespace {

// The commands of a run that was cut short; none if it came to its end.
std::vector<Command> hear_commands(Channel& channel, DataFiles& data) {
    std::vector<Command> commands;
    while (const std::optional<std::string> message = channel.receive(true)) {
        if (message->empty()) return {};
        if (const std::size_t zero = message->find('\0'); message->starts_with('/'))
            data.serve(message->substr(0, zero), message->substr(zero + 1));
        else
            std::memcpy(&commands.emplace_back(), message->data(), sizeof(Command));
    }
    return commands;
}

Replay play_again(const std::vector<NamedPattern>& known, Replay opening, const std::vector<Command>& commands) {
    std::vector<NamedPattern> patterns;
    patterns.reserve(opening.patterns.size());
    const auto hash_of = [](const NamedPattern& pattern) { return pattern.id.hash; };
    for (const PatternId& id : opening.patterns) patterns.push_back(*std::ranges::find(known, id.hash, hash_of));
    opening.start.setup.threads = 1;  // A forked child has lost the threads of the pool.
    Session session(std::move(patterns), opening.start);
    for (const Command command : commands) session.obey(command);
    return session.replay();
}

void rescue(const std::string& title, Replay replay, const Recorder& recorder) {
    replay.date = std::time(nullptr);
    if (const auto failure = recorder.keep(replay)) std::fprintf(stderr, "%s\n", failure->c_str());
    Store store(user_folder());
    if (const auto file = store.save_replay(title, encode(replay)))
        std::fprintf(stderr, "The run so far is saved as %s\n", file->c_str());
    for (const std::string& notice : store.take_notices()) std::fprintf(stderr, "%s\n", notice.c_str());
}

void listen_to_runs(Channel& channel, const std::vector<NamedPattern>& known, Recorder& recorder) try {
    // What ends the game from its terminal reaches us too. We end when the channel closes.
    for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTERM}) std::signal(signal, SIG_IGN);
    while (const std::optional<std::string> title = channel.receive(true)) {
        const std::optional<std::string> opening = channel.receive(true);
        const std::vector<Command> commands = hear_commands(channel, recorder.data);
        if (commands.empty()) continue;
        guard_patterns(guard_options());
        rescue(*title, play_again(known, decode_replay(*opening), commands), recorder);
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "The run could not be saved: %s\n", failure.what());
}

}  // namespace

CrashRecorder::CrashRecorder(const std::vector<NamedPattern>& patterns, Recorder& recorder)
    : data_(recorder.data), files_sent_(data_.from_disk().size()) {
    Channel ear;
    std::tie(channel_, ear) = Channel::pair();
    id_ = fork_for([&] {
        channel_ = {};
        listen_to_runs(ear, patterns, recorder);
    });
}

CrashRecorder::~CrashRecorder() {
    channel_ = {};
    wait_for_exit(id_);
}

void CrashRecorder::begin(const std::string& title, const Replay& opening) const {
    const std::string bytes = encode(opening);
    channel_.send(title);
    channel_.send(bytes);
}

void CrashRecorder::note(Command command) {
    for (; files_sent_ < data_.from_disk().size(); ++files_sent_) {
        const std::filesystem::path& name = data_.from_disk()[files_sent_];
        channel_.send(name.string() + '\0' + data_.files().at(name));
    }
    channel_.send({reinterpret_cast<const char*>(&command), sizeof command});
}

void CrashRecorder::end() const { channel_.send(""); }

}  // namespace argand::app
