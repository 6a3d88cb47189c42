#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "argand/bullets/record.hpp"
#include "argand/render/figure.hpp"
#include "argand/render/rgba.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

/// One quad, as sprite.vert takes it. For most bodies `look` is a plain copy; these flags give its fields other uses.
struct Instance {
    enum Flag : std::uint8_t {
        posed = Look::posed,  ///< `layer` is the angle that it faces, in 65,536ths of a turn.
        figure = 8,           ///< `type` is a Figure.
        faded = 16,           ///< `birth` is an opacity, up to 255.
        ribbon = 32,          ///< A piece of a laser: see ribbon.hpp.
        tail = 64,            ///< The piece rounds off the laser's start...
        head = 128,           ///< ...or its end.
    };

    glm::vec2 pos;
    glm::vec2 vel;
    Look look;

    [[nodiscard]] bool is_ribbon() const { return (look.flags & ribbon) != 0; }
    void face(Point way);
};
static_assert(sizeof(Instance) == 32);

/// Something that is drawn but is not a body.
struct Decor {
    Figure figure = Figure::glow;
    Point pos;
    Point vel = 0;
    Point heading = 1;
    Rgba color;
    double scale = 1;
};

[[nodiscard]] Instance instance_of(const Decor& decor);

}  // namespace argand::render
