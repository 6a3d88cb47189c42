#pragma once

#include <optional>
#include <string>
#include <vector>

#include "argand/game/state.hpp"
#include "argand/replay/session.hpp"
#include "player/hud/style.hpp"

// Each of these draws in the column beside the field, or in the bars above and below it, as the picture is laid out.
namespace argand::app {

/// What the HUD shows beyond the session's own state.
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

/// How far a replay has got.
struct Playback {
    double share = 0;
    std::string time{};
    std::string state{};  ///< Such as "Paused".
    bool diverged = false;
    std::string warning{};
};

/// The score, ships, bombs, power and the boss; or a bare pattern's hits.
void draw_status(Picture& picture, const Session& session, const Readout& readout);

/// Which keys work.
void draw_legend(Picture& picture, const std::vector<Legend>& legend);

void draw_playback(Picture& picture, const Playback& playback);

/// A message in a box. In play it keeps off the field, so that it hides no bullet.
void draw_notice(Picture& picture, std::string_view text, double opacity);

/// Shows the line above which the ship attracts every item, for a few seconds near the start of a game.
void draw_collection_line(Picture& picture, double height, int frame);

/// What is written on the field and its edges: the boss's health and timer, the spell's banner, and captions.
void draw_banners(Picture& picture, const GameState& game);

}  // namespace argand::app
