#include "app/workbench/worker.hpp"

#include <fmt/format.h>

#include "app/workbench/worker_main.hpp"
#include "argand/host/guard.hpp"

namespace argand::app::workbench {
namespace {

std::string explain_status(int status) {
    if (status == Finished::not_started)
        return "the pattern's process cannot start; if Argand has been rebuilt, open the workbench again";
    const std::string cause = cause_of_death(status);
    return cause.empty() ? fmt::format("the pattern ended its process with status {}", status)
                         : fmt::format("the pattern's process ended: {}", cause);
}

}  // namespace

Worker::Worker(const std::string& program) {
    auto [ours, theirs] = Pipe::pair();
    channel_ = Channel(std::move(ours));
    process_.emplace(Words{program, std::string(worker_argument)},
                     ProcessOptions{.capture = false, .input = &theirs, .tethered = true});
}

std::optional<Reply> Worker::receive() {
    if (!is_alive()) return std::nullopt;
    const std::optional<std::string> message = channel_.receive(false);
    if (!message) return pipe().is_closed() ? std::optional(Failure{explain_status(end())}) : std::nullopt;
    if (crash_is_announced_) {
        end();
        return Failure{message->substr(0, message->find_last_not_of('\n') + 1)};
    }
    crash_is_announced_ = *message == crash_announcement;
    return crash_is_announced_ ? std::nullopt : std::optional(decode_reply(*message));
}

int Worker::end() {
    const int status = process_->kill().status;
    process_.reset();
    return status;
}

std::unique_ptr<Worker> WorkerPool::take() {
    std::erase_if(spares_, [](const std::unique_ptr<Worker>& spare) { return spare->receive().has_value(); });
    if (spares_.empty()) return start({});
    std::unique_ptr<Worker> spare = std::move(spares_.back());
    spares_.pop_back();
    return spare;
}

void WorkerPool::refill() {
    constexpr std::size_t workers_of_a_version = 2;
    while (spares_.size() < workers_of_a_version) spares_.push_back(start(sheets_));
}

void WorkerPool::set_sheets(const std::vector<std::string>& sheets) {
    if (std::exchange(sheets_, sheets) != sheets) spares_.clear();
}

std::unique_ptr<Worker> WorkerPool::start(const std::vector<std::string>& sheets) const {
    auto worker = std::make_unique<Worker>(program_);
    const GuardOptions guard = guard_options();
    worker->send(encode(WorkerSettings{guard.patience, guard.patience_name, sheets}));
    return worker;
}

}  // namespace argand::app::workbench
