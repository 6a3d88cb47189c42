#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/workbench/protocol.hpp"
#include "argand/platform/channel.hpp"
#include "argand/platform/process.hpp"

namespace argand::app::workbench {

/// A process that runs worker_main.cpp. It and its compiler end with this object, or with the workbench.
class Worker {
public:
    explicit Worker(const std::string& program);

    void send(const std::string& request) const { channel_.send(request); }
    /// Never waits. If the process has died, the reply is a Failure that says why, and there are no more.
    [[nodiscard]] std::optional<Reply> receive();

    [[nodiscard]] bool is_alive() const { return process_.has_value(); }
    [[nodiscard]] const Pipe& pipe() const { return channel_.pipe(); }

private:
    /// Ends the process, and returns its status.
    int end();

    Channel channel_;
    std::optional<Process> process_;
    bool crash_is_announced_ = false;
};

/// Starts workers before they are needed, so that a reload waits neither for a program to start nor for its sheets.
class WorkerPool {
public:
    /// `program` is argand-window.
    explicit WorkerPool(std::string program) : program_(std::move(program)) {}

    /// A spare, or else a new one.
    [[nodiscard]] std::unique_ptr<Worker> take();
    /// Starts enough spares for one version of a pattern. Call it when nothing urgent needs the processor.
    void refill();
    /// The sprite sheets that spares decode while they wait.
    void set_sheets(const std::vector<std::string>& sheets);

private:
    [[nodiscard]] std::unique_ptr<Worker> start(const std::vector<std::string>& sheets) const;

    std::string program_;
    std::vector<std::string> sheets_;
    std::vector<std::unique_ptr<Worker>> spares_;
};

}  // namespace argand::app::workbench
