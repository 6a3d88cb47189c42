#pragma once

#include "argand/replay/session.hpp"
#include "player/hud/style.hpp"

namespace argand::app {

/// What the column beside the field shows, beyond the session's own state.
struct Readout {
    Difficulty difficulty = Difficulty::normal;
    std::string mode{};                  ///< "Practice", "Replay", or nothing.
    std::optional<std::int64_t> best{};  ///< The score to beat, if the run is ranked.
    double score = 0;                    ///< It rolls up to the real one.
    double alarm = 0;                    ///< From 1 to 0, as a bare pattern's last hit recedes.
};

/// A key, and what it does.
struct Legend {
    std::string key;
    std::string use;
};

/// The column beside the field: score, ships, bombs, power and the boss, or a bare pattern's hits.
void draw_column(Canvas& canvas, const Session& session, const Readout& readout);

/// Which keys work, at the foot of that column.
void draw_legend(Canvas& canvas, const std::vector<Legend>& legend);

/// Shows where the collection line is, for a few seconds near the start of a game.
void draw_collection_line(Picture& picture, int frame);

/// What is written on the field and its edges: the boss's health and timer, the spell's banner, and captions.
void draw_banners(Picture& picture, const GameState& game);

}  // namespace argand::app
