#pragma once

#include "argand/bulletml/limits.hpp"
#include "argand/bulletml/stack.hpp"
#include "argand/bulletml/steering.hpp"

namespace argand::bulletml {

/// A shot that a script asks for.
struct ShotRequest {
    std::uint32_t kind;
    double direction;
    double speed;
    std::span<const double> params;
    Site site;
};

/// A top action, or a bullet's actions, under way.
struct Thread {
    static constexpr double unset = std::numeric_limits<double>::quiet_NaN();

    Ramps ramps{};
    double last_direction = unset;
    double last_speed = unset;
    Stack stack{};
    Address next = 0;
    int clock = 0;  ///< Commands run while it is not past the frame.
    /// What the budget has been charged for. The first few cells are part of the price of a bullet.
    std::uint32_t deepest_stack = 16;
    bool ended = false;
    bool aimed = false;  ///< On its last turn.

    [[nodiscard]] bool has_turn(int frame) const { return !ended && clock <= frame; }
    /// Makes it a newborn bullet's, in the memory that it has.
    void restart(Address script, int first_turn, const ShotRequest& birth);
};

/// What a script needs from the world.
class Host {
public:
    /// The bearing of the player from the object whose turn it is.
    virtual double aim() = 0;
    virtual void shoot(const ShotRequest& request) = 0;

protected:
    ~Host() = default;
};

/// What a turn did to its object.
struct Outcome {
    bool vanished = false;
    bool steered = false;  ///< It began a change.
};

/// Gives threads their turns, within a budget. It knows no positions.
class Interpreter {
public:
    Interpreter(const Program& program, Host& host, const Variables& variables, const Budget& budget)
        : program_(program), code_(program.code), host_(host), variables_(variables), budget_(budget) {}

    void begin_frame(int frame);
    /// Runs the commands of a thread that has a turn, for an object that has `steering` on this frame.
    Outcome turn(Thread& thread, const Steering& steering);

private:
    class Turn;

    const Program& program_;
    std::vector<Instruction> code_;  // Its own, to fold the expressions that do not vary.
    Host& host_;
    Variables variables_;
    Budget budget_;
    int frame_ = 0;
    std::size_t steps_ = 0;
    std::size_t shots_ = 0;
    std::size_t stack_ = 0;
};

}  // namespace argand::bulletml
