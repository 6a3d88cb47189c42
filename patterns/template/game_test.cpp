// `argand test` on this folder runs these. They need no window.
#include <argand/testing/game.hpp>

#include "lantern.hpp"
#include "stages.hpp"
using namespace argand::game;

TEST_CASE("the pilot clears the game with each ship, and its replay plays back") {
    const LoadedGame& game = this_game();
    for (std::size_t ship = 0; ship < game.campaign.ships.size(); ++ship) {
        Session run = piloted(game, ship);
        CHECK(run.outcome() == Outcome::cleared);

        Session playback(game.stages, run.replay(), game.rules(ship));
        playback.seek(run.frame());
        CHECK_FALSE(playback.divergence());
    }
}

TEST_CASE("twenty fireflies make the lantern flare, and the rest stay in it") {
    const Pattern swarm = [](Context ctx) -> Task {
        drop(ctx, {.own = {firefly, 25}}, ctx.player().pos());
        co_await frames(1000);
    };
    Start start{this_game().setup()};
    start.setup.player = 400.0 + 100i;  // High enough to attract every item.
    Session run({{{"swarm"}, swarm}}, start, this_game().rules());
    while (run.frame() < 200) run.play({});
    CHECK(run.game()->stock.score == 100'000);
    CHECK(run.game()->gauges.at(0).fill == 5.0 / 20);
}
