#include "app/cli/commands.hpp"

#include <SDL_error.h>
#include <fmt/format.h>

#include "app/cli/setup.hpp"
#include "app/play/author_patterns.hpp"
#include "app/play/recover.hpp"
#include "app/replay/open.hpp"
#include "app/replay/patterns.hpp"
#include "argand/game/pilot.hpp"
#include "argand/platform/files.hpp"
#include "player/shell/play_screen.hpp"
#include "player/shell/replay_screen.hpp"
#include "player/shell/shell.hpp"
#include "player/shell/title_screen.hpp"
#include "player/window/display.hpp"

namespace argand::app {
namespace {

constexpr const char* program_title = "Argand";
constexpr const char* headless_picture = "argand-play.png";

void print_result(const Session& session) {
    const Summary summary = session.summary();
    const cmplx player = session.world().player().pos;
    fmt::print("frames={} hits={} grazes={} score={} player={:g},{:g}\n", session.frame(), summary.hits, summary.grazes,
               summary.score, player.real(), player.imag());
}

GameOptions game_options(const WorldOptions& options, AuthorPatterns& patterns) {
    const Setup setup = to_setup(options, demo().setup());
    require_known_params(patterns.load(demo().campaign.stages.front().name), setup, options.last_frame());
    return {demo(), setup, options.seed.has_value(),
            options.difficulty ? std::optional(setup.difficulty) : std::nullopt, options.frames};
}

RunSpec pattern_run(const std::string& name, const WorldOptions& options, AuthorPatterns& patterns) {
    const Setup setup = to_setup(options);
    const LoadedPattern loaded = patterns.load(name);
    require_known_params(loaded, setup, options.last_frame());
    return {.kind = RunSpec::Kind::pattern,
            .title = loaded.name,
            .patterns = {to_named(loaded)},
            .start = {setup},
            .last_frame = options.frames,
            .ended = print_result};
}

void play_headless(Display& display, RunSpec spec, int last_frame) {
    fmt::print(stderr, "There is no display, so a pilot plays to frame {}, and its last picture goes to {}.\n",
               last_frame, headless_picture);
    Shell shell;
    spec.pilot = pilot;
    spec.ended = print_result;
    const Session& session = shell.open<PlayScreen>(std::move(spec)).session();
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
    const auto patterns = std::make_shared<AuthorPatterns>();
    std::optional<GameOptions> game;
    if (!options.pattern) game = game_options(options.world, *patterns);
    RunSpec run = game ? whole_game(*game, game->setup) : pattern_run(*options.pattern, options.world, *patterns);
    const std::vector<std::string> notices = recover_earlier_runs();
    recover_after_faults();
    Display display;
    if (!display.visible()) {
        for (const std::string& notice : notices) fmt::print(stderr, "{}\n", notice);
        play_headless(display, std::move(run), options.world.last_frame());
        return Status::good;
    }
    Shell shell(Store(user_folder()), patterns, game ? game->game.campaign.title : program_title);
    for (const std::string& notice : notices) shell.tell(notice);
    if (game)
        shell.open<TitleScreen>(std::move(*game));
    else
        shell.open<PlayScreen>(std::move(run));
    show(display, shell);
    return Status::good;
}

Status watch_command(const ReplayOptions& options) {
    const auto patterns = std::make_shared<AuthorPatterns>();  // Before the replay's data files, which must be newest.
    auto playback =
        std::make_unique<ReplayPlayer>(open_replay(options.file, options.pattern, options.threads.value_or(0)));
    Display display;
    if (!display.visible())
        throw Error(
            fmt::format("{}: there is no display to watch it on; use --verify, or argand render", options.file));
    Shell shell(Store(user_folder()), patterns, program_title);
    shell.open<ReplayScreen>(options.file, std::move(playback));
    show(display, shell);
    return Status::good;
}

}  // namespace argand::app
