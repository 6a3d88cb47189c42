#include "argand/replay/basic_session.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace argand {
namespace {

Replay blank_replay(const std::vector<NamedPattern>& patterns, const Start& start, const RuleSet& rules) {
    Replay replay{.start = start};
    if (start.mode == Mode::game) replay.rules = rules.name;
    for (const NamedPattern& pattern : patterns) replay.patterns.push_back(pattern.id);
    return replay;
}

}  // namespace

BasicSession::BasicSession(std::vector<NamedPattern> patterns, const Start& start, RuleSet rules)
    : patterns_(std::move(patterns)),
      rules_(std::move(rules)),
      replay_(blank_replay(patterns_, start, rules_)),
      live_(true) {
    begin();
}

BasicSession::BasicSession(std::vector<NamedPattern> patterns, Replay replay, RuleSet rules)
    : patterns_(std::move(patterns)), rules_(std::move(rules)), replay_(std::move(replay)), live_(false) {
    begin();
}

void BasicSession::begin() {
    if (patterns_.empty() || patterns_.size() > Replay::max_patterns)
        throw Error(
            fmt::format("a session takes from 1 to {} patterns, not {}", Replay::max_patterns, patterns_.size()));
    if (patterns_.size() != replay_.patterns.size())
        throw Error(fmt::format("the replay runs {} patterns, not {}", replay_.patterns.size(), patterns_.size()));
    if (mode() == Mode::game && (rules_.name.empty() || !rules_.make))
        throw Error("a session's rules need a name, and a function that makes them");
    if (mode() == Mode::game && rules_.name != replay_.rules)
        throw Error(fmt::format("the replay was played by the rules \"{}\", not \"{}\"", replay_.rules, rules_.name));
    stage_starts_.push_back({0, replay_.start.state, replay_.start.setup.player});
    start_stage(0);
    check_hash();
}

void BasicSession::start_stage(int stage) {
    const StageStart& start = stage_starts_[static_cast<std::size_t>(stage)];
    Setup setup = replay_.start.setup;
    setup.player = start.player;
    std::unique_ptr<Rules> rules = mode() == Mode::game ? rules_.make(start.state) : nullptr;
    world_ =
        std::make_unique<World>(patterns_[static_cast<std::size_t>(stage)].pattern, std::move(setup), std::move(rules));
    stage_ = stage;
    frame_ = start.frame;
}

void BasicSession::play(Input input) {
    if (outcome() == Outcome::playing) record({.input = input});
}

void BasicSession::resume() {
    if (outcome() == Outcome::game_over) record({.resume = true});
}

void BasicSession::record(Command command) {
    if (!live_ || !at_end()) throw Error("a replay that is being played back takes no input");
    if (frame_ == Replay::max_frames) throw Error("a run cannot last more than 24 hours");
    replay_.commands.push_back(command);
    try {
        run(command);
    } catch (...) {  // What led up to a pattern's fault is still worth saving.
        replay_.commands.pop_back();
        start_stage(stage_);
        seek(replay_.last_frame());
        throw;
    }
}

void BasicSession::advance() {
    if (!at_end()) run(replay_.commands[static_cast<std::size_t>(frame_)]);
}

// Starting the next stage takes the place of a step.
void BasicSession::run(Command command) {
    const Outcome stage = stage_outcome();
    if (stage == Outcome::cleared && stage_ + 1 < std::ssize(patterns_)) {
        if (stage_ + 1 == std::ssize(stage_starts_))
            stage_starts_.push_back({frame_ + 1, session_rules()->carried(), world_->player().pos});
        start_stage(stage_ + 1);
    } else {
        if (command.resume && stage == Outcome::game_over) session_rules()->resume(*world_);
        world_->step(command.input);
        ++frame_;
    }
    check_hash();
}

void BasicSession::check_hash() {
    const auto expect = [&](bool same) {
        if (!same && !divergence_) divergence_ = frame_;
    };
    if (frame_ % Replay::checkpoint_interval == 0) {
        const auto index = static_cast<std::size_t>(frame_ / Replay::checkpoint_interval);
        if (live_ && index == replay_.checkpoints.size())
            replay_.checkpoints.push_back(world_->checksum());
        else
            expect(index < replay_.checkpoints.size() && replay_.checkpoints[index] == world_->checksum());
    }
    if (!live_ && at_end()) expect(summary() == replay_.summary);
}

void BasicSession::seek(int frame) {
    frame = std::clamp(frame, 0, replay_.last_frame());
    const int stage = stage_at(frame);
    if (frame < frame_ || stage > stage_) start_stage(stage);
    while (frame_ < frame) advance();
}

int BasicSession::stage_at(int frame) const {
    return static_cast<int>(std::ranges::upper_bound(stage_starts_, frame, {}, &StageStart::frame) -
                            stage_starts_.begin()) -
           1;
}

SessionRules* BasicSession::session_rules() const {
    return mode() == Mode::game ? dynamic_cast<SessionRules*>(world_->rules()) : nullptr;
}

Outcome BasicSession::stage_outcome() const {
    const SessionRules* rules = session_rules();
    return rules == nullptr ? Outcome::playing : rules->outcome();
}

Outcome BasicSession::outcome() const {
    const Outcome stage = stage_outcome();
    return stage == Outcome::cleared && stage_ + 1 < std::ssize(patterns_) ? Outcome::playing : stage;
}

Summary BasicSession::summary() const {
    Summary summary{outcome(), stage_, 0, 0, world_->counts().hits, world_->counts().grazes, world_->checksum()};
    if (const SessionRules* rules = session_rules()) rules->summarize(summary);
    return summary;
}

const Replay& BasicSession::replay() {
    if (live_ && at_end()) replay_.summary = summary();
    return replay_;
}

Replay record(const NamedPattern& pattern, const Setup& setup, std::span<const Input> inputs) {
    BasicSession session({pattern}, Start{setup, Mode::bare}, {});
    for (const Input input : inputs) session.play(input);
    return session.replay();
}

}  // namespace argand
