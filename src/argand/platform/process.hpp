#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "argand/platform/handle.hpp"
#include "argand/platform/pipe.hpp"

namespace argand {

/// A program and its arguments. No shell reads them.
using Words = std::vector<std::string>;

[[nodiscard]] Words operator+(Words first, const Words& second);

struct ProcessOptions {
    std::filesystem::path folder;  ///< Where it starts, if not here.
    bool capture = true;           ///< Keeps its output and gives it no input. Otherwise it shares our streams.
    const Pipe* input = nullptr;   ///< An end for it to have as its standard input.
    /// It and all that it starts are killed with the Process object, or with us, however we end. Ctrl-C spares them.
    bool tethered = false;
};

struct Finished {
    int status = 0;  ///< Above 128 if the system ended it.
    std::string out;
    std::string err;

    static constexpr int not_started = 127;  ///< The status of a program whose libraries could not be loaded.
};

/// Why the system ended a process with this status, such as "Killed". Empty if it ended by itself.
[[nodiscard]] std::string cause_of_death(int status);

using ProcessId = int;

/// A child program, found through PATH. It is ended with this object unless it has been waited for.
class Process {
public:
    /// A program that cannot be started is an Error.
    explicit Process(const Words& command, const ProcessOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] ProcessId id() const { return id_; }
    /// What it has written so far.
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;
    /// Call one of these two, once.
    Finished wait();
    /// Ends it at once. If it has ended already, the status is its own.
    Finished kill();

private:
    Handle out_;
    Handle err_;
    Handle tether_;
    ProcessId id_ = 0;
};

/// Another program that can take over this process, with its streams and its exit status.
class Handover {
public:
    /// The first word is a path.
    explicit Handover(Words command);
    Handover(const Handover&) = delete;
    Handover& operator=(const Handover&) = delete;

    /// Returns only if the program cannot be started, and then says why. A crash handler may call it.
    [[nodiscard]] std::errc run() const noexcept;

private:
    Words command_;
    std::vector<char*> arguments_;
};

/// An existing file that every program started while this lives can write to, but not by its name. A program that
/// outlives us can then neither make the file anew nor spoil another that has taken the name.
class InheritedFile {
public:
    explicit InheritedFile(const std::filesystem::path& path);

    /// What such a program opens.
    [[nodiscard]] std::string alias() const;

private:
    Handle file_;
};

/// A first word that starts this very program again, even if a rebuild has replaced its file.
[[nodiscard]] std::string this_program();

/// The folder of this program's file.
[[nodiscard]] std::filesystem::path program_folder();

/// The file that a Process would run for this first word, or an empty path.
[[nodiscard]] std::filesystem::path find_program(const std::string& name);

[[nodiscard]] ProcessId this_process_id();

/// A file that is always empty.
inline constexpr const char* empty_file = "/dev/null";

}  // namespace argand
