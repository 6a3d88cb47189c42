#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "argand/platform/process.hpp"
#include "source_root.hpp"

// For tests that use the program as its users do. Link `program_dep`, and run with `test_env`.
namespace argand::app {
using argand::operator+;
}

namespace argand::test {

using argand::Finished;
using argand::Process;
using argand::Words;
using argand::operator+;

/// An empty folder that is removed afterwards. Programs start in it with no display and no sound,
/// and keep their settings and saves in its `home` folder.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return folder_ / name; }
    /// Saves by renaming, as many editors do, and makes the folders on the way.
    void write(const std::filesystem::path& name, std::string_view text) const;
    [[nodiscard]] std::string read(const std::filesystem::path& name) const;

    /// Sets a variable of the environment for the programs started from now on.
    void set(const std::string& name, const std::string& value);

    /// The first word "argand" stands for the program under test.
    [[nodiscard]] std::unique_ptr<Process> start(Words command) const;
    Finished run(const Words& command) const { return start(command)->wait(); }

private:
    std::filesystem::path folder_;
    Words variables_;
};

/// An X server of the test's own, which the sandbox's programs then use.
class VirtualDisplay {
public:
    explicit VirtualDisplay(Sandbox& sandbox, const std::string& size = "1280x800");

private:
    Process server_;
};

/// The argand-window beside the program under test.
[[nodiscard]] std::string window_program();

/// The processes that live in `folder`, each as its command line with a zero after every word, by its id.
[[nodiscard]] std::map<ProcessId, std::string> processes_in(const std::filesystem::path& folder);

/// Polls until `condition` holds. False if it has not after a generous time.
[[nodiscard]] bool eventually(const std::function<bool()>& condition, int seconds = 120);

}  // namespace argand::test
