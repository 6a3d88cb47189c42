#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "app/process/channel.hpp"
#include "app/replay/recorder.hpp"
#include "argand/replay/session.hpp"

namespace argand::app {

/// A process that is told each run as it is played. If the game dies in the middle of one, by a pattern's crash or a
/// kill, it plays that run again and saves the replay: the game's own memory may be what broke.
class CrashRecorder {
public:
    /// `patterns` are all that may be played. It forks, so make it before the window.
    CrashRecorder(const std::vector<NamedPattern>& patterns, Recorder& recorder);
    CrashRecorder(const CrashRecorder&) = delete;
    CrashRecorder& operator=(const CrashRecorder&) = delete;
    ~CrashRecorder();

    /// `opening` is the run's replay on frame 0.
    void begin(const std::string& title, const Replay& opening) const;
    /// Call once the frame has run, so that the replay ends before a crash.
    void note(Command command);
    /// The game has dealt with the run itself.
    void end() const;

private:
    const DataFiles& data_;
    std::size_t files_sent_;
    Channel channel_;
    pid_t id_;
};

}  // namespace argand::app
