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

GameOptions game_options(const Selection& selection, const WorldOptions& options) {
    return {.game = *selection.loaded.game,
            .setup = selection.setup,
            .fixed_seed = options.seed.has_value(),
            .difficulty = options.difficulty ? std::optional(selection.setup.difficulty) : std::nullopt,
            .last_frame = options.frames,
            .ship = options.ship ? std::optional(selection.ship) : std::nullopt};
}

// The demo shares its saves with the patterns that are played alone.
Store saves_of(const LoadedPattern& loaded) {
    const bool has_own = loaded.game && loaded.snapshot;
    return Store(user_folder(), has_own ? save_folder_name(loaded.game->campaign.title) : "");
}

std::string window_title_of(const LoadedPattern& loaded) {
    return loaded.game ? loaded.game->campaign.title : program_title;
}

void use_look_of(Shell& shell, const LoadedPattern& loaded) {
    if (const game::LoadedGame* game = game_of(loaded)) shell.use_look_of(game->campaign);
}

RunSpec pattern_run(const Selection& selection, const WorldOptions& options) {
    const game::LoadedGame* const game = game_of(selection.loaded);
    return {.kind = RunSpec::Kind::pattern,
            .title = selection.loaded.name + (selection.stage ? ' ' + *selection.stage : ""),
            .patterns = {selection.recorded},
            .start = {selection.setup},
            .last_frame = options.frames,
            .rules = game != nullptr ? game->rules(selection.ship) : game::rule_set(),
            .ended = print_result};
}

void play_headless(Display& display, const LoadedPattern& loaded, RunSpec spec, int last_frame) {
    fmt::print(stderr, "There is no display, so a pilot plays to frame {}, and its last picture goes to {}.\n",
               last_frame, headless_picture);
    Shell shell;
    use_look_of(shell, loaded);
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
    const Selection selection =
        options.pattern ? patterns->load(*options.pattern, options.world) : select_within(load_demo(), options.world);
    require_known_params(selection.loaded, selection.setup, options.world.last_frame());
    std::optional<GameOptions> game;
    if (selection.loaded.game && !options.world.stage) game = game_options(selection, options.world);
    RunSpec run = game ? whole_game(*game, game->setup) : pattern_run(selection, options.world);
    const std::vector<std::string> notices = recover_earlier_runs();
    recover_after_faults();
    Display display;
    if (!display.visible()) {
        for (const std::string& notice : notices) fmt::print(stderr, "{}\n", notice);
        play_headless(display, selection.loaded, std::move(run), options.world.last_frame());
        return Status::good;
    }
    Shell shell(saves_of(selection.loaded), patterns, window_title_of(selection.loaded));
    use_look_of(shell, selection.loaded);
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
    const LoadedPattern& loaded = playback->matches().front().loaded;
    Shell shell(saves_of(loaded), patterns, window_title_of(loaded));
    use_look_of(shell, loaded);
    shell.open<ReplayScreen>(options.file, std::move(playback));
    show(display, shell);
    return Status::good;
}

}  // namespace argand::app
