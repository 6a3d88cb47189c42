#include "argand/platform/interrupts.hpp"

#include <csignal>
#include <initializer_list>

namespace argand {
namespace {

volatile std::sig_atomic_t deferred_signal = 0;

void defer_signal(int signal) {
    deferred_signal = signal;
    std::signal(signal, SIG_DFL);
}

}  // namespace

// A signal that we were started to ignore, as under nohup, stays ignored.
InterruptDeferral::InterruptDeferral() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, defer_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
}

InterruptDeferral::~InterruptDeferral() {
    if (deferred_signal != 0) std::raise(deferred_signal);
}

bool InterruptDeferral::is_pending() { return deferred_signal != 0; }

}  // namespace argand
