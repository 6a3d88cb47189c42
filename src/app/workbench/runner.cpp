#include "app/workbench/runner.hpp"

#include <utility>

namespace argand::app::workbench {

Runner::Runner(WorkerPool& pool, const CompileRequest& request) : pool_(pool), waiting_(true) { start_worker(request); }

Runner::Runner(WorkerPool& pool, const PatternImage& image) : pool_(pool), image_(image), waiting_(false) {
    start_worker(image);
}

void Runner::start_worker(const Job& job) {
    worker_ = pool_.take();
    worker_->send(encode(job));
}

void Runner::ask(const Request& request) {
    if (waiting_) return;
    std::string bytes = encode(request);
    if (bytes == last_request_) return;
    last_request_ = std::move(bytes);
    if (!worker_->is_alive()) start_worker(image_);
    worker_->send(last_request_);
    waiting_ = true;
}

// The death of a worker that had no request spoils nothing, and so it is not reported.
std::optional<Reply> Runner::reply() {
    std::optional<Reply> reply = worker_->receive();
    if (!reply || !std::exchange(waiting_, false)) return std::nullopt;
    if (auto* loaded = std::get_if<Loaded>(&*reply)) image_ = std::move(loaded->image);
    return reply;
}

}  // namespace argand::app::workbench
