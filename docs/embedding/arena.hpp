#pragma once

// The arena's rules. Argand moves and collides everything; the game decides what that means.

#include <argand/pattern.hpp>
#include <argand/world/world.hpp>

namespace arena {

using namespace argand;

inline constexpr cmplx field{2400, 1600};
inline constexpr int turret_health = 24;
inline constexpr double blast_radius = 180;
inline constexpr int blast_period = 300;

class Game {
public:
    Game();

    /// One frame. `buttons.fire` shoots along `aim`, and `buttons.bomb` clears the bullets nearby.
    void step(Input buttons, cmplx aim);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::vector<Target>& turrets() const { return turrets_; }
    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] bool shielded() const { return world_.frame() < shielded_until_; }
    [[nodiscard]] int frames_since_blast() const { return world_.frame() - last_blast_; }
    [[nodiscard]] bool over() const { return lives_ == 0 || turrets_.empty(); }

private:
    void blast();
    void take_hits();

    World world_;
    std::vector<Target> turrets_;
    int lives_ = 3;
    int shielded_until_ = 0;
    int next_shot_ = 0;
    int last_blast_ = -blast_period;
};

}  // namespace arena
