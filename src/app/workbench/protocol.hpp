#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "argand/render/backdrop.hpp"
#include "argand/world/params.hpp"
#include "argand/world/player.hpp"
#include "argand/world/setup.hpp"

// The workbench never runs a pattern itself. It puts questions to another process, which may crash or hang.
namespace argand::app::workbench {

/// All that decides a run, beside the pattern.
struct Take {
    Setup setup;
    std::vector<Input> inputs;  ///< For frame 1 onwards. After the last, the player stands still.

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
struct Chosen {
    std::uint64_t id = 0;
    bool is_laser = false;
};

/// Asks for a Picture.
struct PictureQuestion {
    Take take;
    int frame = 0;
    Overlays overlays;
    std::optional<Chosen> selected;
    std::optional<Circle>
        pick;  ///< Selects the nearest bullet, or else a laser, that reaches into this circle instead.
};

/// Asks for a Survey.
struct SurveyQuestion {
    Take take;
    int last_frame = 3600;
    std::optional<Chosen> selected;
};

/// One of them on one frame. A laser's place and velocity are its tip's.
struct Inspection {
    Chosen chosen;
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
    render::Backdrop backdrop;
    std::optional<Inspection> selected;
    std::vector<Circle> round_hitboxes;
    std::vector<Segment> hitbox_edges, velocities, trails;
};

/// What a whole run is like.
struct Survey {
    std::vector<float> counts;  ///< Of live bullets, for each frame up to the last or to a fault.
    std::vector<int> hit_frames;
    std::vector<cmplx> path;  ///< Of the selected bullet, from its birth.
    std::vector<Param> params;
    std::string fault;    ///< What ended the run early, if anything did.
    std::string unknown;  ///< The complaint about a given parameter that the pattern never declared.
};

/// Comes unasked, once the pattern is ready.
struct Loaded {
    std::vector<std::string> sources;
    std::string warnings;
};

/// Stands in for any other answer.
struct Failure {
    std::string message;
    bool is_bad_setup = false;  ///< A given value was refused; the pattern is not to blame.
};

using Question = std::variant<PictureQuestion, SurveyQuestion>;
using Answer = std::variant<Loaded, Picture, Survey, Failure>;

[[nodiscard]] std::string encode(const Setup& setup);
[[nodiscard]] std::string encode(const Question& question);
[[nodiscard]] std::string encode(const Answer& answer);
[[nodiscard]] Question decode_question(const std::string& bytes);
[[nodiscard]] Answer decode_answer(const std::string& bytes);

}  // namespace argand::app::workbench
