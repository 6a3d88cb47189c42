#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/workbench/worker.hpp"

namespace argand::app::workbench {

/// Runs one version of a pattern in a worker, one request at a time. A run that crashes or hangs gives a Failure,
/// and a new worker with the same version then takes the next request.
class Runner {
public:
    /// Compiles the pattern as its files now are. The first reply is Loaded or a Failure.
    Runner(WorkerPool& pool, const CompileRequest& request);
    /// Runs what another Runner has compiled.
    Runner(WorkerPool& pool, const PatternImage& image);

    /// Does nothing while a reply is due, or if this was the last request too.
    void ask(const Request& request);
    /// Never waits.
    [[nodiscard]] std::optional<Reply> reply();

    [[nodiscard]] bool is_waiting() const { return waiting_; }
    /// Where the reply comes, while one is due.
    [[nodiscard]] const Pipe& pipe() const { return worker_->pipe(); }
    /// What is running, once it has loaded.
    [[nodiscard]] const PatternImage& image() const { return image_; }

private:
    void start_worker(const Job& job);

    WorkerPool& pool_;
    PatternImage image_;
    std::unique_ptr<Worker> worker_;
    std::string last_request_;
    bool waiting_;
};

}  // namespace argand::app::workbench
