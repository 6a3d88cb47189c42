#include "app/program.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "argand/base/error.hpp"
#include "argand/platform/files.hpp"

namespace argand::test {
namespace fs = std::filesystem;
namespace {

std::string required(const std::string& variable) {
    const char* value = std::getenv(variable.c_str());
    if (!value) throw Error(variable + " is not set: run this test through meson test");
    return value;
}

fs::path new_folder() {
    std::string name = fs::temp_directory_path() / "argand-test-XXXXXX";
    if (!mkdtemp(name.data())) throw Error(name + ": cannot create it");
    return fs::canonical(name);
}

}  // namespace

// All sandboxes share one cache beside the program, so that the engine's headers are precompiled only once.
Sandbox::Sandbox() : folder_(new_folder()) {
    set("HOME", folder_ / "home");
    set("XDG_CONFIG_HOME", folder_ / "home/config");
    set("XDG_DATA_HOME", folder_ / "home/data");
    set("XDG_CACHE_HOME", fs::absolute(required("ARGAND")).replace_filename("test-cache"));
    set("SDL_AUDIODRIVER", "dummy");
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Sandbox::write(const fs::path& name, std::string_view text) const {
    fs::create_directories((folder_ / name).parent_path());
    write_file(folder_ / name, text);
}

std::string Sandbox::read(const fs::path& name) const { return read_file(folder_ / name, 1 << 30); }

void Sandbox::set(const std::string& name, const std::string& value) { variables_.push_back(name + '=' + value); }

std::unique_ptr<Process> Sandbox::start(Words command) const {
    if (command[0] == "argand") command[0] = fs::absolute(required("ARGAND"));
    const Words env{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR", "-u", "CXX"};
    return std::make_unique<Process>(env + variables_ + command, ProcessOptions{.folder = folder_});
}

VirtualDisplay::VirtualDisplay(Sandbox& sandbox, const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size + "x24"}) {
    if (!eventually([&] { return server_.out().ends_with('\n'); })) throw Error("Xvfb did not start: " + server_.err());
    sandbox.set("DISPLAY", ':' + std::to_string(std::stoi(server_.out())));
}

std::string window_program() { return fs::absolute(required("ARGAND")).replace_filename("argand-window"); }

std::map<ProcessId, std::string> processes_in(const fs::path& folder) {
    std::map<ProcessId, std::string> processes;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
        const ProcessId id = static_cast<int>(std::strtol(process.filename().c_str(), nullptr, 10));
        if (std::error_code gone; id != 0 && fs::equivalent(process / "cwd", folder, gone))
            std::getline(std::ifstream(process / "cmdline"), processes[id]);
    }
    return processes;
}

bool eventually(const std::function<bool()>& condition, int seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

}  // namespace argand::test
