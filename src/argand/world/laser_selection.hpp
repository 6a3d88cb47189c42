#pragma once

#include "argand/world/laser.hpp"

namespace argand {

/// Lasers that a pattern handles together.
class LaserSelection {
public:
    LaserSelection(World& /*world*/, GroupId /*group*/) {}
};

}  // namespace argand
