// Has the pilot play the whole game on the easiest and the hardest difficulty, and writes the golden replays.

#include <fmt/format.h>

#include "app/replay/patterns.hpp"
#include "argand/game/pilot.hpp"

using namespace argand;

namespace {

// The pilot is too good to test the rules, so it nods off now and then, and wakes to bomb only every other time.
Input drowsy_pilot(const Session& session) {
    constexpr int period = 900, nap = 400;
    const Input awake = pilot(session.world());
    if (session.frame() % period < period - nap) return awake;
    return {.focus = true, .fire = true, .bomb = awake.bomb && session.frame() / period % 2 == 0};
}

Replay fly(Difficulty difficulty) {
    Session session(app::shmup(), Start{.setup = {.seed = 1, .difficulty = difficulty}});
    while (session.outcome() != Outcome::cleared)
        session.outcome() == Outcome::game_over ? session.resume() : session.play(drowsy_pilot(session));
    return session.replay();
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 2) throw Error("usage: record FOLDER");
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::lunatic}) {
        const Replay replay = fly(difficulty);
        const auto path = std::filesystem::path(arguments[1]) / fmt::format("{}.replay", name_of(difficulty));
        write_replay(path, replay);
        fmt::print("{}: {} frames, {} misses, {} continues\n", path.string(), replay.last_frame(), replay.summary.hits,
                   replay.summary.continues);
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
