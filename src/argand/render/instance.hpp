#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>

#include "argand/bullets/record.hpp"
#include "argand/render/view.hpp"

namespace argand::render {

/// Which of its animations a sprite of a file shows. The values are shared with sprite.vert.
enum class Pose : std::uint8_t { idle, left, right, cast };

/// One quad, as sprite.vert takes it. For most bodies `look` is a plain copy; these flags give its fields other uses.
struct Instance {
    enum Flag : std::uint8_t {
        posed = Look::posed,  ///< `layer` is the angle that it faces, in 65,536ths of a turn.
        decor = 8,            ///< `type` is an index into `Scene::decor_sprites`.
        faded = Look::faded,  ///< `birth` is 256 times the birth, if it has one, plus an opacity up to 255.
        ribbon = 32,          ///< A piece of a laser: see ribbon.hpp.
        tail = 64,            ///< The piece rounds off the laser's start...
        head = 128,           ///< ...or its end. For anything but a laser, these two hold a Pose.
    };

    glm::vec2 pos;
    glm::vec2 vel;
    Look look;

    [[nodiscard]] bool is_ribbon() const { return (look.flags & ribbon) != 0; }
    void face(Point way);
    /// For a copy of a look that is `faded`.
    void fade(double alpha) {
        look.birth = static_cast<int>(static_cast<unsigned>(look.birth) << 8 | static_cast<unsigned>(255.999 * alpha));
    }
    /// Multiplies its opacity.
    void dim(double factor);
    /// Its animation counts from this frame.
    void set_birth(int frame);
    void set_pose(Pose pose) {
        look.flags = static_cast<std::uint8_t>(look.flags % tail + static_cast<int>(pose) * tail);
    }
};
static_assert(sizeof(Instance) == 32);

/// Instances in drawing order. Unlike a vector, it lets a loop write through a bare pointer.
class Batch {
public:
    [[nodiscard]] std::span<const Instance> all() const { return {first_.get(), size_}; }
    [[nodiscard]] std::span<Instance> all() { return {first_.get(), size_}; }
    void clear() { size_ = 0; }
    void add(const Instance& instance) { *room_for(1) = instance, ++size_; }
    void add(std::span<const Instance> instances);

    /// Where up to `count` more may be written. `keep` takes in those before `end`.
    [[nodiscard]] Instance* room_for(std::size_t count) {
        if (size_ + count > capacity_) grow(size_ + count);
        return first_.get() + size_;
    }
    void keep(const Instance* end) { size_ = static_cast<std::size_t>(end - first_.get()); }

private:
    void grow(std::size_t needed);

    std::unique_ptr<Instance, void (*)(void*)> first_{nullptr, ::operator delete };
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace argand::render
