#include "app/workbench/seeker.hpp"

#include <algorithm>

#include "app/loader/game_choice.hpp"
#include "app/workbench/inspect.hpp"
#include "argand/analysis/dodge.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/asset_files/source.hpp"
#include "player/hud/staging.hpp"

namespace argand::app::workbench {
namespace {

constexpr int trail_frames = 24;
constexpr int trail_stride = 3;

// A longer stride is a jump, as when a bullet wraps round.
double longest_trail_stride(cmplx field) { return std::min({200.0, field.real() / 2, field.imag() / 2}); }

void note_frame(const World& world, const SummaryRequest& request, Summary& summary) {
    summary.counts.push_back(static_cast<float>(world.bullets().size()));
    if (world.hits_now() > 0) summary.hit_frames.push_back(world.frame());
    if (const auto object = inspect(world, request.selected)) summary.path.push_back(object->pos);
}

void summarize_run(World& world, const SummaryRequest& request, Summary& summary) try {
    for (note_frame(world, request, summary); world.frame() < request.last_frame; note_frame(world, request, summary))
        world.step(request.run.input_on(world.frame() + 1));
} catch (const Fault& fault) {
    summary.fault = fault.what();
}

// Parameters are given on the command line, so a complaint about one names the option.
std::string with_option(const ParamError& error) { return std::string("--set ") + error.what(); }

std::string unknown_params(const World& world, const std::string& name) try {
    world.params().require_known(name);
    return "";
} catch (const ParamError& error) {
    return with_option(error);
}

Selection selection_for(const LoadedPattern& loaded, const RunSpec& run) {
    return select_within(loaded, {.stage = run.stage, .ship = run.ship});
}

std::optional<int> length_of_stage(const Scenario& scenario) try {
    const Scenario whole = through_stage(scenario);
    return whole.ends_with_stage ? std::optional(whole.frames) : std::nullopt;
} catch (const Fault&) {
    return std::nullopt;  // The timeline shows it, if it reaches so far.
}

}  // namespace

Reply Seeker::answer(const Request& request) try {
    return std::visit([this](const auto& asked) { return answer_to(asked); }, request);
} catch (const std::exception& failure) {
    world_.reset();
    const auto* bad_param = dynamic_cast<const ParamError*>(&failure);
    if (bad_param) return Failure{with_option(*bad_param), true};
    return Failure{failure.what(), dynamic_cast<const ChoiceError*>(&failure) != nullptr, assets_asked_for()};
}

Reply Seeker::answer_to(const PictureRequest& request) {
    seek(request);
    const World& world = *world_;
    const Counts counts = world.counts();
    fill_scene(scene_, world, effects_);
    Picture picture{world.frame(), render::to_bytes(scene_), world.checksum(), counts.fired, counts.live, counts.hits,
                    counts.grazes, world.params().declared()};
    picture.selected = inspect(world, request.pick ? object_at(world, *request.pick) : request.selected);
    picture.backdrop = render::to_bytes(backdrop_of(world, effects_));
    if (picture.selected) picture.selected->code = code_at(picture.selected->file, picture.selected->line);
    if (request.overlays.hitboxes) outline_hitboxes(world, picture);
    if (request.overlays.velocities) picture.velocities = velocity_arrows(world);
    picture.player_spec = world.setup().player_spec;
    picture.trails = trails();
    picture.soundtrack = sounds_.take();
    picture.stage = selection_.stage.value_or("");
    if (const game::LoadedGame* game = game_of(loaded_)) picture.ship = ships_of(*game)[selection_.ship].name;
    if (const GameState* state = game_state(world)) picture.game = *state;
    return picture;
}

Reply Seeker::answer_to(const SummaryRequest& request) const {
    Summary summary;
    const Pattern pattern = selection_for(loaded_, request.run).loaded.pattern;
    World world(pattern, request.run.setup);
    summarize_run(world, request, summary);
    summary.params = world.params().declared();
    if (summary.fault.empty()) summary.unknown_params = unknown_params(world, loaded_.name);
    summary.warnings = world.warnings();
    if (request.measures_stage)
        summary.stage_frames = length_of_stage({pattern, request.run.setup, request.last_frame});
    summary.sheets = masked_sheets();
    summary.assets = assets_asked_for();
    return summary;
}

bool Seeker::can_step_on(const PictureRequest& request) const {
    if (!world_ || request.frame < world_->frame() || request.overlays.trails != last_.overlays.trails) return false;
    if (request.run.stage != last_.run.stage || request.run.ship != last_.run.ship) return false;
    const auto recorded = static_cast<int>(std::max(request.run.inputs.size(), last_.run.inputs.size()));
    for (int frame = 1; frame <= std::min(world_->frame(), recorded); ++frame)
        if (request.run.input_on(frame) != last_.run.input_on(frame)) return false;
    return encode(request.run.setup) == encode(last_.run.setup);
}

void Seeker::seek(const PictureRequest& request) {
    const bool steps_on = can_step_on(request);
    last_ = request;
    if (!steps_on) {
        world_.reset();
        selection_ = selection_for(loaded_, request.run);
        world_ = std::make_unique<World>(selection_.loaded.pattern, request.run.setup);
        effects_ = {};
        sounds_ = {};
        trail_points_.clear();
        observe(request.frame);
    }
    while (world_->frame() < request.frame) {
        world_->step(request.run.input_on(world_->frame() + 1));
        observe(request.frame - world_->frame());
    }
}

void Seeker::observe(int frames_to_go) {
    sounds_.observe(*world_, frames_to_go);
    if (frames_to_go <= render::Effects::memory) observe_frame(effects_, *world_);
    if (frames_to_go > trail_frames || !last_.overlays.trails) return;
    std::vector<TrailPoint>& points = trail_points_.emplace_back();
    world_->bullets().for_each([&](const Record& record, cmplx pos, cmplx) {
        if (points.size() < max_overlaid) points.push_back({record.id, pos});
    });
    if (std::ssize(trail_points_) > trail_frames + 1) trail_points_.pop_front();
}

std::vector<Segment> Seeker::trails() const {
    std::vector<Segment> segments;
    for (auto newer = trail_points_.rbegin(); trail_points_.rend() - newer > trail_stride; newer += trail_stride) {
        const std::vector<TrailPoint>& older = newer[trail_stride];
        for (const TrailPoint& point : *newer) {
            const auto before = std::ranges::lower_bound(older, point.id, {}, &TrailPoint::id);
            if (before != older.end() && before->id == point.id &&
                length(point.pos - before->pos) < longest_trail_stride(last_.run.setup.field))
                segments.push_back({before->pos, point.pos});
        }
    }
    return segments;
}

}  // namespace argand::app::workbench
