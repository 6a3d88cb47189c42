#include "argand/base/warning_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

namespace argand {
namespace {

// Free functions such as `ring` are told nothing of their world.
[[gnu::tls_model("initial-exec")]] thread_local WarningLog* open_log = nullptr;
std::atomic<void (*)(const std::string&)> warning_listener = nullptr;

bool is_same_line(Site a, Site b) { return a.line == b.line && (a.file == b.file || std::strcmp(a.file, b.file) == 0); }

}  // namespace

WarningLog::Scope::Scope(WarningLog& log) : before_(std::exchange(open_log, &log)) {}
WarningLog::Scope::~Scope() { open_log = before_; }

bool WarningLog::is_first(WarningKind kind, Site site) {
    if (open_log == nullptr) return true;
    const auto is_same = [&](const Asked& asked) { return asked.kind == kind && is_same_line(asked.site, site); };
    if (std::ranges::any_of(open_log->asked_, is_same)) return false;
    open_log->asked_.push_back({kind, site});
    return true;
}

void WarningLog::add(Site site, std::string_view advice) {
    const std::string line = fmt::format("{}: warning: {}", to_string(site), advice);
    if (open_log != nullptr) open_log->lines_.push_back(line);
    if (const auto listener = warning_listener.load()) listener(line);
}

void WarningLog::set_listener(void (*listener)(const std::string&)) { warning_listener = listener; }

}  // namespace argand
