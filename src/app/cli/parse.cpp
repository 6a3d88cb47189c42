// The only user of CLI11, which is slow to compile: keep the engine's headers out of this file.
#include "app/cli/parse.hpp"

#include <CLI/CLI.hpp>
#include <sstream>

#include "app/cli/numbers.hpp"
#include "argand/base/error.hpp"

namespace argand::app {
namespace {

constexpr int max_frames = 1'000'000'000;
constexpr const char* pattern_help = "A shipped pattern's name, a .cpp file, a BulletML .xml file, or a game's folder";
constexpr const char* footage_help = "A shipped pattern's name, a .cpp, .xml or .replay file, or a game's folder";
constexpr const char* scale_help = "Pixels to a field unit (default 1, unless the field is very large or small)";

// CLI11's own conversions read 010 as eight, wrap -1 round, and let nan through a range.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, Number min, Number max,
                        const std::string& help) {
    const auto store = [=, &target](const std::string& text) { target = parse_number(name, text, min, max); };
    return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

void add_frame_list(CLI::App& app, std::vector<int>& frames, const std::string& help) {
    const auto store = [&frames](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) frames.push_back(parse_number("--at", text, 0, max_frames));
    };
    CLI::Option* option = app.add_option_function<std::vector<std::string>>("--at", store, help);
    option->delimiter(',')->allow_extra_args(false)->type_name("N,N");
}

void add_threads(CLI::App& app, std::optional<int>& threads) {
    add_number(app, "--threads", threads, 1, 65536, "Use at most this many threads");
}

void add_player(CLI::App& command, WorldOptions& world) {
    command.add_option("--player", world.player, "Where the player starts (default W/2,H-60)")->type_name("X,Y");
    command.add_option("--speed", world.speed, "The player's speeds, in units a frame (default 5,2.25)")
        ->type_name("FAST,FOCUSED");
    command.add_option("--margin", world.margin, "How far inside the field the player stays (default 8)")
        ->type_name("N");
    command.add_option("--hit-radius", world.hit_radius, "The radius of the player's hitbox (default 0, a point)")
        ->type_name("N");
    command
        .add_option("--graze-radius", world.graze_radius, "How near a hitbox grazes the player (default 20; 0: never)")
        ->type_name("N");
}

void add_world(CLI::App& command, WorldOptions& world) {
    add_number(command, "--frames", world.frames, 0, max_frames, "The last frame (default 3600)");
    add_number<std::uint64_t>(command, "--seed", world.seed, 0, UINT64_MAX, "The seed of the random numbers");
    command.add_option("--difficulty", world.difficulty, "easy, normal (default), hard or lunatic")->type_name("NAME");
    command.add_option("--stage", world.stage, "A game's stage: its number or name, or ending or extra (default 1)")
        ->type_name("NAME");
    command.add_option("--ship", world.ship, "A game's ship: its name or number (default 1)")->type_name("NAME");
    command.add_option("--set", world.params, "Set a parameter; may be repeated")
        ->allow_extra_args(false)
        ->type_name("NAME=VALUE");
    command.add_option("--field", world.field, "The field's width and height (default 480,560)")->type_name("W,H");
    command.add_option("--origin", world.origin, "Where the emitter starts (default W/2,H/4)")->type_name("X,Y");
    add_player(command, world);
    command.add_flag("--no-cull", world.no_cull, "Keep bullets that leave the field");
    add_threads(command, world.threads);
    add_number<std::size_t>(command, "--bullet-limit", world.bullet_limit, 1, 50'000'000,
                            "The most bullets that may be alive at once");
}

template <class Options>
void add_pattern(CLI::App& command, Options& options, const char* help = pattern_help) {
    command.add_option("P", options.pattern, help)->required()->type_name("");
    add_world(command, options.world);
}

void describe(CLI::App&, ListOptions&) {}

void describe(CLI::App& command, RunOptions& options) { add_pattern(command, options); }

void describe(CLI::App& command, TraceOptions& options) {
    add_pattern(command, options);
    add_frame_list(command, options.at, "Only these frames (default: all)");
    command.add_flag("--lasers", options.lasers, "Print the nodes of the lasers, not the bullets");
}

void describe(CLI::App& command, NewOptions& options) {
    command.add_option("NAME", options.name, "The pattern's or the game's name, with a folder if you like")
        ->required()
        ->type_name("");
    CLI::Option* game = command.add_flag("--game", options.game, "Write a folder with a small whole game");
    command.add_option("--from", options.from, "Start from a copy of this shipped pattern")
        ->type_name("NAME")
        ->excludes(game);
}

void describe(CLI::App& command, TestOptions& options) {
    command.prefix_command()->footer(
        "Give one or more .cpp files, or a game's folder. Every other argument goes to Catch2.");
    command.parse_complete_callback([&] { options.arguments = command.remaining(); });
}

void describe(CLI::App& command, ViewOptions& options) {
    add_pattern(command, options);
    add_number(command, "--at", options.at, 0, max_frames, "Open paused on this frame");
}

void describe(CLI::App& command, PlayOptions& options) {
    command.add_option("P", options.pattern, pattern_help)->type_name("");
    add_world(command, options.world);
}

void describe(CLI::App& command, RenderOptions& options) {
    add_pattern(command, options, footage_help);
    command.add_option("-o,--output", options.output, "A .png, .svg, .gif or .mp4 file")->required()->type_name("FILE");
    add_frame_list(command, options.at, "The frame to draw (default: the last); several make a contact sheet");
    add_number(command, "--scale", options.scale, 0.05, 32.0, scale_help);
    add_number(command, "--sheet", options.sheet, 1, 1000, "Make a contact sheet of this many evenly spread frames");
    add_number(command, "--columns", options.columns, 1, 1000, "How many frames a contact sheet has across");
    add_number(command, "--from", options.from, 0, max_frames, "The first frame of a GIF, an MP4 or a --sheet");
    add_number(command, "--fps", options.fps, 1, 240, "Pictures a second (default: 30 in a GIF, 60 in an MP4)");
    add_number(command, "--colors", options.colors, 4, 256, "Colours in a GIF (default 256)");
    add_number(command, "--trails", options.trails, 0, max_frames, "Show this many frames of each path in a PNG");
    command
        .add_option("--background", options.background,
                    "black, or a backdrop's name: plane, tide, lattice, nebula, roses, spell")
        ->type_name("NAME");
    command.add_flag("--no-ship", options.no_ship, "Leave out the player");
    command.add_flag("--no-text", options.no_text, "Leave out dialogue, cut-ins and captions");
    command.add_flag("--no-glow", options.no_glow,
                     "Bullets cast no light on the background, which makes smaller files");
    command.add_flag("--reduce-effects", options.reduce_effects, "Draw it as the game's option of that name does");
    command.add_option("--pattern", options.recorded_with, "The pattern or the game that a replay was recorded with")
        ->type_name("P");
}

void describe(CLI::App& command, ProfileOptions& options) {
    add_pattern(command, options, footage_help);
    add_number(command, "--last", options.last, 1, 1'000'000, "Draw and time this many frames at the end (default 60)");
    add_number(command, "--scale", options.scale, 0.05, 32.0, scale_help);
}

void describe(CLI::App& command, CheckOptions& options) {
    command.add_option("P", options.patterns, pattern_help)->required()->type_name("");
    add_world(command, options.world);
    command.add_option("--replay", options.replay, "Write the route found to this .replay file")->type_name("FILE");
    add_number(command, "--seeds", options.seeds, 1, 1'000'000, "Check this many seeds, counting up from --seed");
    command.add_option("--picture", options.picture, "Draw the route and the safe spots in this .svg file")
        ->type_name("FILE");
    add_number(command, "--effort", options.effort, 0.0, 1e6, "Times the usual budget of work (default 1)");
    add_number(command, "--clearance", options.clearance, 0.0, 480.0, "Room that a route must keep from each hitbox");
    command.add_flag("--json", options.json, "Report in JSON");
    command.footer(
        "--difficulty all checks all four. Of a game with no --stage, each part is checked for each ship.\n"
        "The worst verdicts come first.");
}

void describe(CLI::App& command, ReplayOptions& options) {
    command.add_option("FILE", options.file, "A .replay file")->required()->type_name("");
    command.add_flag("--verify", options.verify, "Run it headless and compare its checksums");
    command.add_option("--pattern", options.pattern, "The pattern or the game that it was recorded with")
        ->type_name("P");
    add_threads(command, options.threads);
}

template <class Options>
AnyCommand to_command(const Options& options) {
    return AnyCommand(options);
}

AnyCommand to_command(const ReplayOptions& options) {
    return options.verify ? AnyCommand(options) : AnyCommand(WindowCommand(options));
}

// Only the command that is named gets its options, which keeps start-up short.
template <class Options>
void add_command(CLI::App& app, CommandLine& line, const char* name, const char* help) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand(name, help);
    command->preparse_callback([command, options, &line](std::size_t) {
        describe(*command, *options);
        add_number(*command, "--patience", line.patience, 0.0, 86400.0,
                   "Seconds that one frame may take before it counts as an endless loop (default 5; 0: no limit)");
    });
    command->final_callback([options, &line] { line.command = to_command(*options); });
}

