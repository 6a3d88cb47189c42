#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What the command line asked for, as plain data. `pattern` is P: see load_pattern.
namespace argand::app {

/// The options that all commands share. `to_setup` checks them and fills in the defaults.
struct WorldOptions {
    std::optional<int> frames;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> difficulty;
    std::vector<std::string> params;    ///< Each is "name=value".
    std::optional<std::string> field;   ///< "W,H"
    std::optional<std::string> origin;  ///< "X,Y"
    std::optional<std::string> player;  ///< "X,Y"
    std::optional<std::string> speed;   ///< "FAST,FOCUSED"
    std::optional<std::string> margin;
    std::optional<std::string> hit_radius;
    std::optional<std::string> graze_radius;
    bool no_cull = false;
    std::optional<int> threads;
    std::optional<std::size_t> bullet_limit;
    std::optional<std::string> stage;  ///< Of a game.
    std::optional<std::string> ship;

    [[nodiscard]] int last_frame() const { return frames.value_or(3600); }
    /// Whether any of the player's speeds, margin and radii is given.
    [[nodiscard]] bool changes_player_spec() const { return speed || margin || hit_radius || graze_radius; }
    /// Whether anything is given that a replay brings itself: any option but `frames` and `threads`.
    [[nodiscard]] bool changes_setup() const {
        return seed || difficulty || !params.empty() || field || origin || player || changes_player_spec() || no_cull ||
               bullet_limit || stage || ship;
    }
};

struct RunOptions {
    std::string pattern;
    WorldOptions world;
};

struct TraceOptions {
    std::string pattern;
    WorldOptions world;
    std::vector<int> at;  ///< Empty for every frame.
    bool lasers = false;
};

struct NewOptions {
    std::string name;
    std::optional<std::string> from;  ///< A shipped pattern to copy.
    bool game = false;
};

struct TestOptions {
    std::vector<std::string> arguments;  ///< The .cpp files or a game's folder, and whatever goes to Catch2.
};

struct ViewOptions {
    std::string pattern;
    WorldOptions world;
    std::optional<int> at;  ///< Opens paused on this frame.
};

struct PlayOptions {
    std::optional<std::string> pattern;  ///< None for the shmup.
    WorldOptions world;
};

struct RenderOptions {
    std::string pattern;  ///< P, or a .replay file.
    WorldOptions world;
    std::string output;
    std::vector<int> at;
    std::optional<double> scale;
    std::optional<int> from;
    std::optional<int> sheet;  ///< How many frames to spread over a contact sheet.
    std::optional<int> columns;
    std::optional<int> fps;
    std::optional<int> colors;
    int trails = 0;
    std::optional<std::string> background;
    bool no_ship = false;
    bool no_glow = false;
    bool no_text = false;
    bool reduce_effects = false;
    std::optional<std::string> recorded_with;
};

struct ProfileOptions {
    std::string pattern;
    WorldOptions world;
    int last = 60;  ///< How many frames are timed.
    std::optional<double> scale;
};

struct CheckOptions {
    std::vector<std::string> patterns;
    WorldOptions world;
    std::optional<std::string> replay;
    std::optional<std::string> picture;
    int seeds = 1;
    double effort = 1;
    double clearance = 0;
    bool json = false;
};

struct ReplayOptions {
    std::string file;
    std::optional<std::string> pattern;
    bool verify = false;
    std::optional<int> threads;
};

}  // namespace argand::app
