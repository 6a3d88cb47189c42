#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "argand/replay/replay.hpp"
#include "argand/replay/rule_set.hpp"
#include "argand/world/world.hpp"

namespace argand {

/// A pattern, with what a replay knows it by.
struct NamedPattern {
    PatternId id;
    Pattern pattern;
};

/// A run through one or more patterns, each in a fresh world, under any rules. Live play records each frame and
/// then runs that record, so it goes through the same code as playback. To retry, make a new one.
class BasicSession {
public:
    /// Starts live play, on frame 0.
    BasicSession(std::vector<NamedPattern> patterns, const Start& start, RuleSet rules);
    /// Starts playback, on frame 0. `patterns` stand for `replay.patterns`, in the same order. Rules of another
    /// name than the recorded ones are an Error.
    BasicSession(std::vector<NamedPattern> patterns, Replay replay, RuleSet rules);

    /// Live play: records one frame and runs it. Does nothing unless the outcome is `playing`. A fault in the
    /// pattern is thrown, and leaves the session on the frame before it.
    void play(Input input);
    /// Live play: takes a continue, as one frame. Does nothing unless the outcome is `game_over`.
    void resume();
    /// Live play: whichever of those two the command asks for.
    void obey(Command command) { command.resume ? resume() : play(command.input); }

    /// Playback: runs the next recorded frame, if there is one.
    void advance();
    /// Playback: goes to a frame, or as near as the recording reaches. Going back runs its stage again.
    void seek(int frame);
    [[nodiscard]] bool at_end() const { return frame_ == replay_.last_frame(); }
    /// The first frame so far on which the state's hash was not the recorded one.
    [[nodiscard]] std::optional<int> divergence() const { return divergence_; }

    /// Counts through all stages, unlike `world().frame()`.
    [[nodiscard]] int frame() const { return frame_; }
    /// Counted from 0.
    [[nodiscard]] int stage() const { return stage_; }
    /// The stage of a frame, among those that have been reached.
    [[nodiscard]] int stage_at(int frame) const;
    /// A new stage or a seek replaces the world: keep no reference across a call that runs frames.
    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] Mode mode() const { return replay_.start.mode; }
    /// A bare pattern is `playing` for ever.
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] Summary summary() const;
    [[nodiscard]] const std::vector<NamedPattern>& patterns() const { return patterns_; }
    /// What is being played back; or, complete and ready to save, what has been played so far.
    [[nodiscard]] const Replay& replay();

private:
    /// Where a stage began.
    struct StageStart {
        int frame;
        CarriedState state;
        cmplx player;
    };

    void begin();
    void start_stage(int stage);
    void record(Command command);
    void run(Command command);
    void check_hash();
    /// Null if the stage is played bare, or by plain Rules.
    [[nodiscard]] SessionRules* session_rules() const;
    [[nodiscard]] Outcome stage_outcome() const;

    std::vector<NamedPattern> patterns_;
    RuleSet rules_;
    Replay replay_;
    bool live_;
    std::vector<StageStart> stage_starts_;
    std::unique_ptr<World> world_;
    int stage_ = 0;
    int frame_ = 0;
    std::optional<int> divergence_;
};

/// Plays `inputs` against a bare pattern; `inputs[n - 1]` leads to frame n. The replay's summary has the hits.
[[nodiscard]] Replay record(const NamedPattern& pattern, const Setup& setup, std::span<const Input> inputs);

}  // namespace argand
