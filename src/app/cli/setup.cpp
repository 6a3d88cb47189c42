#include "app/cli/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "app/cli/numbers.hpp"
#include "argand/world/difficulty_names.hpp"

namespace argand::app {
namespace {

std::optional<double> to_finite(std::string_view text) {
    const std::optional<double> number = to_number<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<cmplx> to_point(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = to_finite(text.substr(0, comma)), y = to_finite(text.substr(comma + 1));
    return x && y ? std::optional(cmplx(*x, *y)) : std::nullopt;
}

double parse_finite(std::string_view text) {
    if (const std::optional<double> number = to_finite(text)) return *number;
    throw Error("it must be a finite number");
}

cmplx parse_pair(std::string_view text, std::string_view example) {
    if (const std::optional<cmplx> pair = to_point(text)) return *pair;
    throw Error(fmt::format("it must be two finite numbers, such as {}", example));
}

void set_field(Setup& setup, cmplx field) {
    setup.field = field;
    setup.origin = default_origin(field);
    setup.player = default_player(field);
}

void set_speeds(PlayerSpec& spec, cmplx speeds) {
    spec.speed = speeds.real();
    spec.focused_speed = speeds.imag();
}

// The setup is checked after each option, so that an error can name it. Each comes after those that limit it.
void set_field_and_player(Setup& setup, const WorldOptions& options) {
    const auto apply = [&](std::string_view option, const std::optional<std::string>& text, const auto& store) {
        if (!text) return;
        try {
            store(*text);
            static_cast<void>(checked(setup));
        } catch (const Error& error) {
            throw Error(fmt::format("{} {}: {}", option, *text, error.what()));
        }
    };
    PlayerSpec& spec = setup.player_spec;
    apply("--field", options.field, [&](auto& text) { set_field(setup, parse_pair(text, "384,448")); });
    apply("--origin", options.origin, [&](auto& text) { setup.origin = parse_pair(text, "240,280"); });
    apply("--player", options.player, [&](auto& text) { setup.player = parse_pair(text, "240,280"); });
    apply("--speed", options.speed, [&](auto& text) { set_speeds(spec, parse_pair(text, "4.5,2")); });
    apply("--margin", options.margin, [&](auto& text) { spec.margin = parse_finite(text); });
    apply("--graze-radius", options.graze_radius, [&](auto& text) { spec.graze_radius = parse_finite(text); });
    apply("--hit-radius", options.hit_radius, [&](auto& text) { spec.hit_radius = parse_finite(text); });
}

// A figure that is given holds against a stage's ship, even if it has the default value.
void fix_given_figures(PlayerFigures& fixed, const WorldOptions& options) {
    if (options.speed) fixed.speed = fixed.focused_speed = true;
    if (options.margin) fixed.margin = true;
    if (options.hit_radius) fixed.hit_radius = true;
    if (options.graze_radius) fixed.graze_radius = true;
}

std::string player_spec_options(const PlayerSpec& spec, PlayerFigures fixed) {
    const PlayerSpec defaults;
    std::string text;
    if (fixed.speed || fixed.focused_speed || spec.speed != defaults.speed ||
        spec.focused_speed != defaults.focused_speed)
        text += fmt::format(" --speed {},{}", spec.speed, spec.focused_speed);
    if (fixed.margin || spec.margin != defaults.margin) text += fmt::format(" --margin {}", spec.margin);
    if (fixed.hit_radius || spec.hit_radius != defaults.hit_radius)
        text += fmt::format(" --hit-radius {}", spec.hit_radius);
    if (fixed.graze_radius || spec.graze_radius != defaults.graze_radius)
        text += fmt::format(" --graze-radius {}", spec.graze_radius);
    return text;
}

Difficulty parse_difficulty(std::string_view text) {
    if (const std::optional<Difficulty> difficulty = difficulty_named(trimmed(text))) return *difficulty;
    throw Error(fmt::format("--difficulty {}: it must be easy, normal, hard or lunatic", text));
}

void add_param(ParamValues& params, std::string_view text) {
    const std::size_t equals = text.rfind('=');
    const std::string name(equals == std::string_view::npos ? "" : trimmed(text.substr(0, equals)));
    if (name.empty()) throw Error(fmt::format("--set {}: it must be a name and a value, such as arms=6", text));
    if (const std::optional<double> number = to_finite(text.substr(equals + 1))) {
        params[name] = *number;
    } else if (const std::optional<cmplx> point = to_point(text.substr(equals + 1))) {
        params[name + ".x"] = point->real();
        params[name + ".y"] = point->imag();
    } else {
        throw Error(fmt::format("--set {}: the value must be a finite number, or X,Y for a point", text));
    }
}

}  // namespace

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) || letter >= 0x80 || std::string_view("=._+-/").contains(static_cast<char>(letter));
    };
    if (std::ranges::all_of(word, is_plain)) return word;
    std::string text = "'";
    for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return text + "'";
}

Setup to_setup(const WorldOptions& options, Setup setup) {
    setup.seed = options.seed.value_or(setup.seed);
    if (options.difficulty) setup.difficulty = parse_difficulty(*options.difficulty);
    for (const std::string& param : options.params) add_param(setup.params, param);
    set_field_and_player(setup, options);
    fix_given_figures(setup.fixed_figures, options);
    setup.cull = setup.cull && !options.no_cull;
    setup.threads = options.threads.value_or(setup.threads);
    setup.bullet_limit = options.bullet_limit.value_or(setup.bullet_limit);
    return setup;
}

std::string to_options(const Setup& setup, cmplx field) {
    const Setup defaults;
    std::string text;
    for (const auto& [name, value] : setup.params) text += " --set " + shell_word(fmt::format("{}={}", name, value));
    if (setup.seed != defaults.seed) text += fmt::format(" --seed {}", setup.seed);
    if (setup.difficulty != defaults.difficulty) text += fmt::format(" --difficulty {}", name_of(setup.difficulty));
    if (setup.field != field) text += fmt::format(" --field {},{}", setup.field.real(), setup.field.imag());
    if (setup.origin != default_origin(setup.field))
        text += fmt::format(" --origin={},{}", setup.origin.real(), setup.origin.imag());
    if (setup.player != default_player(setup.field))
        text += fmt::format(" --player={},{}", setup.player.real(), setup.player.imag());
    text += player_spec_options(setup.player_spec, setup.fixed_figures);
    if (!setup.cull) text += " --no-cull";
    return std::string(trimmed(text));
}

void require_known_params(const LoadedPattern& loaded, const Setup& setup, int last_frame) {
    if (setup.params.empty()) return;
    World world(loaded.pattern, setup);
    while (!world.params().all_known() && world.frame() < last_frame) world.step();
    world.params().require_known(loaded.name);
}

}  // namespace argand::app
