#include "app/export/footage.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/cli/selection.hpp"
#include "app/cli/setup.hpp"
#include "app/replay/open.hpp"
#include "argand/analysis/svg.hpp"
#include "argand/base/text.hpp"
#include "argand/render/scene_screen.hpp"
#include "player/hud/staging.hpp"
#include "player/words/language.hpp"

namespace argand::app {
namespace {

void refuse_world_options(const std::string& replay, const WorldOptions& options) {
    if (options.changes_setup())
        throw Error(
            fmt::format("{}: a replay brings its own seed, difficulty, parameters, field, player and limit, and its "
                        "stages and ship",
                        replay));
}

}  // namespace

Footage::Footage(const std::string& source, const WorldOptions& options, const std::optional<std::string>& pattern) {
    if (extension_of(source) == ".replay") {
        refuse_world_options(source, options);
        replay_file_ = source;
        player_.emplace(open_replay(source, pattern, options.threads.value_or(0)));
        last_frame_ = player_->replay().last_frame();
    } else {
        if (pattern) throw Error("--pattern is only for a .replay file");
        Selection selection = load_selection(source, options);
        setup_ = selection.setup;
        pattern_ = std::move(selection.loaded);
        require_known_params(*pattern_, setup_, options.last_frame());
        world_.emplace(pattern_->pattern, setup_);
    }
    if (game() != nullptr) use_font_and_translation(game()->campaign);
    observe();
}

int Footage::end_for(const WorldOptions& options) const {
    if (!last_frame_) return options.last_frame();
    if (options.frames > last_frame_)
        throw Error(fmt::format("--frames {}: the replay's last frame is {}", *options.frames, *last_frame_));
    return options.frames.value_or(*last_frame_);
}

void Footage::seek(int goal) {
    const int first_seen = std::max(0, goal - render::Effects::memory);
    if (goal < frame() || first_seen > frame()) {
        skip_to(first_seen);
        observe_afresh();
    }
    while (frame() < goal) {
        step();
        observe();
    }
    tell_of_divergence();
}

void Footage::skim(int first, int last, const std::function<void(int, double)>& visit) {
    for (seek(first); frame() < last; step(), observe()) visit(frame(), render::playing_speed(world(), effects_.level));
    tell_of_divergence();
}

void Footage::observe_afresh() {
    const render::EffectLevel level = std::exchange(effects_, {}).level;
    set_level(level);
    observe();
}

void Footage::tell_of_divergence() {
    if (!player_ || told_of_divergence_) return;
    const std::optional<std::string> divergence = player_->divergence();
    if (divergence) fmt::print(stderr, "{}: {}\n", replay_file_, *divergence);
    told_of_divergence_ = divergence.has_value();
}

void Footage::skip_to(int goal) {
    if (player_) return player_->seek(goal);
    if (goal < frame()) world_.emplace(pattern_->pattern, setup_);
    while (frame() < goal) step();
}

void Footage::observe() { observe_frame(effects_, world()); }

void Footage::step() { player_ ? player_->advance() : world_->step(); }

std::string Footage::trajectories(int frame, double scale) {
    if (!player_) return trajectories_svg(Trace({pattern_->pattern, setup_, frame}), scale);
    const Replay& replay = player_->replay();
    const Session& session = player_->session();
    if (session.game() || replay.patterns.size() > 1)
        throw Error("an SVG shows a pattern, or a replay of one; draw a replay of the game as .png, .gif or .mp4");
    seek(frame);
    Route route;
    for (const Command& command : replay.commands) route.push_back(command.input);
    return trajectories_svg(Trace({session.patterns().front().pattern, replay.start.setup, frame}, following(route)),
                            scale);
}

}  // namespace argand::app
