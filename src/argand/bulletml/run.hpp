#pragma once

#include "argand/bulletml.hpp"
#include "argand/bulletml/interpreter.hpp"
#include "argand/bulletml/schedule.hpp"
#include "argand/bullets/pool_store.hpp"

namespace argand::bulletml {

/// One run of a script in a world: its emitter, and those of its bullets that have commands or changes left.
///
/// BulletML gives an object its turn and then moves it, while a world moves its bodies and then runs its tasks. But a
/// command never changes the motion of its own frame. So after each turn a bullet is given the Move for the frames to
/// come, and during a turn it counts as standing where it was before the step that it has just taken.
class Runner final : private Host {
public:
    Runner(Context ctx, std::shared_ptr<const Program> program, const Variables& variables, const Options& options);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Gives every object its turn for the present frame, unless that has been done.
    void advance();
    void stop_emitter() { emitting_ = false; }
    [[nodiscard]] bool emitting() const { return emitting_; }
    [[nodiscard]] bool over() const { return !emitting_ && bullets_.empty(); }

private:
    struct ScriptedBullet {
        Ref body;
        Thread thread;
        int move_expires;  // The frame on which its Move has to be replaced.
        int line;          // That fired it.
    };

    // The object whose turn it is. Most turns never ask where that is.
    struct Shooter {
        Steering steering{};
        std::optional<cmplx> pos{};
        std::optional<double> aim{};
        Slot slot = 0;
    };

    struct Visit {
        ScriptedBullet* item;
        std::uint32_t index;
        int due;
        bool has_turn;
        Shooter shooter;
    };

    void emitter_turn();
    void process(std::span<Visit> batch);
    void prepare(Visit& visit);
    void bullet_turn(Visit& visit);
    int next_due(ScriptedBullet& bullet);
    void steer(ScriptedBullet& bullet, int next_turn);

    [[nodiscard]] std::uint64_t deaths() const { return pool_.born() - pool_.size(); }
    // For one that was alive when its batch began.
    [[nodiscard]] bool survives(Slot slot) const { return deaths() == deaths_before_batch_ || pool_[slot].alive(); }
    cmplx place_of(Shooter& shooter) const;
    void precompute_aims();
    double aim() override;
    void shoot(const ShotRequest& request) override;

    Context ctx_;
    PoolStore& pool_;
    std::shared_ptr<const Program> program_;
    const char* file_;  // The world's copy of its name: bullets outlive the program.
    std::vector<Look> looks_;
    Shot shot_;
    Interpreter interpreter_;
    int frame_ = -1;

    std::vector<Thread> tops_;
    Shooter emitter_{.steering = {.direction = 180}};
    cmplx emitter_offset_;  // From the context's emitter.
    bool emitting_ = true;
    bool emitter_vanished_ = false;

    Schedule<ScriptedBullet> bullets_;
    std::array<Visit, 32> batch_{};
    std::uint64_t deaths_before_batch_ = 0;
    std::vector<Shooter*> likely_to_aim_;
    Shooter* shooter_ = nullptr;
};

}  // namespace argand::bulletml
