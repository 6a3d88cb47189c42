#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/cli/options.hpp"
#include "app/loader/loader.hpp"
#include "app/replay/player.hpp"
#include "argand/render/effects.hpp"

namespace argand::app {

/// A run that can seek to any frame: of a pattern against a still player, or of a replay.
class Footage {
public:
    /// `source` is P or a .replay file. `pattern` is what a replay was recorded with, if that is not shipped.
    Footage(const std::string& source, const WorldOptions& options, const std::optional<std::string>& pattern = {});

    /// For the frames that it has yet to observe.
    void set_level(render::EffectLevel level) { effects_.level = level; }

    /// Going back runs it again.
    void seek(int frame);
    /// Seeks to `last`, and tells of each frame from `first` up to that, with the speed at which its step is shown.
    void skim(int first, int last, const std::function<void(int, double)>& visit);
    /// To go on by a frame, call both. They are apart so that each can be timed.
    void step();
    void observe();

    [[nodiscard]] const World& world() const { return player_ ? player_->session().world() : *world_; }
    /// Null for a pattern by itself.
    [[nodiscard]] const game::LoadedGame* game() const { return player_ ? player_->game() : game_of(*pattern_); }
    [[nodiscard]] cmplx field() const { return world().setup().field; }
    [[nodiscard]] const render::Effects& effects() const { return effects_; }
    /// The buttons that lead to the next frame.
    [[nodiscard]] Input next_input() {
        return player_ ? player_->replay().input_after(frame()).value_or(Input()) : Input();
    }
    /// Where a replay ends. A pattern has no end.
    [[nodiscard]] std::optional<int> last_frame() const { return last_frame_; }
    /// The frame that `--frames` asks for, else the default. One past a replay's end is an Error.
    [[nodiscard]] int end_for(const WorldOptions& options) const;
    /// The text of an SVG file with every bullet's path up to `frame`.
    [[nodiscard]] std::string trajectories(int frame, double scale);

private:
    [[nodiscard]] int frame() const { return player_ ? player_->session().frame() : world_->frame(); }
    void skip_to(int frame);
    void observe_afresh();
    void tell_of_divergence();

    std::optional<LoadedPattern> pattern_;
    Setup setup_;
    std::optional<World> world_;
    std::optional<ReplayPlayer> player_;
    std::string replay_file_;
    bool told_of_divergence_ = false;
    std::optional<int> last_frame_;
    render::Effects effects_;
};

}  // namespace argand::app
