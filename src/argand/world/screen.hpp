#pragma once

namespace argand {

class World;

/// How the field is shown, as a pattern sets it.
class Screen {
public:
    explicit Screen(World& world) : world_(&world) {}

    /// Puts it all back as it was at the start.
    void reset() const;

private:
    World* world_;
};

}  // namespace argand
