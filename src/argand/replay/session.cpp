#include "argand/replay/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/game/game.hpp"

namespace argand {
namespace {

constexpr Stock practice_stock{.power = 300};

Replay blank_replay(const std::vector<NamedPattern>& patterns, const Start& start) {
    Replay replay{.start = start};
    for (const NamedPattern& pattern : patterns) replay.patterns.push_back(pattern.id);
    return replay;
}

}  // namespace

Session::Session(std::vector<NamedPattern> patterns, const Start& start)
    : patterns_(std::move(patterns)), replay_(blank_replay(patterns_, start)), live_(true) {
    begin();
}

Session::Session(std::vector<NamedPattern> patterns, Replay replay)
    : patterns_(std::move(patterns)), replay_(std::move(replay)), live_(false) {
    begin();
}

void Session::begin() {
    if (patterns_.empty() || patterns_.size() > Replay::max_patterns)
        throw Error(
            fmt::format("a session takes from 1 to {} patterns, not {}", Replay::max_patterns, patterns_.size()));
    if (patterns_.size() != replay_.patterns.size())
        throw Error(fmt::format("the replay runs {} patterns, not {}", replay_.patterns.size(), patterns_.size()));
    openings_.push_back({0, replay_.start.stock, replay_.start.setup.player});
    open(0);
    check();
}

void Session::open(int stage) {
    const Opening& opening = openings_[static_cast<std::size_t>(stage)];
    Setup setup = replay_.start.setup;
    setup.player = opening.player;
    std::unique_ptr<Rules> rules;
    if (replay_.start.mode == Mode::game) rules = std::make_unique<game::GameRules>(opening.stock);
    world_ =
        std::make_unique<World>(patterns_[static_cast<std::size_t>(stage)].pattern, std::move(setup), std::move(rules));
    stage_ = stage;
    frame_ = opening.frame;
}

void Session::play(Input input) {
    if (outcome() == Outcome::playing) record({.input = input});
}

void Session::resume() {
    if (outcome() == Outcome::game_over) record({.resume = true});
}

void Session::record(Command command) {
    if (!live_ || !at_end()) throw Error("a replay that is being played back takes no input");
    if (frame_ == Replay::max_frames) throw Error("a run cannot last more than 24 hours");
    replay_.commands.push_back(command);
    try {
        run(command);
    } catch (...) {  // What led up to a pattern's fault is still worth saving.
        replay_.commands.pop_back();
        open(stage_);
        seek(replay_.last_frame());
        throw;
    }
}

void Session::advance() {
    if (!at_end()) run(replay_.commands[static_cast<std::size_t>(frame_)]);
}

// Opening the next stage takes the place of a step.
void Session::run(Command command) {
    if (stage_is_cleared() && outcome() == Outcome::playing) {
        if (stage_ + 1 == std::ssize(openings_)) openings_.push_back({frame_ + 1, game()->stock, world_->player().pos});
        open(stage_ + 1);
    } else {
        if (command.resume && game() != nullptr) game::Game::of(world_->context(), {}).ship.revive();
        world_->step(command.input);
        ++frame_;
    }
    check();
}

void Session::check() {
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

void Session::seek(int frame) {
    frame = std::clamp(frame, 0, replay_.last_frame());
    const int stage = stage_at(frame);
    if (frame < frame_ || stage > stage_) open(stage);
    while (frame_ < frame) advance();
}

int Session::stage_at(int frame) const {
    return static_cast<int>(std::ranges::upper_bound(openings_, frame, {}, &Opening::frame) - openings_.begin()) - 1;
}

const GameState* Session::game() const { return replay_.start.mode == Mode::game ? game_state(*world_) : nullptr; }

// A ship that is down has its fate settled first, so a stage is never both cleared and lost.
bool Session::stage_is_cleared() const {
    const GameState* state = game();
    return state != nullptr && state->cleared && state->ship.life == ShipState::Life::flying;
}

Outcome Session::outcome() const {
    if (const GameState* state = game(); state != nullptr && state->ship.life == ShipState::Life::game_over)
        return Outcome::game_over;
    return stage_is_cleared() && stage_ + 1 == std::ssize(patterns_) ? Outcome::cleared : Outcome::playing;
}

Summary Session::summary() const {
    Summary summary{outcome(), stage_, 0, 0, world_->counts().hits, world_->counts().grazes, world_->checksum()};
    if (const GameState* state = game()) {
        summary.score = state->stock.score;
        summary.continues = state->stock.continues;
        summary.hits = static_cast<std::uint64_t>(state->stock.misses);
        summary.grazes = static_cast<std::uint64_t>(state->stock.graze);
    }
    return summary;
}

const Replay& Session::replay() {
    if (live_ && at_end()) replay_.summary = summary();
    return replay_;
}

Replay record(const NamedPattern& pattern, const Setup& setup, std::span<const Input> inputs) {
    Session session({pattern}, Start{setup, Mode::bare});
    for (const Input input : inputs) session.play(input);
    return session.replay();
}

std::vector<Part> parts_of(const Pattern& pattern) {
    const World world(pattern);
    const GameState* state = game_state(world);
    return state == nullptr ? std::vector<Part>{} : state->parts;
}

Start practice_from(int part, Setup setup) {
    setup.params["from"] = part;
    return {std::move(setup), Mode::game, practice_stock};
}

Start practice_only(int part, Setup setup) {
    setup.params["to"] = part;
    return practice_from(part, std::move(setup));
}

}  // namespace argand
