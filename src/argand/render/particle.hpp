#pragma once

#include <vector>

#include "argand/assets/particles.hpp"
#include "argand/math/random.hpp"
#include "argand/render/decor_sprites.hpp"
#include "argand/render/instance.hpp"
#include "argand/render/rgba.hpp"

namespace argand::render {

/// A sprite that drifts, grows and fades by a formula of its age, so it needs no stepping.
struct Particle {
    std::uint16_t sprite = decor_index("glow");
    bool of_type = false;  ///< `sprite` is the number of one of the world's types instead.
    Point pos;
    Point travel = 0;  ///< How far it gets, slowing all the way.
    Point heading = 1;
    Rgba color;
    double first_scale = 1;
    double last_scale = 1;
    int life = 20;
    int birth = 0;
    int body_birth = 0;  ///< For one `of_type`, whose animation goes on.

    [[nodiscard]] bool shows_on(int frame) const { return frame >= birth && frame < birth + life; }
    [[nodiscard]] Instance on(int frame) const;
};

/// Makes the particles of one frame's events. Its random numbers depend on the frame alone.
class ParticleEmitter {
public:
    /// `density` is the share of the sparks to make, from 0 to 1.
    ParticleEmitter(std::vector<Particle>& particles, int frame, double density);

    /// `burst.pos` is measured from `origin`.
    void emit(const Burst& burst, Point origin = 0);

    void sparks(Point at, Rgba color, int count, double reach, int delay = 0);
    void ripple(Point at, Rgba color, double first_radius, double last_radius, int life, int delay = 0);
    void flash(Point at, Rgba color, double radius, int life, int delay = 0);
    /// A removed body swells and fades, as light with no rim.
    void dissolve(Point at, Point vel, Point heading, const Look& look, double alpha);

private:
    void explosion(Point at, Color color, double size, int delay = 0);
    void chain(Point at, Color color);
    void petals(Point at, Color color, int count, double reach);
    void add(Particle particle, int delay);
    [[nodiscard]] int some_of(int count) const { return static_cast<int>(std::ceil(count * density_)); }

    std::vector<Particle>& particles_;
    int frame_;
    double density_;
    Rng rng_;
};

}  // namespace argand::render
