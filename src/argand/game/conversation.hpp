#pragma once

#include "argand/base/digest.hpp"
#include "argand/game/state.hpp"
#include "argand/world/player.hpp"

namespace argand::game {

/// Runs `GameState::dialogue` by the player's buttons. It ends when a frame passes with no line, unless it is held
/// open.
class Conversation {
public:
    /// With no player, each line lasts a fixed time.
    Conversation(GameState& state, bool has_player) : state_(&state), has_player_(has_player) {}

    /// Before motion. Returns the input less the fire button, while that turns the lines.
    Input read(Input input);

    /// Shows a line, and returns its number; or returns 0 if the player has skipped it.
    int begin_line(const detail::Character& who, const std::string& text);
    /// The number of the line that is showing, or 0.
    [[nodiscard]] int line() const { return line_; }
    void end_line();

    /// Between these two, the portraits stay through pauses, and so does a skip.
    void hold_open() { ++holds_; }
    void release() { --holds_; }

    void add_to(Digest& digest) const;

private:
    [[nodiscard]] bool turns_line(Input input) const;

    GameState* state_;
    bool has_player_;
    Input last_input_{};
    int fire_held_ = 0;  // In frames.
    int line_ = 0;
    int lines_begun_ = 0;
    int holds_ = 0;
    bool skipping_ = false;
};

}  // namespace argand::game
