#include "app/cli/commands.hpp"

#include <SDL_error.h>
#include <fmt/format.h>

#include "app/cli/setup.hpp"
#include "app/play/crash_recorder.hpp"
#include "app/replay/open.hpp"
#include "app/replay/patterns.hpp"
#include "app/replay/recorder.hpp"
#include "argand/base/files.hpp"
#include "argand/game/pilot.hpp"
#include "player/shell/run.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/title.hpp"
#include "player/shell/watch.hpp"
#include "player/window/display.hpp"

namespace argand::app {
namespace {

constexpr const char* headless_picture = "argand-play.png";

void print_result(const Session& session) {
    const Summary summary = session.summary();
    const cmplx player = session.world().player().pos;
    fmt::print("frames={} hits={} grazes={} score={} player={:g},{:g}\n", session.frame(), summary.hits, summary.grazes,
               summary.score, player.real(), player.imag());
}

Plan plan_of(const PlayOptions& options, Recorder& recorder) {
    const Start start{to_setup(options.world)};
    const LoadedPattern loaded = load_pattern(options.pattern.value_or(shmup().front().id.name));
    recorder.snapshot = loaded.snapshot;
    require_known_params(loaded, start.setup, options.world.last_frame());
    if (!options.pattern) return {Plan::Kind::game, "Game", shmup(), start, options.world.frames};
    return {.kind = Plan::Kind::pattern,
            .title = loaded.name,
            .patterns = {to_named(loaded)},
            .start = start,
            .last_frame = options.world.frames,
            .ended = print_result};
}

Campaign campaign_of(const Plan& plan, const WorldOptions& options) {
    const Setup& setup = plan.start.setup;
    return {plan.patterns, setup, options.seed.has_value(),
            options.difficulty ? std::optional(setup.difficulty) : std::nullopt, options.frames};
}

std::vector<NamedPattern> exhibits() {
    std::vector<NamedPattern> patterns;
    for (const char* name : {"sunflower", "rose", "peacock", "chrysanthemum", "loxodrome", "moire", "spiral"})
        patterns.push_back(named_pattern(name));
    return patterns;
}

void play_headless(Display& display, Plan plan, int last_frame) {
    fmt::print(stderr, "There is no display, so a pilot plays to frame {}, and its last picture goes to {}.\n",
               last_frame, headless_picture);
    Shell shell;
    plan.pilot = pilot;
    plan.ended = print_result;
    const Session& session = shell.open<Run>(std::move(plan)).session();
    while (session.frame() < last_frame && session.outcome() == Outcome::playing) shell.step();
    write_file(headless_picture, render::encode_png(display.photograph(shell)));
    shell.quit();
}

void show(Display& display, Shell& shell) {
    if (!shell.speaker.open()) fmt::print(stderr, "Playing without sound: {}\n", SDL_GetError());
    try {
        display.run(shell);
    } catch (const Error&) {
        shell.quit();  // Saves the run that led up to a pattern's fault.
        throw;
    }
}

}  // namespace

Status play_command(const PlayOptions& options) {
    Recorder recorder;
    Plan plan = plan_of(options, recorder);
    CrashRecorder witness(plan.patterns, recorder);
    Display display;
    if (!display.visible()) {
        play_headless(display, std::move(plan), options.world.last_frame());
        return Status::good;
    }
    Shell shell{Store(user_folder())};
    shell.witness = &witness;
    shell.recorder = &recorder;
    if (options.pattern)
        shell.open<Run>(std::move(plan));
    else
        shell.open<Title>(campaign_of(plan, options.world), exhibits());
    show(display, shell);
    return Status::good;
}

Status watch_command(const ReplayOptions& options) {
    ReplayPlayer playback = open_replay(options.file, options.pattern, options.threads.value_or(0));
    Display display;
    if (!display.visible())
        throw Error(
            fmt::format("{}: there is no display to watch it on; use --verify, or argand render", options.file));
    Shell shell{Store(user_folder())};
    shell.open<Watch>(options.file, std::move(playback));
    show(display, shell);
    return Status::good;
}

}  // namespace argand::app
