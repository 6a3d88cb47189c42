#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/replay/open.hpp"

namespace argand::app {
namespace {

void print_verdict(const Session& session) {
    constexpr const char* outcomes[] = {"unfinished", "game-over", "cleared"};
    const Summary summary = session.summary();
    fmt::print("verified frames={} ", session.frame());
    if (session.game() != nullptr)
        fmt::print("outcome={} score={} continues={} ", outcomes[static_cast<int>(summary.outcome)], summary.score,
                   summary.continues);
    fmt::print("hash={:016x} grazes={} hits={}\n", summary.hash, summary.grazes, summary.hits);
}

void print_divergence(const Session& session) {
    const int frame = session.frame(), interval = Replay::checkpoint_interval;
    fmt::print("diverged at checkpoint {}: frame {}, which is frame {} of {}\n", (frame + interval - 1) / interval,
               frame, session.world().frame(), session.patterns()[static_cast<std::size_t>(session.stage())].id.name);
}

}  // namespace

Status verify_command(const ReplayOptions& options) {
    ReplayPlayer player = open_replay(options.file, options.pattern, options.threads.value_or(0));
    const Session& session = player.session();
    while (!session.at_end() && !session.divergence()) player.advance();
    const std::optional<std::string> divergence = player.divergence();
    divergence ? print_divergence(session) : print_verdict(session);
    if (divergence) fmt::print(stderr, "{}: {}\n", options.file, *divergence);
    return divergence ? Status::failed : Status::good;
}

}  // namespace argand::app
