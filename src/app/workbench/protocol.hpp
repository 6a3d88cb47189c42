#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "app/loader/pattern_image.hpp"
#include "app/workbench/sound_log.hpp"
#include "argand/game/state.hpp"
#include "argand/world/params.hpp"
#include "argand/world/player.hpp"
#include "argand/world/setup.hpp"

// The workbench never runs a pattern itself, since that may crash or hang. It starts a worker process, and sends it
// WorkerSettings, then a Job, and then any number of Requests. The worker sends a Reply to each Request.
namespace argand::app::workbench {

/// All that decides a run, beside the pattern.
struct RunSpec {
    Setup setup;
    std::vector<Input> inputs;           ///< For frame 1 onwards. After the last, the player stands still.
    std::optional<std::string> stage{};  ///< Of a game, as --stage and --ship name them.
    std::optional<std::string> ship{};

    [[nodiscard]] Input input_on(int frame) const {
        return frame <= std::ssize(inputs) ? inputs[static_cast<std::size_t>(frame - 1)] : Input{};
    }
};

struct Overlays {
    bool hitboxes = false;
    bool velocities = false;
    bool trails = false;
};

struct Circle {
    cmplx centre;
    double radius = 0;
};

struct Segment {
    cmplx from;
    cmplx to;
};

/// A bullet or a laser. Each kind counts its ids from 0.
struct ObjectId {
    std::uint64_t id = 0;
    bool is_laser = false;
};

/// Asks for a Picture.
struct PictureRequest {
    RunSpec run;
    int frame = 0;
    Overlays overlays;
    std::optional<ObjectId> selected;
    /// Selects the nearest bullet, or else a laser, that reaches into this circle instead.
    std::optional<Circle> pick;
};

/// Asks for a Summary.
struct SummaryRequest {
    RunSpec run;
    int last_frame = 3600;
    std::optional<ObjectId> selected;
    bool measures_stage = false;
};

/// A bullet or a laser on one frame. A laser's place and velocity are its tip's.
struct Inspection {
    ObjectId object;
    std::string type;
    int born = 0;
    cmplx pos;
    cmplx vel;
    std::string file;
    int line = 0;
    std::string code;  ///< The text of that line.
};

/// What there is to show of one frame.
struct Picture {
    int frame = 0;
    std::string scene;  ///< A render::Scene as bytes.
    std::uint64_t checksum = 0;
    std::uint64_t fired = 0, live = 0, hits = 0, grazes = 0;
    std::vector<Param> params;
    std::string backdrop;    ///< A render::Backdrop as bytes.
    PlayerSpec player_spec;  ///< A stage may change the one that it was given.
    std::optional<Inspection> selected;
    std::vector<Circle> round_hitboxes;
    std::vector<Segment> hitbox_edges, velocities, trails;
    Soundtrack soundtrack;
    std::string stage, ship;        ///< Of a game, the names of those that run.
    std::optional<GameState> game;  ///< Only what `field_text` reads arrives.
};

/// What a whole run is like.
struct Summary {
    std::vector<float> counts;  ///< Of live bullets, for each frame up to the last or to a fault.
    std::vector<int> hit_frames;
    std::vector<cmplx> path;  ///< Of the selected bullet, from its birth.
    std::vector<Param> params;
    std::string fault;                  ///< What ended the run early, if anything did.
    std::string unknown_params;         ///< The complaint about a given parameter that the pattern never declared.
    std::vector<std::string> sheets;    ///< The sprite sheets that the pattern has read.
    std::vector<std::string> warnings;  ///< The world's.
    std::vector<std::string> assets;    ///< Every file that the pattern has asked for.
    std::optional<int> stage_frames;    ///< If asked for, how long the stage lasts.
};

struct WorkerSettings {
    double patience = 0;  ///< With its name, as in GuardOptions.
    std::string patience_name;
    std::vector<std::string> sheets;  ///< To decode while the worker waits for its job.
};

/// Asks for Loaded.
struct CompileRequest {
    std::string pattern;  ///< P of the command line.
    bool takes_draft = true;
};

/// A file, and the line that names it.
struct NamedFile {
    std::string name;
    std::string source;
    int line = 0;
};

/// What the window needs of a game.
struct GameOutline {
    std::string title;
    cmplx field;
    std::vector<std::string> stages;  ///< None, if P is one of them.
    std::vector<std::string> ships;
    NamedFile font;
    NamedFile translation;
};

struct Loaded {
    std::vector<std::string> sources;
    std::string warnings;
    PatternImage image;
    std::optional<GameOutline> game{};
    std::vector<std::string> assets{};
    bool is_draft = false;
};

/// Stands in for any other reply.
struct Failure {
    std::string message;
    bool is_bad_setup = false;          ///< A given value was refused; the pattern is not to blame.
    std::vector<std::string> assets{};  ///< One of them may be.
};

/// The version of the pattern that a worker is to run.
using Job = std::variant<CompileRequest, PatternImage>;
using Request = std::variant<PictureRequest, SummaryRequest>;
using Reply = std::variant<Loaded, Picture, Summary, Failure>;

/// A worker that is about to die sends this and then the cause as plain text, for it may have no heap to encode with.
inline constexpr std::string_view crash_announcement;

[[nodiscard]] std::string encode(const Setup& setup);
[[nodiscard]] std::string encode(const WorkerSettings& settings);
[[nodiscard]] std::string encode(const Job& job);
[[nodiscard]] std::string encode(const Request& request);
[[nodiscard]] std::string encode(const Reply& reply);
[[nodiscard]] WorkerSettings decode_settings(const std::string& bytes);
[[nodiscard]] Job decode_job(const std::string& bytes);
[[nodiscard]] Request decode_request(const std::string& bytes);
[[nodiscard]] Reply decode_reply(const std::string& bytes);

}  // namespace argand::app::workbench
