#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "argand/assets/names.hpp"
#include "argand/assets/particles.hpp"
#include "argand/render/scene_light.hpp"

namespace argand {
class World;
}

namespace argand::render {

class Batch;
class PoseTracker;
struct Particle;

enum class EffectLevel { none, reduced, full };

/// What the caller adds to one frame's effects.
struct FrameEvents {
    std::span<const Burst> bursts{};
    bool overlay = false;         ///< Whether the backdrop's overlay is wanted. It fades in and out.
    bool marks_hits = true;       ///< A red flash shows when the player is touched.
    BackdropName overlay_name{};  ///< Which overlay is wanted. Any other fades out first.
};

/// All that is drawn from the recent past: particles, the fading of removed bullets, and values that ease from frame to
/// frame. It only reads the world.
class Effects {
public:
    /// No effect lasts longer: to draw frame n, it is enough to observe the frames from n - memory on.
    static constexpr int memory = 120;

    EffectLevel level = EffectLevel::full;

    Effects();
    Effects(Effects&&) noexcept;
    Effects& operator=(Effects&&) noexcept;
    ~Effects();

    /// Call after each step. A frame that is earlier than the last one observed starts afresh.
    void observe(const World& world, const FrameEvents& events = {});

    /// For Scene: the particles that lie under everything else, and those that go with the ship.
    void add_particles(Batch& batch, const World& world) const;
    void add_ship_particles(Batch& batch, const World& world) const;
    /// For SceneScreen: the lights of bodies that have just gone.
    void add_dying_lights(std::vector<SceneLight>& lights, const World& world) const;

    /// From 0 to 1: how far the focus ring has opened, and the overlay has faded in.
    [[nodiscard]] double focus() const { return last_.focus; }
    [[nodiscard]] double overlay() const { return last_.overlay; }
    /// The overlay that shows, even as it fades out.
    [[nodiscard]] BackdropName overlay_name() const { return last_.overlay_name; }
    /// From 0 to 1: how far the sign that time is stopped has faded in.
    [[nodiscard]] double time_stop() const { return last_.time_stop; }
    /// From -1 to 1: how far the ship leans to the right.
    [[nodiscard]] double lean() const { return last_.lean; }
    /// For Scene.
    [[nodiscard]] const PoseTracker& poses() const { return *poses_; }

private:
    void ease(const World& world, const FrameEvents& events);
    void observe_ship(const World& world, double density, bool marks_hits);
    void observe_lights(const World& world);

    /// A light at a body, as it was last seen.
    struct SeenLight {
        Ref body;
        int frame;
        SceneLight light;
    };

    struct LastFrame {
        int frame = -1;
        std::uint64_t grazes = 0;
        double focus = 0;
        double overlay = 0;
        BackdropName overlay_name{};
        double lean = 0;
        double time_stop = 0;
        bool hit = false;
    } last_;
    std::vector<Particle> particles_;
    std::vector<Particle> ship_particles_;
    std::vector<SeenLight> lights_;
    std::unique_ptr<PoseTracker> poses_;
};

}  // namespace argand::render
