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
    std::string mode{};                  ///< "Practice", "Replay", or nothing; in English.
    std::optional<std::int64_t> best{};  ///< The score to beat, if the run is ranked.
    double score = 0;                    ///< It rolls up to the real one.
    double alarm = 0;                    ///< From 1 to 0, as a bare pattern's last hit recedes.
    bool extra = false;                  ///< The stage is the Extra one.
    std::string card_history{};          ///< Such as "3 / 12", for the card in play.
    std::string dialogue_keys{};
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

/// Whether it has come to a last pattern that has no parts, after its stages.
[[nodiscard]] bool is_in_ending(const Session& session);

/// The score, ships, bombs, power and the boss; or a bare pattern's hits.
void draw_status(Picture& picture, const Session& session, const Readout& readout);

/// Which keys work.
void draw_legend(Picture& picture, const std::vector<Legend>& legend);

void draw_playback(Picture& picture, const Playback& playback);

/// A message in a box. In play it keeps off the field, so that it hides no bullet.
void draw_notice(Picture& picture, std::string_view text, double opacity);

/// Shows the line above which the ship attracts every item, for a few seconds near the start of a game.
void draw_collection_line(Picture& picture, double height, int frame);

/// The boss's health and timer, just above the field. Just below it, a mark shows where to aim.
void draw_boss_bar(Picture& picture, const BossState& boss);

}  // namespace argand::app
