#pragma once

#include <array>
#include <optional>

#include "argand/bullets/color.hpp"
#include "argand/bullets/move.hpp"
#include "argand/bullets/spin.hpp"
#include "argand/bullets/sprite.hpp"
#include "argand/bullets/steps.hpp"
#include "argand/math/shapes.hpp"

namespace argand {

class Body;
class Context;
class Task;

/// A task that is bound to each body at birth. Its context's emitter is that body.
using BodyTask = Task (*)(Context, Body);

enum class Blend : std::uint8_t { normal, additive };

/// What all the bullets of a type share.
struct Traits {
    Sprite sprite{};
    Hitbox hitbox{};  ///< About the sprite's centre, so it follows the pivot and the rotation.
    Color color{};
    double scale = 1;
    double spin = 0;       ///< Radians a frame.
    bool upright = false;  ///< Does not turn to face the way that it moves.
    int layer = 0;         ///< From -100 to 100; higher is on top, and within a layer the younger.
    Blend blend = Blend::normal;
    Move move{};    ///< For shots that give none.
    Steps steps{};  ///< For shots that give none.
    BodyTask task = nullptr;
    int damage = 1;        ///< What it deals to a target that stops it.
    bool pierces = false;  ///< No target stops it. It strikes each once, as it goes in.
};

/// The fields of Traits that a derived type overrides.
struct Overrides {
    std::optional<Sprite> sprite{};
    std::optional<Hitbox> hitbox{};
    std::optional<Color> color{};
    std::optional<double> scale{};
    detail::Spin spin{};
    std::optional<bool> upright{};
    std::optional<int> layer{};
    std::optional<Blend> blend{};
    std::optional<Move> move{};
    std::optional<Steps> steps{};
    std::optional<BodyTask> task{};
    std::optional<int> damage{};
    const char* name = nullptr;  ///< A literal, for `BulletType::name`.
    std::optional<bool> pierces{};
};

/// A prototype of bullets. Copies are the same type.
class BulletType {
public:
    /// A type with no ancestor. Two with one name are taken for the same type, so prefer `derive`.
    constexpr BulletType(const char* name, const Traits& traits)
        : lineage_{static_cast<std::uint64_t>(asset_key(name)) >> 1}, name_(name), traits_(traits) {}

    constexpr const Traits* operator->() const { return &traits_; }
    /// Its own name, or else that of its nearest ancestor that has one.
    [[nodiscard]] constexpr const char* name() const { return name_; }
    /// Tells types apart within a process.
    [[nodiscard]] constexpr std::uint64_t key() const { return lineage_[0]; }
    /// Whether this is the type with that key, or was derived from it.
    [[nodiscard]] bool descends_from(std::uint64_t ancestor) const;
    constexpr bool operator==(const BulletType& other) const { return key() == other.key(); }

    friend BulletType derive(const BulletType& base, const Overrides& overrides, std::source_location here);

private:
    std::array<std::uint64_t, 16> lineage_;
    const char* name_;
    Traits traits_;
};

///     const BulletType ember = derive(base, {.color = colors::orange, .scale = 1.5});
[[nodiscard]] BulletType derive(const BulletType& base, const Overrides& overrides,
                                std::source_location here = std::source_location::current());

namespace actors {
/// It is never drawn, and so never hits: for emitters, and for what bullets hang on.
inline constexpr BulletType unseen{"unseen", {.hitbox = Hitbox::circle(0), .color = colors::white, .upright = true}};
}  // namespace actors

/// The types of a shot that names none, and of `Context::ground`. The stock assets define them.
extern const BulletType default_shot_type, default_ground_type;

}  // namespace argand
