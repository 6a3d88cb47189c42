#pragma once

#include <functional>
#include <memory>
#include <string>

#include "argand/replay/replay.hpp"
#include "argand/world/world.hpp"

namespace argand {

/// Rules that tell a session how their stage stands. Under any other Rules, a stage is `playing` for ever.
class SessionRules : public Rules {
public:
    /// Of this stage alone. Once it is `cleared`, the session's next frame starts the next stage.
    [[nodiscard]] virtual Outcome outcome() const = 0;
    /// What the next stage's rules are made from. It is asked once this one is `cleared`.
    [[nodiscard]] virtual CarriedState carried() const { return {}; }
    /// Takes a continue. It is called only while the outcome is `game_over`, just before a frame.
    virtual void resume(World& /*world*/) {}
    /// Fills in the score and the continues, and may replace the world's counts of hits and grazes.
    virtual void summarize(Summary& /*summary*/) const {}
};

/// A game's rules, as a session needs them.
struct RuleSet {
    std::string name;  ///< A replay holds this, and plays only with rules of the same name.
    /// Makes the rules of one stage, from `Start::state` or from what the stage before it carried. That may come from
    /// a stranger's file: throw an Error if it makes no sense.
    std::function<std::unique_ptr<Rules>(const CarriedState&)> make;
};

}  // namespace argand