void add_commands(CLI::App& app, CommandLine& line) {
    add_command<PlayOptions>(app, line, "play", "Play the demo or your game, or play against a pattern");
    add_command<ListOptions>(app, line, "list", "List the shipped patterns");
    add_command<NewOptions>(app, line, "new", "Write a new pattern and its test, or a new game");
    add_command<ViewOptions>(app, line, "view", "Open a pattern in the workbench, and reload it on every save");
    add_command<RunOptions>(app, line, "run", "Run a pattern headless and print its totals");
    add_command<TraceOptions>(app, line, "trace", "Print every bullet's path as CSV");
    add_command<RenderOptions>(app, line, "render", "Draw a pattern or a replay to a file");
    add_command<TestOptions>(app, line, "test", "Build and run Catch2 tests of patterns or of a game");
    add_command<CheckOptions>(app, line, "check", "Find out whether a pattern can be dodged");
    add_command<ReplayOptions>(app, line, "replay", "Watch or verify a replay");
    add_command<ProfileOptions>(app, line, "profile", "Time the steps of drawing a pattern");
}

[[noreturn]] void reject(const CLI::App& app, const CLI::ParseError& mistake) {
    if (!app.get_subcommands().empty())
        throw Error(std::string(mistake.what()) + "; see argand " + app.get_subcommands()[0]->get_name() + " --help");
    std::string names;
    for (const CLI::App* command : app.get_subcommands({})) names += (names.empty() ? "" : ", ") + command->get_name();
    throw Error(std::string(mistake.what()) + "; the commands are " + names);
}

}  // namespace

CommandLine parse_command_line(int count, const char* const* arguments) {
    CommandLine line;
    CLI::App app("Argand, a danmaku engine. With no command it starts the shmup.", "argand");
    app.set_version_flag("--version", "argand " ARGAND_VERSION);
    app.require_subcommand(0, 1);
    add_commands(app, line);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        line.command = Help{text.str()};
    } catch (const CLI::ParseError& mistake) {
        reject(app, mistake);
    }
    return line;
}

}  // namespace argand::app
