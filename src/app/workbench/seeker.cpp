#include "app/workbench/seeker.hpp"

#include <algorithm>

#include "app/workbench/inspect.hpp"
#include "player/hud/staging.hpp"

namespace argand::app::workbench {
namespace {

constexpr int trail_frames = 24;
constexpr int trail_stride = 3;
constexpr double longest_trail_stride = 200;  // More is a jump, as when a bullet wraps round.

void note_frame(const World& world, const SurveyQuestion& question, Survey& survey) {
    survey.counts.push_back(static_cast<float>(world.bullets().size()));
    if (world.hits_now() > 0) survey.hit_frames.push_back(world.frame());
    if (const auto chosen = inspect(world, question.selected)) survey.path.push_back(chosen->pos);
}

void survey_run(World& world, const SurveyQuestion& question, Survey& survey) try {
    for (note_frame(world, question, survey); world.frame() < question.last_frame; note_frame(world, question, survey))
        world.step(question.take.input_on(world.frame() + 1));
} catch (const Fault& fault) {
    survey.fault = fault.what();
}

std::string unknown_params(const World& world, const std::string& name) try {
    world.params().require_known(name);
    return "";
} catch (const Error& complaint) {
    return complaint.what();
}

}  // namespace

Answer Seeker::answer(const Question& question) try {
    return std::visit([this](const auto& asked) { return answer_to(asked); }, question);
} catch (const std::exception& failure) {
    world_.reset();
    const std::string message = failure.what();
    return Failure{message, message.starts_with("--")};
}

Answer Seeker::answer_to(const PictureQuestion& question) {
    seek(question);
    const World& world = *world_;
    const Counts counts = world.counts();
    scene_.fill(world, effects_, render::ship_of(world));
    Picture picture{world.frame(), render::to_bytes(scene_), world.checksum(), counts.fired, counts.live, counts.hits,
                    counts.grazes, world.params().declared()};
    picture.selected = inspect(world, question.pick ? chosen_at(world, *question.pick) : question.selected);
    picture.backdrop = render::backdrop_of(world, effects_);
    if (picture.selected) picture.selected->code = code_at(picture.selected->file, picture.selected->line);
    if (question.overlays.hitboxes) outline_hitboxes(world, picture);
    if (question.overlays.velocities) picture.velocities = velocity_arrows(world);
    picture.trails = trails();
    return picture;
}

Answer Seeker::answer_to(const SurveyQuestion& question) const {
    Survey survey;
    World world(loaded_.pattern, question.take.setup);
    survey_run(world, question, survey);
    survey.params = world.params().declared();
    if (survey.fault.empty()) survey.unknown = unknown_params(world, loaded_.name);
    return survey;
}

bool Seeker::can_step_on(const PictureQuestion& question) const {
    if (!world_ || question.frame < world_->frame() || question.overlays.trails != last_.overlays.trails) return false;
    const auto recorded = static_cast<int>(std::max(question.take.inputs.size(), last_.take.inputs.size()));
    for (int frame = 1; frame <= std::min(world_->frame(), recorded); ++frame)
        if (question.take.input_on(frame) != last_.take.input_on(frame)) return false;
    return encode(question.take.setup) == encode(last_.take.setup);
}

void Seeker::seek(const PictureQuestion& question) {
    const bool steps_on = can_step_on(question);
    last_ = question;
    if (!steps_on) {
        world_.reset();
        world_ = std::make_unique<World>(loaded_.pattern, question.take.setup);
        effects_ = {};
        footprints_.clear();
        observe(question.frame);
    }
    while (world_->frame() < question.frame) {
        world_->step(question.take.input_on(world_->frame() + 1));
        observe(question.frame - world_->frame());
    }
}

void Seeker::observe(int frames_to_go) {
    if (frames_to_go <= render::Effects::memory) effects_.observe(*world_);
    if (frames_to_go > trail_frames || !last_.overlays.trails) return;
    std::vector<Footprint>& prints = footprints_.emplace_back();
    world_->bullets().for_each([&](const Record& record, cmplx pos, cmplx) {
        if (prints.size() < max_overlaid) prints.push_back({record.id, pos});
    });
    if (std::ssize(footprints_) > trail_frames + 1) footprints_.pop_front();
}

std::vector<Segment> Seeker::trails() const {
    std::vector<Segment> segments;
    for (auto newer = footprints_.rbegin(); footprints_.rend() - newer > trail_stride; newer += trail_stride) {
        const std::vector<Footprint>& older = newer[trail_stride];
        for (const Footprint& print : *newer) {
            const auto before = std::ranges::lower_bound(older, print.id, {}, &Footprint::id);
            if (before != older.end() && before->id == print.id &&
                length(print.pos - before->pos) < longest_trail_stride)
                segments.push_back({before->pos, print.pos});
        }
    }
    return segments;
}

}  // namespace argand::app::workbench
